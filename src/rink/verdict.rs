//! Proof that a board can be won in time, or the most that can be said about why not.

use super::{
    THROW_LIMIT,
    board::Board,
    solver::{ClassicSearch, MAX_DEPTH, PieceSearch, Search, solve},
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
    solve(board, THROW_LIMIT).ok_or_else(|| match board.is_classic() {
        true => shortfall(ClassicSearch::new(board)),
        false => shortfall(PieceSearch::new(board)),
    })
}

fn shortfall(mut search: impl Search) -> Shortfall {
    if search.is_hopeless(0) {
        return Shortfall::Impossible;
    }
    search.set_budget(BUDGET);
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
    if search.is_hopeless(ruled_out) {
        Shortfall::Impossible
    } else {
        Shortfall::Unknown(ruled_out)
    }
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

    #[test]
    fn going_round_in_circles_is_no_hope() {
        assert_eq!(prove(&board("%S.*#%G")), Err(Shortfall::Impossible));
        assert_eq!(prove(&board("*S*#G")), Err(Shortfall::Impossible));
        assert_eq!(prove(&board("S**********G")), Err(Shortfall::TooLong(vec![Dir::Right; 11])));
    }
}
