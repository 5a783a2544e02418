//! The list of commands and their keys, a section and a controller at a time.

mod command;
mod titles;

use crate::{
    game::{
        base::{Notice, Preferences, children},
        input::{Controller, Device, Keymap, Scope, Verb},
        platform::IS_PAGE,
        theme::palette,
        ui::{self, Closes, Tone, bold, button, shown, text},
    },
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use titles::title;

/// Enough to say where to look.
const MOST_CONFLICTS_NAMED: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Playing,
    Search,
    Editor,
    General,
}

impl Section {
    const ALL: [Self; 4] = [Self::Playing, Self::Search, Self::Editor, Self::General];

    fn of(verb: Verb, scopes: &[Scope]) -> Self {
        match (verb, scopes.first()) {
            (Verb::Move(_), _) | (_, Some(Scope::Curling | Scope::Maze)) => Self::Playing,
            (_, Some(Scope::Search)) => Self::Search,
            (_, Some(Scope::Editor | Scope::PackEditor)) => Self::Editor,
            (_, Some(Scope::Menus) | None) => Self::General,
        }
    }

    fn title(self) -> Phrase {
        match self {
            Self::Playing => say!(section_playing),
            Self::Search => say!(section_search),
            Self::Editor => say!(editor),
            Self::General => say!(section_general),
        }
    }
}

/// The part of the list that is showing.
#[derive(Resource)]
struct Listing {
    controller: Controller,
    section: Section,
}

pub fn show_keys(
    _: On<Activate>,
    keymap: Res<Keymap>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let controller =
        if *device == Device::Gamepad { Controller::Gamepad } else { Controller::Keyboard };
    commands.insert_resource(Listing { controller, section: Section::Playing });
    let controller = |it: &Listing| match it.controller {
        Controller::Keyboard => say!(by_keyboard),
        Controller::Gamepad => say!(by_gamepad),
    };
    let turn_controller = ui::turns(|it: &mut Listing, by| {
        it.controller = ui::cycled(&Controller::ALL, it.controller, by)
    });
    let turn_section =
        ui::turns(|it: &mut Listing, by| it.section = ui::cycled(&Section::ALL, it.section, by));
    let rows: Vec<_> = (keymap.commands().filter(|&(verb, _)| is_offered(verb)))
        .map(|(verb, scopes)| row(verb, Section::of(verb, scopes)))
        .collect();
    let content = Children::spawn((
        Spawn(ui::stepper(say!(keys_device), controller, turn_controller)),
        Spawn(ui::stepper(say!(keys_section), |it: &Listing| it.section.title(), turn_section)),
        Spawn(conflicts()),
        SpawnIter(rows.into_iter()),
    ));
    let footer =
        children![(button(say!(reset_all_keys)), observe(ask_to_reset)), ui::back_button(),];
    commands.spawn(ui::dialog_with_footer(say!(keys), 520.0, content, (ui::grid(2, 8.0), footer)));
}

/// A browser pastes and fills the screen by its own keys, and only a page downloads.
fn is_offered(verb: Verb) -> bool {
    match verb {
        Verb::Paste | Verb::FullScreen => !IS_PAGE,
        Verb::Download => IS_PAGE,
        _ => true,
    }
}

fn joined(phrases: impl Iterator<Item = Phrase>) -> Option<Phrase> {
    phrases.reduce(|first, second| say!(two_ways, first = first, second = second))
}

fn keys_of(verb: Verb, keymap: &Keymap, controller: Controller) -> Phrase {
    joined(keymap.keys(verb, controller).iter().map(|key| keymap.name(key)))
        .unwrap_or_else(|| say!(no_key))
}

/// Those of every section, so that none goes unseen.
fn conflicts() -> impl Bundle {
    let named = |keymap: &Keymap, it: &Listing| {
        let verbs = keymap.commands().map(|(verb, _)| verb);
        let torn = verbs.filter(|&verb| !keymap.conflicts(verb, it.controller).is_empty());
        joined(torn.take(MOST_CONFLICTS_NAMED).map(title))
    };
    let words = move |keymap: &Keymap, it: &Listing| {
        named(keymap, it).map_or_default(|commands| say!(keys_in_conflict, commands = commands))
    };
    (
        text(words, 15.0, palette::WARNING),
        shown(move |keymap: &Keymap, it: &Listing| named(keymap, it).is_some()),
        Node { margin: px(8).horizontal(), ..default() },
    )
}

fn row(verb: Verb, section: Section) -> impl Bundle {
    let keys = move |keymap: &Keymap, it: &Listing| keys_of(verb, keymap, it.controller);
    let keys = (bold(keys, 15.0, palette::MUTED), TextLayout::justify(Justify::Right));
    let conflict = (
        text(
            move |keymap: &Keymap, it: &Listing| command::conflict(verb, keymap, it.controller),
            14.0,
            palette::WARNING,
        ),
        shown(move |keymap: &Keymap, it: &Listing| {
            !keymap.conflicts(verb, it.controller).is_empty()
        }),
    );
    let node = Node {
        min_height: px(ui::TARGET),
        padding: UiRect::axes(px(8), px(4)),
        justify_content: JustifyContent::Center,
        ..ui::column(2.0)
    };
    let open = move |_: On<Activate>, listing: Res<Listing>, mut commands: Commands| {
        commands.spawn(command::dialog(verb, listing.controller));
    };
    (
        (ui::pressable(Tone::Plain), ui::rounded(node, 10.0), observe(open)),
        shown(move |listing: &Listing| listing.section == section),
        children![
            (ui::spread(), children![text(title(verb), 16.0, palette::TEXT), keys]),
            conflict
        ],
    )
}

fn ask_to_reset(_: On<Activate>, mut commands: Commands) {
    let reset = |_: On<Activate>, mut preferences: ResMut<Preferences>, mut commands: Commands| {
        (preferences.0.keys, preferences.0.buttons) = default();
        commands.trigger(Notice::News(say!(keys_were_reset)));
    };
    let choices =
        children![(ui::primary(say!(reset_all_keys)), Closes, observe(reset)), ui::cancel_button()];
    let detail = text(say!(reset_keys_detail), 16.0, palette::MUTED);
    commands.spawn(ui::dialog(
        say!(reset_keys_title),
        420.0,
        children![detail, (ui::grid(2, 8.0), choices)],
    ));
}
