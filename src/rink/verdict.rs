//! Proof that a board can be won in time, or the most that can be said about why not.

use super::{
    THROW_LIMIT,
    board::{Board, Throw},
    bound::{NEVER, Throws},
    solver::{MAX_DEPTH, Search, explore, solve},
};
use crate::{
    grid::{Dir, Moves},
    say,
    words::Phrase,
};
use std::ops::ControlFlow::{Break, Continue};

/// The positions that each search past the limit may visit: some tens of milliseconds' worth.
const BUDGET: u64 = 1_000_000;

/// Why a board cannot be won within the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Shortfall {
    /// With its shortest solution.
    TooLong(Vec<Dir>),
    Impossible,
    /// The search gave up after ruling out this many throws.
    Unknown(usize),
}

impl Shortfall {
    /// A whole sentence, about "this level".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong(solution) => say!(
                flaw_too_long,
                count = solution.len(),
                limit = THROW_LIMIT,
                moves = Moves(solution).to_string(),
            ),
            Self::Impossible => say!(flaw_impossible),
            Self::Unknown(count) => say!(flaw_gave_up, count = *count, limit = THROW_LIMIT),
        }
    }
}

/// A shortest solution within the limit, or what a bounded search beyond the limit finds.
pub fn prove(board: &Board) -> Result<Vec<Dir>, Shortfall> {
    solve(board, THROW_LIMIT).ok_or_else(|| shortfall(board))
}

fn shortfall(board: &Board) -> Shortfall {
    let mut search = Search::new(board);
    search.bound.extend_to(2 * MAX_DEPTH as Throws);
    if search.fewest() >= NEVER {
        return Shortfall::Impossible;
    }
    search.budget = BUDGET;
    let mut ruled_out = THROW_LIMIT;
    while ruled_out < MAX_DEPTH {
        let mut solution = None;
        let flow = search.run(ruled_out + 1, |throws| {
            solution = Some(throws.to_vec());
            Break(())
        });
        match (solution, flow) {
            (Some(solution), _) => return Shortfall::TooLong(solution),
            (None, Break(())) => break,
            (None, Continue(())) => ruled_out += 1,
        }
    }
    if every_game_ends_within(board, ruled_out) {
        Shortfall::Impossible
    } else {
        Shortfall::Unknown(ruled_out)
    }
}

/// False also when there are too many games to tell.
fn every_game_ends_within(board: &Board, throws: usize) -> bool {
    let mut budget = 4 * BUDGET;
    let flow = explore(board, throws, &mut |throw, left| {
        budget -= 1;
        let goes_on = left == 0 && matches!(throw, Throw::Hit { .. });
        if goes_on || budget == 0 { Break(()) } else { Continue(()) }
    });
    flow.is_continue()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    #[test]
    fn a_near_miss_is_told_how_many_throws_it_needs() {
        assert_eq!(prove(&board("S.#########G")), Ok(vec![Dir::Right; 10]));
        let shortfall = prove(&board("S.##########G")).unwrap_err();
        assert!(shortfall.to_string().starts_with("this level needs 11 throws; the limit is 10"));
    }

    #[test]
    fn giving_up_is_not_called_impossible() {
        assert_eq!(prove(&board("S#G")), Err(Shortfall::Impossible));
        assert_eq!(prove(&board("S.### ....G")), Err(Shortfall::Impossible));
        let long = board(&format!("S.{}G", "#".repeat(40)));
        assert_eq!(prove(&long), Err(Shortfall::Unknown(MAX_DEPTH)));
    }
}
