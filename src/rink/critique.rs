//! How good a level is, and how hard.

use super::{
    THROW_LIMIT,
    board::{Board, Throw},
    ideas::Idea,
    solver::{explore, solutions, solve},
};
use crate::{
    grid::{Dir, Pos},
    say,
    words::Phrase,
};
use std::ops::ControlFlow::{Break, Continue};

#[derive(Clone, Debug, PartialEq)]
pub struct Critique {
    /// Every shortest solution. What follows is judged along the first.
    pub solutions: Vec<Vec<Dir>>,
    pub repeated_throws: usize,
    pub traps: usize,
    pub idle_blocks: Vec<Pos>,
    pub ideas: Vec<Idea>,
    /// An estimate, to one decimal, of how hard the solution is to find. It is the sum of:
    /// - the bits of luck needed to make par by picking among the safe throws at random;
    /// - a half for each throw that takes the stone farther from the goal;
    /// - a quarter for each throw.
    pub difficulty: f64,
}

impl Critique {
    /// `None` if the board cannot be won within the limit.
    pub fn of(board: &Board) -> Option<Self> {
        let solutions = solutions(board, THROW_LIMIT, usize::MAX);
        let solution = solutions.first()?;
        Some(Self {
            repeated_throws: repeated_throws(solution),
            traps: traps(board, solution),
            idle_blocks: idle_blocks(board, solution.len()),
            ideas: Idea::ALL.into_iter().filter(|idea| idea.uses(board, solution) > 0).collect(),
            difficulty: difficulty(board, &solutions),
            solutions,
        })
    }

    pub fn solution(&self) -> &[Dir] {
        &self.solutions[0]
    }

    pub fn par(&self) -> usize {
        self.solution().len()
    }

    pub fn is_good(&self) -> bool {
        self.advice().is_empty()
    }

    /// Each way in which the level falls short of a good one.
    pub fn advice(&self) -> Vec<Phrase> {
        let (most, least) = (most_repeats(self.par()), least_traps(self.par()));
        let mut advice = Vec::new();
        if self.solutions.len() > 1 {
            advice.push(say!(advice_solutions, count = self.solutions.len()));
        }
        if let Some(first) = self.idle_blocks.first() {
            advice.push(say!(advice_idle, count = self.idle_blocks.len(), pos = first.to_string()));
        }
        if self.repeated_throws > most {
            advice.push(say!(advice_repeats, count = self.repeated_throws, most = most));
        }
        if self.traps < least {
            advice.push(say!(advice_traps, count = self.traps, least = least));
        }
        advice
    }
}

pub(super) fn most_repeats(par: usize) -> usize {
    par / 4
}

pub(super) fn least_traps(par: usize) -> usize {
    if par >= 5 { par / 2 } else { 0 }
}

pub(super) fn repeated_throws(solution: &[Dir]) -> usize {
    solution.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

/// The throws from a position that break a block, and so keep the game going.
fn safe_throws(board: &Board) -> impl Iterator<Item = Dir> {
    let is_safe = |&dir: &Dir| matches!(board.throw_from(board.stone(), dir), Throw::Hit { .. });
    Dir::ALL.into_iter().filter(is_safe)
}

/// Safe throws that leave the solution. If it is the only shortest one, each is a trap.
pub(super) fn wrong_turns(opening: &Board, solution: &[Dir]) -> usize {
    let mut board = opening.clone();
    let others = |&taken: &Dir| {
        let count = safe_throws(&board).filter(|&dir| dir != taken).count();
        board.play(taken);
        count
    };
    solution.iter().map(others).sum()
}

/// Safe throws, from a position on the solution, after which par is out of reach.
fn traps(opening: &Board, solution: &[Dir]) -> usize {
    let traps_after = |made: usize| {
        let board = opening.after(&solution[..made]);
        let left = solution.len() - made - 1;
        safe_throws(&board)
            .filter(|&dir| dir != solution[made] && solve(&board.after(&[dir]), left).is_none())
            .count()
    };
    (0..solution.len()).map(traps_after).sum()
}

/// The blocks that no sequence of up to `par` throws hits, or is kept from throwing by.
pub fn idle_blocks(board: &Board, par: usize) -> Vec<Pos> {
    let mut idle = board.clone();
    let mut count = board.block_count();
    let _ = explore(board, par, &mut |throw, _| {
        if let Throw::Hit { block, .. } | Throw::Refused { block } = throw
            && idle.is_block(block)
        {
            idle.toggle(block);
            count -= 1;
        }
        if count == 0 { Break(()) } else { Continue(()) }
    });
    idle.blocks().collect()
}

pub(super) fn difficulty(opening: &Board, solutions: &[Vec<Dir>]) -> f64 {
    // Nobody misses an open goal, so the last throw takes no luck.
    let chance_of = |solution: &Vec<Dir>| {
        let mut board = opening.clone();
        solution[..solution.len() - 1].iter().fold(1.0, |chance, &dir| {
            let choices = safe_throws(&board).count();
            board.play(dir);
            chance / choices as f64
        })
    };
    let luck = -solutions.iter().map(chance_of).sum::<f64>().log2();
    let slides = opening.replay(&solutions[0]);
    let from_goal = |pos: Pos| pos.distance(opening.goal());
    let detours = slides.iter().filter(|slide| from_goal(slide.to) > from_goal(slide.from)).count();
    let estimate = luck + detours as f64 / 2.0 + slides.len() as f64 / 4.0;
    (estimate * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Moves, rink::board::board};

    #[test]
    fn the_level_in_the_manual_has_a_job_for_every_block() {
        let critique = Critique::of(&board("..#.. #..#G ...#. .#... S...#")).unwrap();
        assert_eq!(Moves(critique.solution()).to_string(), "RULULRR");
        assert_eq!((critique.solutions.len(), critique.repeated_throws), (1, 1));
        assert_eq!(critique.idle_blocks, []);
    }

    #[test]
    fn a_long_forced_level_is_easier_than_a_short_open_one() {
        let difficulty = |art| Critique::of(&board(art)).unwrap().difficulty;
        assert_eq!(difficulty("S.#########G"), 2.5);
        assert_eq!(difficulty("...#. ...#G #.S.# ..... ...#."), 4.8);
    }

    #[test]
    fn advice_names_each_flaw() {
        let advice = Critique::of(&board("S.####G #......  ......#")).unwrap().advice();
        let expected = [
            "1 idle block, the first at 3,7",
            "4 repeated throws, where 1 would do",
            "0 traps, where 2 would be better",
        ];
        assert_eq!(advice.iter().map(Phrase::to_string).collect::<Vec<_>>(), expected);
    }
}
