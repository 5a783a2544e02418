//! A *board point* is `(x, y)` in squares from the board's top left corner, with `y` going down.
//! The world is the same but for `y` going up.

use crate::grid::{Dir, Pos, Size};
use bevy::prelude::*;

/// The board point in the middle of a square.
pub fn middle(pos: Pos) -> Vec2 {
    Vec2::new(pos.col.into(), pos.row.into()) + 0.5
}

/// The square that a board point is in.
pub fn square_at(point: Vec2, size: Size) -> Option<Pos> {
    let pos = Pos::new(point.y as u16, point.x as u16);
    (point.min_element() >= 0.0 && size.contains(pos)).then_some(pos)
}

/// One step, in board points.
pub fn heading(dir: Dir) -> Vec2 {
    let (rows, cols) = dir.offset();
    Vec2::new(cols.into(), rows.into())
}

/// The direction nearest to a movement in board points.
pub fn dir_of(movement: Vec2) -> Dir {
    let agreement = |dir: &Dir| movement.dot(heading(*dir));
    Dir::ALL.into_iter().max_by(|a, b| agreement(a).total_cmp(&agreement(b))).unwrap_or(Dir::Right)
}

/// Where a node is in the window, in pixels of which each has `density` of the screen's.
pub fn rect_of((node, at): (&ComputedNode, &UiGlobalTransform), density: f32) -> Rect {
    Rect::from_center_size(at.translation / density, node.size() / density)
}

/// From a board point to the world, or back.
pub fn flip(point: Vec2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}
