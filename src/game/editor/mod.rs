//! The level editor, with the solver looking over the author's shoulder.

mod analysis;
mod board;
mod details;
mod files;
mod hud;
mod neighbours;
mod pack;
mod painting;
mod panel;
mod rescue;
mod reshaping;
mod saving;

#[cfg(test)]
pub use analysis::Analysis;
pub use pack::Unpack;
#[cfg(test)]
pub use pack::Workshop;
pub use rescue::Reopen;

use super::{
    base::{Entered, Go, Screen},
    play::{Current, Edit},
};
use crate::{
    grid::{Pos, Tile},
    level::Draft,
    save::Origin,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Brush>().init_resource::<Cursor>().add_observer(open).add_observer(close);
    app.add_plugins((analysis::plugin, board::plugin, files::plugin, hud::plugin));
    app.add_plugins((painting::plugin, rescue::plugin, reshaping::plugin, saving::plugin));
    app.add_plugins((neighbours::plugin, pack::plugin));
}

/// Exists from opening the editor to leaving it, and through any play-test between.
#[derive(Resource, Deref, DerefMut)]
pub struct Editor(Draft);

/// How the author is working, as against what they have made.
#[derive(Resource)]
struct Brush {
    tool: Tile,
    shows_solution: bool,
    shows_what_if: bool,
    /// On a board that cannot be won.
    shows_reach: bool,
}

/// The square that Space paints.
#[derive(Resource, Default)]
struct Cursor(Pos);

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tile::Solid, shows_solution: true, shows_what_if: false, shows_reach: true }
    }
}

fn open(mut edit: On<Edit>, mut commands: Commands) {
    if let Some(draft) = edit.0.take() {
        commands.insert_resource(Editor(draft));
        commands.trigger(Go(Screen::Editor));
    }
}

fn close(entered: On<Entered>, current: Option<Res<Current>>, mut commands: Commands) {
    let is_testing =
        entered.0.shows_a_game() && current.is_some_and(|it| it.origin == Origin::PlayTest);
    if entered.0 != Screen::Editor && !is_testing {
        commands.remove_resource::<Editor>();
    }
}
