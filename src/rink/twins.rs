//! Levels that are the same puzzle under another look.

use super::{THROW_LIMIT, board::Board, solver::solutions};
use crate::grid::Dir;
use std::collections::HashMap;

/// The throws in a row that twins share.
const RUN: usize = 6;
/// More shortest solutions than this are not compared.
const MOST_SOLUTIONS: usize = 16;

/// The runs of six throws in a level's shortest solutions, or all of one that is shorter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature(Vec<Run>);

/// Directions and distances, turned so that the first throw goes right and the first across it down.
type Run = Vec<(Dir, u16)>;

impl Signature {
    pub fn of(board: &Board) -> Self {
        let runs = |solution: Vec<Dir>| {
            let slides = board.replay(&solution);
            let throws: Run = slides.iter().map(|it| (it.dir, it.from.distance(it.to))).collect();
            throws.windows(RUN.min(throws.len())).map(upright).collect::<Vec<_>>()
        };
        Self(solutions(board, THROW_LIMIT, MOST_SOLUTIONS).into_iter().flat_map(runs).collect())
    }

    /// Whether the solutions share a run of six throws, after some rotation or reflection.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.0.iter().any(|run| run.len() == RUN && other.0.contains(run))
    }

    /// Whether they are twins, or too short for that and alike from end to end.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().any(|run| other.0.contains(run))
    }
}

/// Finds twins among many levels, without comparing each pair.
#[derive(Default)]
pub struct Twins {
    first_with: HashMap<Run, usize>,
}

impl Twins {
    /// The lowest number among the twins that have been added.
    pub fn of(&self, signature: &Signature) -> Option<usize> {
        signature.0.iter().filter_map(|run| self.first_with.get(run)).min().copied()
    }

    pub fn add(&mut self, number: usize, signature: &Signature) {
        for run in signature.0.iter().filter(|run| run.len() == RUN) {
            self.first_with.entry(run.clone()).or_insert(number);
        }
    }
}

fn upright(run: &[(Dir, u16)]) -> Run {
    let ahead = run[0].0;
    let across = run.iter().map(|it| it.0).find(|dir| dir.is_horizontal() != ahead.is_horizontal());
    let turned = |dir: Dir| match dir {
        _ if dir == ahead => Dir::Right,
        _ if dir == ahead.opposite() => Dir::Left,
        _ if Some(dir) == across => Dir::Down,
        _ => Dir::Up,
    };
    run.iter().map(|&(dir, distance)| (turned(dir), distance)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Layout;

    fn signature(layout: &Layout) -> Signature {
        Signature::of(&Board::from_layout(layout).unwrap())
    }

    #[test]
    fn twins_share_six_throws_however_they_are_turned() {
        let level = Layout::from_art("..#.. #..#G ...#. .#... S...#");
        let farther_goal = Layout::from_art("..#... #..#.G ...#.. .#.... S...#.");
        let also_farther_start = Layout::from_art("...#... .#..#.G ....#.. ..#.... S....#.");
        assert!(signature(&level).is_twin_of(&signature(&farther_goal.rotated().flipped())));
        assert!(!signature(&level).is_like(&signature(&also_farther_start)));
    }

    #[test]
    fn short_levels_can_be_alike_but_not_twins() {
        let [one, other] = ["S.# .G.", "S* .G"].map(|art| signature(&Layout::from_art(art)));
        assert!(one.is_like(&other) && !one.is_twin_of(&other));
    }
}
