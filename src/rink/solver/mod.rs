//! The solver: one search for classic boards and one for the rest.

mod bound;
mod classic;
mod ghost;
mod glance;
mod layers;
mod pieces;
mod seen;

use super::{THROW_LIMIT, board::Board};
use crate::grid::Dir;
use std::ops::ControlFlow::{self, Break, Continue};

pub(super) use classic::ClassicSearch;
pub(super) use pieces::PieceSearch;

/// The most throws that any search looks ahead.
pub(super) const MAX_DEPTH: usize = 32;

pub(super) trait Search {
    /// Hands every win in `throws` to `on_win`, until that says to stop or the budget is spent.
    /// There must be no shorter win.
    fn run(
        &mut self,
        throws: usize,
        on_win: impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Limits the positions that may still be visited.
    fn set_budget(&mut self, positions: u64);

    /// Whether it can be shown that no number of throws wins, given that `ruled_out` do not.
    fn is_hopeless(&mut self, ruled_out: usize) -> bool;
}

/// The fewest throws that win, if that is within the limit of a game.
pub fn par(board: &Board) -> Option<usize> {
    if !board.is_classic() {
        return PieceSearch::new(board).par(THROW_LIMIT);
    }
    glance::Glance::par(board).unwrap_or_else(|| ClassicSearch::par(board))
}

/// A shortest solution, if there is one within `limit` throws. Limits above 32 count as 32.
pub fn solve(board: &Board, limit: usize) -> Option<Vec<Dir>> {
    solutions(board, limit, 1).pop()
}

/// Up to `most` of the shortest solutions within `limit` throws. Limits above 32 count as 32.
pub fn solutions(board: &Board, limit: usize, most: usize) -> Vec<Vec<Dir>> {
    let limit = limit.min(MAX_DEPTH);
    if board.is_classic() {
        return first_wins(&mut ClassicSearch::new(board), 1..=limit, most);
    }
    let mut search = PieceSearch::new(board);
    let par = search.par(limit);
    first_wins(&mut search, par, most)
}

/// Up to `most` wins, at the first of the depths that has any.
fn first_wins(
    search: &mut impl Search,
    depths: impl IntoIterator<Item = usize>,
    most: usize,
) -> Vec<Vec<Dir>> {
    let mut found = Vec::new();
    for throws in depths {
        let _ = search.run(throws, |solution| {
            found.push(solution.to_vec());
            if found.len() < most { Continue(()) } else { Break(()) }
        });
        if !found.is_empty() {
            break;
        }
    }
    found
}
