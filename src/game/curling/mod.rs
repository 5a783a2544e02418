//! The curling screen. `attempt::Round` decides, at once; these files show what it decided.
//!
//! ```text
//! Happened ─▶ the stone slides ─▶ Arrived ─▶ a block breaks, with its trail, spray and sound
//! ```

mod advice;
mod blocks;
mod controls;
mod effects;
mod guides;
mod hud;
mod journey;
mod stone;
mod trail;

#[cfg(test)]
pub use {
    blocks::Block,
    stone::{Red, Stone},
};

use super::{
    base::{Screen, Step},
    play::{self, games_of},
};
use crate::{
    attempt::{Change, Round},
    level::Kind,
};
use bevy::prelude::*;

type Playing = play::Playing<Round>;
type Happened = play::Happened<Round>;

pub fn plugin(app: &mut App) {
    app.add_plugins(games_of::<Round>(Kind::Curling, Screen::Curling));
    app.add_message::<Arrived>().init_resource::<AtRest>();
    let showing = (Showing::Plan, Showing::Move, Showing::React).chain().in_set(Step::Animate);
    app.configure_sets(Update, showing.run_if(in_state(Screen::Curling)));
    app.add_plugins((controls::plugin, stone::plugin, blocks::plugin, trail::plugin));
    app.add_plugins((journey::plugin, effects::plugin, guides::plugin, hud::plugin));
}

/// The stone moves first, so that what it hits reacts in the same frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Showing {
    Plan,
    Move,
    React,
}

/// A stone has been seen to finish its roll.
#[derive(Message)]
struct Arrived(journey::Leg);

/// A run condition: the game is in another position altogether.
fn has_jumped(mut changes: MessageReader<Happened>) -> bool {
    changes.read().filter(|change| change.0 == Change::Jumped).count() > 0
}

/// Whether the animation has caught up with the rules.
#[derive(Resource, Default, PartialEq)]
struct AtRest(bool);
