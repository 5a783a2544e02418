//! Mazes: choosing one, running it, and watching it be solved.

mod choices;
mod ground;
mod hud;
mod ladder;
mod lesson;
mod map;
mod minimap;
mod preview;
mod result;
mod setup;
mod steering;
mod walker;

#[cfg(test)]
pub use {minimap::Minimap, walker::Rival};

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
    app.add_plugins((ladder::plugin, lesson::plugin, map::plugin));
    app.add_plugins((setup::plugin, steering::plugin, walker::plugin));
}
