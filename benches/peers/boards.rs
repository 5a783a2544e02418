//! Boards to time the solver on: random ones, and the slowest that can be found.

use crate::{
    board,
    support::{random_layout, with_pieces},
};
use curling::{
    dice::Dice,
    grid::{Layout, Pos, Size, Tile},
    rink,
};
use std::{
    hint::black_box,
    time::{Duration, Instant},
};

pub fn random_mix(size: Size, percent: usize, kinds: &[Tile], dice: &mut Dice) -> Layout {
    let layout = random_layout(size, percent, dice);
    if kinds.is_empty() { layout } else { with_pieces(layout, kinds, dice) }
}

/// Climbs toward the board that takes the solver longest, by keeping edits that slow it.
pub fn worst_board(size: Size, kinds: &[Tile]) -> Layout {
    let (mut dice, side) = (Dice::new(1), usize::from(size.rows));
    let cost = |layout: &Layout| {
        let board = board(layout);
        let once = || {
            let began = Instant::now();
            black_box(rink::par(&board));
            began.elapsed()
        };
        (once().min(once()), layout.clone())
    };
    let starts =
        (0..20_000).map(|index| cost(&random_mix(size, 10 + index % 30, kinds, &mut dice)));
    let mut worst = starts.max().expect("some boards");
    let (tiles, began) = ([&[Tile::Solid], kinds].concat(), Instant::now());
    while began.elapsed() < Duration::from_secs(30) {
        let mut edited = worst.1.clone();
        for _ in 0..2 {
            // Mostly near the start, where an edit is likeliest to matter.
            let start = edited.start().unwrap_or_default();
            let reach = 4 + dice.below(side / 2 - 3);
            let [row, col] = [start.row, start.col]
                .map(|at| ((side + usize::from(at) + dice.below(2 * reach) - reach) % side) as u16);
            let pos = Pos::new(row, col);
            match edited.tile(pos) {
                Tile::Start | Tile::Goal => {}
                Tile::Open => edited.set(pos, tiles[dice.below(tiles.len())]),
                _ => edited.set(pos, Tile::Open),
            }
        }
        // The holder is timed afresh, or one slow reading would keep its place for good.
        worst = cost(&worst.1).max(cost(&edited));
    }
    worst.1
}
