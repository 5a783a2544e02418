//! The curling screen. `rules` decides, at once; the other files show what it decided.

mod blocks;
mod effects;
mod guides;
mod hud;
mod rules;
mod stone;
mod trail;

pub use rules::Play;
#[cfg(test)]
pub use {blocks::Block, stone::Stone};

use super::{Step, screen::Screen};
use crate::rink::Slide;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Change>().add_message::<Arrived>().init_resource::<AtRest>();
    app.configure_sets(
        Update,
        (Showing::Move, Showing::React).chain().in_set(Step::Animate).run_if(is_playing),
    );
    app.add_plugins((rules::plugin, stone::plugin, blocks::plugin, trail::plugin));
    app.add_plugins((effects::plugin, guides::plugin, hud::plugin));
}

/// The stone moves first, so that what it hits reacts in the same frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Showing {
    Move,
    React,
}

/// What the rules have just decided.
#[derive(Message, Clone, Copy, PartialEq)]
enum Change {
    Thrown(Slide),
    /// The game is in another position altogether, as after an undo or a restart.
    Jumped,
}

/// The stone has been seen to finish a throw.
#[derive(Message)]
struct Arrived(Slide);

/// Whether the animation has caught up with the rules.
#[derive(Resource, Default, PartialEq)]
struct AtRest(bool);

/// Belongs to the level being played, and goes with it.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Curling))]
struct OnRink;

fn is_playing(play: Option<Res<Play>>) -> bool {
    play.is_some()
}
