//! The window in each language.

use super::*;
use crate::{
    game::{
        base::Preferences,
        theme::{Wishes, Words},
        ui::Says,
    },
    words::Language,
};
use bevy::text::TextLayoutInfo;

impl Rig {
    pub fn speak(&mut self, language: Language) -> &mut Self {
        self.app.world_mut().resource_mut::<Wishes>().asked = Some(language);
        // A text is cut to fit by the layout of the frame before.
        self.catch_up().rest()
    }

    fn language(&self) -> &str {
        self.get::<Words>().0.language.code()
    }

    /// The texts that are cut short, or wider than what they stand in.
    fn clipped_texts(&mut self) -> Vec<String> {
        let (nodes, world) = (self.nodes(), self.app.world());
        let clipped = |node: Entity| {
            let text = world.get::<Text>(node)?;
            let said = self.get::<Words>().text(&world.get::<Says>(node)?.0);
            let own = world.get::<ComputedNode>(node)?.size().x;
            let room = world.get::<ComputedNode>(world.get::<ChildOf>(node)?.parent())?.size().x;
            let is_too_wide = world.get::<TextLayoutInfo>(node)?.size.x > own.min(room) + SPACE;
            let is_cut = text.ends_with('…') && !said.ends_with('…');
            (is_cut || is_too_wide && room > 0.0).then_some(said)
        };
        nodes.into_iter().filter_map(clipped).collect()
    }
}

/// A line may end in a space, which hangs over.
const SPACE: f32 = 6.0;

/// Stops at each place of the tour in each language, and checks its layout.
fn tour_in_every_language(size: [f32; 2], mut look: impl FnMut(&mut Rig, &str)) {
    Rig::new(Opening::Menu).resize(size).tour(|rig, place| {
        // English comes last, as the tour goes by its labels.
        for language in Language::all().skip(1).chain([Language::ENGLISH]) {
            let place = format!("{place}, in {}", language.code());
            rig.speak(language).check_layout(size.into(), &place);
            look(rig, &place);
        }
    });
}

#[test]
fn no_text_is_clipped_on_a_phone_in_any_language() {
    let mut clipped = Vec::new();
    tour_in_every_language([360.0, 640.0], |rig, place| {
        clipped.extend(rig.clipped_texts().iter().map(|text| format!("{text:?} after {place}")));
    });
    assert!(clipped.is_empty(), "{}", clipped.join("\n"));
}

/// A heading has less room there, and a long one ends in an ellipsis.
#[test]
fn every_language_fits_a_phone_on_its_side() {
    tour_in_every_language([640.0, 360.0], |_, _| {});
}

/// Those that are not all capitals, as a code or WASD is.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2 && word.ends_with(char::is_lowercase))
}

#[test]
fn no_english_is_left_in_a_japanese_window() {
    let japanese = Language::closest("ja").unwrap();
    let lines = japanese.source().lines().filter(|line| !line.starts_with('#'));
    let texts = lines.filter_map(|line| Some(line.split_once(['=', ']'])?.1));
    let keys = ["Esc", "Tab", "Start", "Select"];
    let known: Vec<_> = texts.flat_map(latin_words).chain(keys).collect();
    let mut left = Vec::new();
    Rig::new(Opening::Menu).tour(|rig, place| {
        // What is in the player's files is theirs, as a generated level's name is.
        let files =
            walkdir::WalkDir::new(Folders::under(rig.home()).levels()).into_iter().flatten();
        let own: String = files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
        let labels = rig.speak(japanese).controls().into_iter().map(|(label, _)| label);
        let is_path =
            |text: &str| text.contains(std::path::MAIN_SEPARATOR) || text.contains(".ron");
        for text in labels.chain(rig.texts()).filter(|text| !is_path(text)) {
            if latin_words(&text).any(|word| !known.contains(&word) && !own.contains(word)) {
                left.push(format!("{text:?} after {place}"));
            }
        }
        rig.speak(Language::ENGLISH);
    });
    assert!(left.is_empty(), "{}", left.join("\n"));
}

#[test]
fn a_choice_takes_effect_at_once_and_is_kept() {
    let mut rig = Rig::new(Opening::Menu);
    rig.choose("Settings > Language > Deutsch").catch_up().check_says("Einstellungen");
    let mut rig = rig.reopened(Opening::Menu);
    rig.check_says("Erster Stein").choose("Einstellungen > Sprache > Automatisch").catch_up();
    assert_eq!((rig.language(), rig.get::<Preferences>().language), ("en", None));
}

#[test]
fn a_flag_goes_before_the_setting_and_that_before_the_system() {
    let mut rig = Rig::new(Opening::Menu);
    let [japanese, spanish] = ["ja", "es"].map(|code| Language::closest(code).unwrap());
    rig.app.world_mut().resource_mut::<Wishes>().system = spanish;
    rig.catch_up().choose("Ajustes > Idioma > English").catch_up();
    assert_eq!(rig.language(), "en");
    assert_eq!(rig.speak(japanese).get::<Preferences>().language, Some(Language::ENGLISH));
    rig.choose("言語 > 简体中文").catch_up();
    assert_eq!(rig.language(), "zh-CN");
}

#[test]
fn a_users_level_keeps_a_name_that_the_campaign_has_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    write_level(&path, "First Stone", "S.G");
    Rig::new(file(&path)).speak(Language::closest("de").unwrap()).check_says("First Stone");
}

#[test]
fn a_line_with_no_spaces_wraps() {
    let level = Level {
        note: "冰壶".repeat(30),
        ..Level::new(Kind::Curling, "", Layout::from_art("S.G"))
    };
    let subject = Subject::proved(&level).unwrap();
    let mut rig = Rig::new(Opening::Game(subject, Origin::Shared, Novelty::Known));
    let world = rig.resize([360.0, 640.0]).rest().app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
    let (_, layout) = texts.iter(world).find(|(text, _)| text.0 == level.note).unwrap();
    assert!(layout.size.x <= 360.0 && layout.glyphs.last().unwrap().line_index >= 2);
}
