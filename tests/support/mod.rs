//! What the tests and the benchmarks share.

pub mod naive;

use curling::{
    dice::Dice,
    grid::{Layout, Size, Tile},
};

/// A start, a goal, and a block on about `percent` in a hundred of the other squares.
pub fn random_layout(size: Size, percent: usize, dice: &mut Dice) -> Layout {
    let area = size.area();
    let mut layout =
        Layout::from_solids(size, (0..area).map(|_| dice.below(100) < percent).collect());
    let start = dice.below(area);
    layout.set(size.pos(start), Tile::Start);
    layout.set(size.pos((start + 1 + dice.below(area - 1)) % area), Tile::Goal);
    layout
}
