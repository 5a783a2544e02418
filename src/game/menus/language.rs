//! Choosing a language.

use crate::{
    game::{
        base::{Preferences, children},
        theme::{Wishes, Words, palette},
        ui::{self, Tone},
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
    let back = ui::back_button();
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
    let node = Node { min_height: px(ui::TARGET + 2.0), border: px(2).all(), ..ui::row(0.0) };
    (
        (ui::pressable(Tone::Plain), ui::rounded(ui::centred(node), 10.0)),
        (ui::chosen(is_chosen), observe(choose), ui::Closes),
        children![ui::bold(name, 16.0, palette::TEXT)],
    )
}
