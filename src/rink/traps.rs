//! The throws that leave a solution, and how long each goes on looking like progress.

use super::{
    board::Board,
    trial::{Key, Trial},
};
use crate::grid::{Dir, Pos};

/// The throws that can still be made after a deep trap.
pub(super) const DEEP: usize = 3;

/// An allowed throw, from a position on a solution, that leaves it and keeps the game going.
#[derive(Clone, Copy)]
pub(super) struct WrongTurn {
    /// How many throws of the solution come before it.
    pub made: usize,
    /// How many more can follow, up to [`DEEP`], without the game ending or a position coming
    /// again. `None` if it only goes back to an earlier position.
    pub depth: Option<usize>,
    dir: Dir,
}

impl WrongTurn {
    pub fn is_deep(&self) -> bool {
        self.depth == Some(DEEP)
    }

    /// Whether par is out of reach after it, given all the shortest solutions and the one it left.
    pub fn is_trap(&self, left: &[Dir], solutions: &[Vec<Dir>]) -> bool {
        let (before, made) = (&left[..self.made], self.made);
        !solutions.iter().any(|other| other.starts_with(before) && other[made] == self.dir)
    }
}

/// If the solution is the only shortest one, each of these is a trap.
pub(super) fn wrong_turns(opening: &Board, solution: &[Dir]) -> Vec<WrongTurn> {
    let mut walk = Walk { trial: Trial::new(opening), visited: Vec::with_capacity(16) };
    let (mut stone, mut turns) = (opening.stone(), Vec::with_capacity(32));
    for (made, &taken) in solution.iter().enumerate() {
        walk.visited.push(walk.trial.key(stone));
        for dir in Dir::ALL.into_iter().filter(|&dir| dir != taken) {
            if walk.trial.board().throw_from(stone, dir).rest().is_some() {
                turns.push(WrongTurn { made, depth: walk.depth_after(stone, dir, DEEP), dir });
            }
        }
        stone = walk.trial.make(stone, taken, drop).throw.rest().unwrap_or(stone);
    }
    turns
}

/// The same as the length of [`wrong_turns`], and much quicker.
pub(super) fn count_wrong_turns(opening: &Board, solution: &[Dir]) -> usize {
    let mut board = opening.clone();
    let others = |&taken: &Dir| {
        let is_safe = |dir| board.throw_from(board.stone(), dir).rest().is_some();
        let count = Dir::ALL.into_iter().filter(|&dir| dir != taken && is_safe(dir)).count();
        board.play(taken);
        count
    };
    solution.iter().map(others).sum()
}

struct Walk {
    trial: Trial,
    /// The positions of the game so far.
    visited: Vec<Key>,
}

impl Walk {
    /// How many throws, up to `most`, can follow this one. `None` if it leads nowhere new itself.
    fn depth_after(&mut self, stone: Pos, dir: Dir, most: usize) -> Option<usize> {
        let made = self.trial.make(stone, dir, drop);
        let rest = made.throw.rest().filter(|&rest| !self.visited.contains(&self.trial.key(rest)));
        let depth = rest.map(|rest| {
            self.visited.push(self.trial.key(rest));
            let mut depth = 0;
            for dir in Dir::ALL {
                if depth < most
                    && let Some(more) = self.depth_after(rest, dir, most - 1)
                {
                    depth = depth.max(1 + more);
                }
            }
            self.visited.pop();
            depth
        });
        self.trial.take_back(made);
        depth
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    #[test]
    fn a_wrong_turn_is_as_deep_as_the_new_positions_after_it() {
        let depth = |art| wrong_turns(&board(art), &[Dir::Right])[0].depth;
        assert_eq!(depth("###.SG"), Some(2));
        assert_eq!(depth("#####.SG"), Some(DEEP));
        // Going to and fro between two patches of snow does not count.
        assert_eq!(depth("**SG"), Some(1));
    }
}
