//! The screens and dialogs around the games, a file each.

mod backup;
mod calendar;
mod endless;
mod help;
mod keys;
mod language;
mod levels;
mod packs;
mod settings;
mod title;
mod unfinished;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, packs::plugin, levels::plugin, endless::plugin));
    app.add_plugins((
        calendar::plugin,
        unfinished::plugin,
        settings::plugin,
        backup::plugin,
        help::plugin,
    ));
}
