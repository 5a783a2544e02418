//! The player's language.

use crate::{
    game::{
        base::{Preferences, Step},
        platform::{self, Arrival},
    },
    words::{Catalogue, Language, Phrase},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(Words(Catalogue::english())).init_resource::<Wishes>();
    app.add_systems(Update, follow_wishes.in_set(Step::Animate)).add_observer(take_arrival);
}

/// The catalogue that the window speaks from.
#[derive(Resource)]
pub struct Words(pub &'static Catalogue);

impl Words {
    pub fn text(&self, phrase: &Phrase) -> String {
        self.0.typeset(phrase)
    }
}

/// What chooses the language, besides its setting.
#[derive(Resource, Default)]
pub struct Wishes {
    /// By `--lang` or `?lang=`. It goes before the setting, and is not saved.
    pub asked: Option<Language>,
    pub system: Language,
}

impl Wishes {
    pub fn new(asked: Option<Language>) -> Self {
        let system = platform::system_languages().iter().find_map(|tag| Language::closest(tag));
        Self { asked, system: system.unwrap_or_default() }
    }

    /// `None` if it is left to the system.
    pub fn choice(&self, preferences: &Preferences) -> Option<Language> {
        self.asked.or(preferences.language)
    }

    fn language(&self, preferences: &Preferences) -> Language {
        self.choice(preferences).unwrap_or(self.system)
    }
}

fn follow_wishes(
    wishes: Res<Wishes>,
    preferences: Res<Preferences>,
    mut words: ResMut<Words>,
    mut followed: Local<Option<Language>>,
) {
    let language = wishes.language(&preferences);
    if followed.replace(language) != Some(language)
        && let Some(catalogue) = platform::speak(language)
    {
        words.0 = catalogue;
    }
}

fn take_arrival(
    arrival: On<Arrival>,
    wishes: Res<Wishes>,
    preferences: Res<Preferences>,
    mut words: ResMut<Words>,
) {
    // The player may have chosen again while it was on its way.
    if let Arrival::Catalogue(catalogue) = *arrival
        && catalogue.language == wishes.language(&preferences)
    {
        words.0 = catalogue;
    }
}
