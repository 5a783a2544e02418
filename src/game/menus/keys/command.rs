//! One command's keys, and waiting for a new one.

use super::{keys_of, title};
use crate::{
    game::{
        base::{Preferences, children},
        input::{Controller, Heard, Keymap, Listening, MOST_KEYS, Verb, usable},
        theme::palette,
        ui::{self, Told, bold, button, shown, text},
    },
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

/// What a new key does to those that the command has.
#[derive(Clone, Copy, PartialEq)]
enum NewKey {
    Replaces,
    Joins,
}

pub fn conflict(verb: Verb, keymap: &Keymap, controller: Controller) -> Phrase {
    keymap.conflicts(verb, controller).first().map_or_default(|(other, key)| {
        say!(key_conflict, key = keymap.name(key), command = title(*other))
    })
}

pub fn dialog(verb: Verb, controller: Controller) -> impl Bundle {
    let listen = |new_key| {
        observe(move |_: On<Activate>, keymap: Res<Keymap>, mut commands: Commands| {
            commands.spawn(listener(verb, controller, new_key, keymap.name(controller.way_out())));
        })
    };
    let give = |keys: Option<Vec<String>>| {
        observe(
            move |_: On<Activate>, keymap: Res<Keymap>, mut preferences: ResMut<Preferences>| {
                keymap.rebind(&mut preferences, verb, controller, keys.clone());
            },
        )
    };
    let count = move |keymap: &Keymap| keymap.keys(verb, controller).len();
    let choices = children![
        (ui::primary(say!(change_key)), listen(NewKey::Replaces)),
        (
            button(say!(add_key)),
            listen(NewKey::Joins),
            usable(move |it: &Keymap| count(it) < MOST_KEYS)
        ),
        (
            button(say!(clear_keys)),
            give(Some(Vec::new())),
            usable(move |it: &Keymap| count(it) > 0)
        ),
        (
            button(say!(usual_keys)),
            give(None),
            usable(move |it: &Keymap| it.is_changed(verb, controller))
        ),
    ];
    let staying = move |keymap: &Keymap| {
        let [way_out, confirm] =
            [controller.way_out(), controller.confirmer()].map(|it| keymap.name(it));
        say!(keys_that_stay, way_out = way_out, confirm = confirm)
    };
    let content = children![
        (bold(move |it: &Keymap| keys_of(verb, it, controller), 20.0, palette::ACCENT), Told),
        (
            text(move |it: &Keymap| conflict(verb, it, controller), 15.0, palette::WARNING),
            shown(move |it: &Keymap| !it.conflicts(verb, controller).is_empty()),
            Told,
        ),
        (ui::grid(2, 8.0), choices),
        text(staying, 14.0, palette::MUTED),
    ];
    ui::dialog_with_footer(title(verb), 420.0, content, ui::back_button())
}

fn listener(verb: Verb, controller: Controller, new_key: NewKey, way_out: Phrase) -> impl Bundle {
    let take = move |heard: On<Heard>,
                     keymap: Res<Keymap>,
                     mut preferences: ResMut<Preferences>,
                     mut commands: Commands| {
        let mut keys = keymap.keys(verb, controller);
        keys.retain(|key| new_key == NewKey::Joins && keymap.name(key) != keymap.name(&heard.key));
        keys.push(heard.key.clone());
        keymap.rebind(&mut preferences, verb, controller, Some(keys));
        commands.entity(heard.entity).try_despawn();
    };
    let request = match controller {
        Controller::Keyboard => say!(press_key, way_out = way_out),
        Controller::Gamepad => say!(press_button, way_out = way_out),
    };
    // It shows no key, as whichever is bound to Back would be heard like any other.
    let cancel = (button(say!(cancel)), ui::Closes);
    let content = children![(text(request, 16.0, palette::TEXT), Told), cancel];
    (ui::dialog(title(verb), 420.0, content), Listening(controller), observe(take))
}
