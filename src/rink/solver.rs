//! The solver: iterative deepening, pruned by [`Bound`].

use super::{
    THROW_LIMIT,
    bits::Square,
    board::{Board, Reach, Throw},
    bound::{Bound, NEVER, Throws},
};
use crate::grid::{Dir, Pos};
use std::{
    hint::select_unpredictable,
    ops::ControlFlow::{self, Break, Continue},
};

/// The most throws that any search looks ahead.
pub(super) const MAX_DEPTH: usize = 32;

/// The fewest throws that win, if that is within the limit of a game.
pub fn par(board: &Board) -> Option<usize> {
    let mut search = Search::new(board);
    (1..=THROW_LIMIT).find(|&throws| search.run(throws, |_| Break(())).is_break())
}

/// A shortest solution, if there is one within `limit` throws. Limits above 32 count as 32.
pub fn solve(board: &Board, limit: usize) -> Option<Vec<Dir>> {
    solutions(board, limit, 1).pop()
}

/// Up to `most` of the shortest solutions within `limit` throws. Limits above 32 count as 32.
pub fn solutions(board: &Board, limit: usize, most: usize) -> Vec<Vec<Dir>> {
    let mut search = Search::new(board);
    let mut found = Vec::new();
    for throws in 1..=limit.min(MAX_DEPTH) {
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

/// A depth-first search that breaks blocks on its way down and mends them on its way back.
pub(super) struct Search {
    board: Board,
    pub bound: Bound,
    /// The throws made so far.
    line: [Dir; MAX_DEPTH],
    depth: Throws,
    /// The positions that may still be visited. At zero, the search breaks off.
    pub budget: u64,
}

impl Search {
    #[inline]
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            bound: Bound::new(board),
            line: [Dir::Right; _],
            depth: 0,
            budget: u64::MAX,
        }
    }

    /// Hands every win within `throws` to `on_win`, until that says to stop.
    pub fn run(
        &mut self,
        throws: usize,
        mut on_win: impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.depth = throws as Throws;
        self.bound.extend_to(self.depth - 1);
        if self.fewest() > self.depth {
            return Continue(());
        }
        self.visit(self.board.stone().into(), self.depth - 1, NEVER, &mut on_win)
    }

    /// A lower bound for the whole search, as far as it has been worked out.
    pub fn fewest(&self) -> Throws {
        self.bound.fewest(self.board.stone().into(), NEVER)
    }

    /// Tries each throw from a position, after which `left` will remain.
    fn visit(
        &mut self,
        stone: Square,
        left: Throws,
        hole_layer: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.budget == 0 {
            return Break(());
        }
        self.budget -= 1;
        // Spelled out, so that each throw is compiled for its own direction.
        self.try_throw(stone, Dir::Right, left, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Down, left, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Left, left, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Up, left, hole_layer, on_win)
    }

    #[inline(always)]
    fn try_throw(
        &mut self,
        stone: Square,
        dir: Dir,
        left: Throws,
        hole_layer: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Reach { stopper, stop, wins, hits, .. } = self.board.reach(stone, dir);
        let hole_layer = self.bound.with_hole(hole_layer, stopper);
        let made = usize::from(self.depth - left);
        if wins {
            self.line[made - 1] = dir;
            return on_win(&self.line[..made]);
        }
        // The bound is never below 1, which is what ends the descent.
        if self.bound.fewest(stop, hole_layer) > select_unpredictable(hits, left, 0) {
            return Continue(());
        }
        self.line[made - 1] = dir;
        self.board.toggle(stopper);
        let flow = self.visit(stop, left - 1, hole_layer, on_win);
        self.board.toggle(stopper);
        flow
    }
}

/// Shows `visit` every throw that can be tried within `depth` throws, with no pruning, until it
/// says to stop. It is also told how many throws would be left afterwards.
pub(super) fn explore(
    board: &Board,
    depth: usize,
    visit: &mut impl FnMut(Throw, usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn descend(
        board: &mut Board,
        stone: Pos,
        left: usize,
        visit: &mut impl FnMut(Throw, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for dir in Dir::ALL {
            let throw = board.throw_from(stone, dir);
            visit(throw, left)?;
            if let Throw::Hit { stop, block } = throw
                && left > 0
            {
                board.toggle(block);
                descend(board, stop, left - 1, visit)?;
                board.toggle(block);
            }
        }
        Continue(())
    }
    match depth.checked_sub(1) {
        Some(left) => descend(&mut board.clone(), board.stone(), left, visit),
        None => Continue(()),
    }
}
