//! Languages and fonts, which the page fetches as they are needed. See `web/src/words.ts`.

use super::entrance::post;
use crate::{
    game::platform::{Arrival, FontFile, Inbox},
    words::{Catalogue, Language},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = curlingPage)]
extern "C" {
    /// The tags of those that the user reads, the favourite first.
    #[wasm_bindgen(js_name = systemLanguages)]
    pub fn system_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = speak)]
    fn catalogue_at_hand(code: &str) -> Option<String>;
    #[wasm_bindgen(js_name = firstFont)]
    fn first_font(weight: usize) -> Vec<u8>;
    #[wasm_bindgen(js_name = fetchFonts)]
    fn fetch_fonts(text: &str, code: &str);
}

/// Turns to a language. A catalogue that has yet to be fetched comes as an arrival.
pub fn speak(language: Language) -> Option<&'static Catalogue> {
    let source = catalogue_at_hand(language.code());
    match language {
        Language::ENGLISH => Some(Catalogue::english()),
        _ => Some(Catalogue::read(language, &source?)),
    }
}

pub fn first_fonts() -> [FontFile; 2] {
    [0, 1].map(|weight| FontFile { family: "inter-latin".into(), bytes: first_font(weight).into() })
}

/// The page remembers what it has fetched.
#[derive(Default)]
pub struct FontsAsked;

impl FontsAsked {
    pub fn ask_for(&mut self, text: &str, language: Language, _: &Inbox) {
        fetch_fonts(text, language.code());
    }
}

#[wasm_bindgen]
pub fn catalogue(code: String, source: &str) {
    post(Arrival::Catalogue(Catalogue::read(code.into(), source)));
}

#[wasm_bindgen]
pub fn font(family: String, bytes: Vec<u8>) {
    post(Arrival::Font(FontFile { family, bytes: bytes.into() }));
}
