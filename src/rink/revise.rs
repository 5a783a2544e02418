//! Edits that the solver can suggest to an author.

use super::{board::Board, idle::idle_blocks, solver::par};
use crate::grid::{Layout, Pos, Tile};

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
