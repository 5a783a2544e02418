//! Mazes: setting one up, running it, and watching it be solved.

mod ground;
mod hud;
mod minimap;
mod preview;
mod search;
mod setup;
mod steering;
mod walker;
mod watch;

#[cfg(test)]
pub use minimap::Minimap;

use super::{
    base::Screen,
    play::{self, games_of},
};
use crate::{attempt::Run, level::Kind};
use bevy::prelude::*;

type Playing = play::Playing<Run>;
type Happened = play::Happened<Run>;

pub fn plugin(app: &mut App) {
    app.add_plugins(games_of::<Run>(Kind::Maze, Screen::Maze));
    app.add_plugins((ground::plugin, hud::plugin, minimap::plugin, preview::plugin));
    app.add_plugins((search::plugin, setup::plugin, steering::plugin, walker::plugin));
}
