//! Languages and fonts, which a desktop's program holds itself.

use crate::{
    game::platform::{Arrival, FontFile, Inbox},
    picture::{INTER, NOTO_SANS},
    words::{Catalogue, Language},
};
use fontique::Blob;
use std::sync::Arc;

/// The tags of those that the user reads, the favourite first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Turns to a language.
pub fn speak(language: Language) -> Option<&'static Catalogue> {
    Some(Catalogue::of(language))
}

pub fn first_fonts() -> [FontFile; 2] {
    INTER.map(|bytes| bundled("inter", bytes))
}

fn bundled(family: &str, bytes: &'static [u8]) -> FontFile {
    FontFile { family: family.into(), bytes: Blob::new(Arc::new(bytes)) }
}

#[derive(Default)]
pub struct FontsAsked(bool);

impl FontsAsked {
    pub fn ask_for(&mut self, text: &str, _: Language, inbox: &Inbox) {
        // Inter has nothing of the scripts from the radicals on.
        if !self.0 && text.chars().any(|letter| letter >= '\u{2e80}') {
            self.0 = true;
            inbox.post(Arrival::Font(bundled("noto-sc", NOTO_SANS[0])));
            inbox.post(Arrival::Font(bundled("noto-jp", NOTO_SANS[1])));
        }
    }
}
