//! Edits that the solver can suggest to an author.

use super::{board::Board, idle::idle_blocks, solver::par};
use crate::{
    dice::Dice,
    grid::{Dir, Layout, Pos, Tile},
};

/// The board without its idle pieces and empty margins. Its shortest solutions are the same.
pub fn tidy(board: &Board) -> Layout {
    let mut tidied = board.clone();
    for pos in par(board).map(|par| idle_blocks(board, par)).unwrap_or_default() {
        tidied.set(pos, Tile::Open);
    }
    tidied.layout().trimmed()
}

/// Par if ice became a block there, or any piece ice. The start and the goal stay as they are.
pub fn par_if_toggled(board: &Board, pos: Pos) -> Option<usize> {
    par(&toggled(board, &[pos]))
}

pub(super) fn toggled(board: &Board, squares: &[Pos]) -> Board {
    let mut edited = board.clone();
    for &pos in squares.iter().filter(|&&pos| pos != board.stone() && pos != board.goal()) {
        edited.set(pos, if edited.tile(pos) == Tile::Open { Tile::Solid } else { Tile::Open });
    }
    edited
}

/// Only a square in line with somewhere the stone rests can change where it goes next.
pub(super) fn squares_in_line(board: &Board, rests: &[Pos]) -> Vec<Pos> {
    let in_line = |pos: &Pos| rests.iter().any(|rest| rest.dir_to(*pos).is_some());
    board.size().squares().filter(in_line).collect()
}

/// The board with one of some squares toggled, and another. They are the same on every machine.
pub(super) fn toggled_pairs(
    board: &Board,
    squares: &[Pos],
    count: usize,
) -> impl Iterator<Item = Board> {
    let (mut dice, size) = (Dice::new(0), board.size());
    (0..count).filter_map(move |_| {
        let first = dice.pick(squares)?;
        // A stone that the first square stops will go on along its row or column, or the next.
        let beside = first.step(Dir::ALL[dice.below(4)]);
        let anywhere = size.pos(dice.below(size.area()));
        let second = match dice.below(3) {
            0 => Pos::new(beside.row, anywhere.col),
            1 => Pos::new(anywhere.row, beside.col),
            _ => anywhere,
        };
        Some(toggled(board, &[first, if size.contains(second) { second } else { anywhere }]))
    })
}
