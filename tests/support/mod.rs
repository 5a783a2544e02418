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

/// The same, with about half of the blocks changed into pieces of the given kinds.
pub fn with_pieces(mut layout: Layout, kinds: &[Tile], dice: &mut Dice) -> Layout {
    for pos in layout.solids().collect::<Vec<_>>() {
        if let Some(piece) = dice.pick(kinds).filter(|_| dice.below(2) == 0) {
            layout.set(pos, piece);
        }
    }
    layout
}
