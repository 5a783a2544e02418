//! What a good level must have besides: ideas, and a difficulty.

use crate::{
    grid::Dir,
    rink::{
        Board, Idea,
        difficulty::{difficulty, tenths},
        traps::WrongTurn,
    },
};
use std::ops::RangeInclusive;

/// A miss of this many tenths of difficulty counts as one flaw.
const TENTHS_A_FLAW: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// For each of [`Idea::ALL`], whether the solution must use it.
    ideas: [bool; 4],
    /// The least and the most difficulty, in tenths.
    tenths: Option<[u32; 2]>,
}

impl Aim {
    pub fn new(ideas: &[Idea], difficulty: Option<RangeInclusive<f64>>) -> Self {
        Self {
            ideas: Idea::ALL.map(|idea| ideas.contains(&idea)),
            tenths: difficulty.map(|range| [*range.start(), *range.end()].map(tenths)),
        }
    }

    pub fn is_set(self) -> bool {
        self != Self::default()
    }

    /// How far a level is from the aim. The wrong turns are those of the first solution.
    pub(super) fn count_flaws(
        self,
        board: &Board,
        best: &[Vec<Dir>],
        turns: &[WrongTurn],
    ) -> usize {
        let is_missing =
            |idea: &Idea| self.ideas[*idea as usize] && idea.uses(board, &best[0]) == 0;
        let miss = self.tenths.map_or(0, |[least, most]| {
            let now = tenths(difficulty(board, best, turns));
            least.saturating_sub(now).max(now.saturating_sub(most))
        });
        2 * Idea::ALL.into_iter().filter(is_missing).count() + miss.div_ceil(TENTHS_A_FLAW) as usize
    }
}
