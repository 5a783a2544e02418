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
mod stone;
mod trail;

#[cfg(test)]
pub use {blocks::Block, stone::Stone};

use super::{
    base::{Screen, Step},
    play::{self, games_of},
};
use crate::{attempt::Round, level::Kind, rink::Slide};
use bevy::prelude::*;

type Playing = play::Playing<Round>;
type Happened = play::Happened<Round>;

pub fn plugin(app: &mut App) {
    app.add_plugins(games_of::<Round>(Kind::Curling, Screen::Curling));
    app.add_message::<Arrived>().init_resource::<AtRest>();
    let showing = (Showing::Move, Showing::React).chain().in_set(Step::Animate);
    app.configure_sets(Update, showing.run_if(in_state(Screen::Curling)));
    app.add_plugins((controls::plugin, stone::plugin, blocks::plugin, trail::plugin));
    app.add_plugins((effects::plugin, guides::plugin, hud::plugin));
}

/// The stone moves first, so that what it hits reacts in the same frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Showing {
    Move,
    React,
}

/// The stone has been seen to finish a throw.
#[derive(Message)]
struct Arrived(Slide);

/// Whether the animation has caught up with the rules.
#[derive(Resource, Default, PartialEq)]
struct AtRest(bool);
