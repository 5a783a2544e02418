//! Things to put on a board.

use super::{Drawn, Quad};
use crate::{
    game::base::{flip, middle},
    grid::{Layout, Pos, Size, Tile},
    level::Kind,
    picture::Piece,
};
use bevy::prelude::*;

/// What lies over what, from the ice up.
#[derive(Clone, Copy)]
pub enum Layer {
    Walls,
    Trail,
    Goal,
    Block,
    Guide,
    Stone,
    Line,
    Badge,
    Label,
    Spray,
}

impl Layer {
    /// Where one of the four pieces lies.
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Water | Tile::Snow => Self::Goal,
            Tile::Red => Self::Stone,
            _ => Self::Block,
        }
    }

    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(flip(point).extend(f32::from(self as u8)))
    }
}

/// A piece of the art, `size` squares across, on a board point.
pub fn piece(art: Piece, point: Vec2, layer: Layer, size: f32, tint: Color) -> impl Bundle {
    (Drawn(art), Quad::new(Vec2::splat(size), tint), layer.at(point))
}

/// A ring to put on a piece, so that it can be found on a board whose squares are tiny.
pub fn beacon(board: Size, tint: Color) -> impl Bundle {
    let size = f32::from(board.longest_side()) / 14.0;
    let shown = if size > 1.5 { Visibility::Inherited } else { Visibility::Hidden };
    let sprite = Quad::new(Vec2::splat(size), tint);
    (Drawn(Piece::Ring), sprite, Layer::Spray.at(Vec2::ZERO), shown)
}

/// A straight band between two board points, with square ends.
pub fn line(from: Vec2, to: Vec2, width: f32, layer: Layer, colour: Color) -> (Quad, Transform) {
    let sprite = Quad::new(Vec2::new(from.distance(to), width), colour);
    (
        sprite,
        layer
            .at(from.midpoint(to))
            .with_rotation(Quat::from_rotation_z(flip(to - from).to_angle())),
    )
}

/// All that a curling level has, standing still.
pub fn pieces_of(layout: &Layout) -> impl Iterator<Item = (Pos, impl Bundle + use<>)> {
    let blocks = layout.solids().map(|pos| (pos, Piece::Block, Layer::Block));
    let goal = layout.goal().map(|pos| (pos, Piece::Goal, Layer::Goal));
    let stone = layout.start().map(|pos| (pos, Piece::Stone, Layer::Stone));
    let others = layout
        .pieces()
        .map(|(pos, tile)| (pos, Piece::for_tile(tile, Kind::Curling), Layer::of(tile)));
    let all = blocks.chain(others).chain(goal).chain(stone);
    all.map(|(pos, art, layer)| (pos, piece(art, middle(pos), layer, 1.0, Color::WHITE)))
}

/// Moves something to a board point, and leaves it on its layer.
pub fn place(transform: &mut Transform, point: Vec2) {
    transform.translation = flip(point).extend(transform.translation.z);
}

/// The board point that something is at.
pub fn point_of(transform: &Transform) -> Vec2 {
    flip(transform.translation.xy())
}
