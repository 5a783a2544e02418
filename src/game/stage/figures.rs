//! The two things that stand in a maze.

use super::{Layer, piece};
use crate::{
    game::base::{OnScreen, middle},
    grid::Pos,
    picture::Piece,
};
use bevy::prelude::*;

#[derive(Component)]
pub struct Walker;

pub fn walker(pos: Pos) -> impl Bundle {
    (Walker, OnScreen, piece(Piece::Walker, middle(pos), Layer::Stone, 1.25, Color::WHITE))
}

pub fn goal(pos: Pos) -> impl Bundle {
    (OnScreen, piece(Piece::Goal, middle(pos), Layer::Goal, 1.0, Color::WHITE))
}
