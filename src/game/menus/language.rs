//! Choosing a language.

use crate::{
    game::{
        base::Preferences,
        input::Verb,
        theme::{Wishes, Words},
        ui::{self, button, does},
    },
    say,
    words::{Language, Phrase},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

/// The row in Settings, which opens the list.
pub fn row() -> impl Bundle {
    let name = |words: &Words| Phrase::verbatim(words.0.language.name());
    (ui::typed(say!(language), name), observe(show_list))
}

fn show_list(_: On<Activate>, mut commands: Commands) {
    let choices = [None].into_iter().chain(Language::all().map(Some));
    let list = (ui::menu_items(), Children::spawn(SpawnIter(choices.map(choice))));
    let back = (button(say!(back)), does(Verb::Back));
    commands.spawn(ui::dialog_with_footer(say!(language), 360.0, children![list], back));
}

fn choice(language: Option<Language>) -> impl Bundle {
    let name = language.map_or(say!(language_automatic), |it| Phrase::verbatim(it.name()));
    let is_chosen =
        move |wishes: &Wishes, preferences: &Preferences| wishes.choice(preferences) == language;
    let choose =
        move |_: On<Activate>, mut wishes: ResMut<Wishes>, mut preferences: ResMut<Preferences>| {
            (wishes.asked, preferences.language) = (None, language);
        };
    (button(name), ui::chosen(is_chosen), observe(choose), ui::Closes)
}
