//! The search of a classic board: iterative deepening, pruned by [`Bound`].

use super::{
    MAX_DEPTH, Search,
    bound::Bound,
    layers::{NEVER, Throws},
};
use crate::{
    grid::Dir,
    rink::{THROW_LIMIT, bits::Square, board::Board, rule::Reach},
};
use std::{
    hint::select_unpredictable,
    ops::ControlFlow::{self, Break, Continue},
};

/// The positions that may be visited to show that every game ends soon.
const MOST_POSITIONS_PLAYED_OUT: u64 = 1_000_000;
/// How much deeper each look for par goes. Deepening by one would search the top of the tree often.
const STRIDE: usize = 3;

/// A depth-first search that breaks blocks on its way down and mends them on its way back.
pub struct ClassicSearch {
    board: Board,
    bound: Bound,
    /// The throws made so far.
    line: [Dir; MAX_DEPTH],
    /// The most throws that a win may take to be of interest.
    depth: Throws,
    /// Whether each win makes only shorter ones of interest.
    is_tightening: bool,
    /// The positions that may still be visited. At zero, the search breaks off.
    budget: u64,
}

impl Search for ClassicSearch {
    fn run(
        &mut self,
        throws: usize,
        mut on_win: impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.depth = throws as Throws;
        self.bound.extend_to(self.depth - 1);
        if self.fewest() > self.depth {
            return Continue(());
        }
        self.visit(self.board.stone().into(), 1, NEVER, &mut on_win)
    }

    fn set_budget(&mut self, positions: u64) {
        self.budget = positions;
    }

    fn is_hopeless(&mut self, ruled_out: usize) -> bool {
        self.bound.extend_to(NEVER / 2);
        self.budget = MOST_POSITIONS_PLAYED_OUT;
        self.fewest() >= NEVER || self.every_game_ends(self.board.stone().into(), ruled_out)
    }
}

impl ClassicSearch {
    #[inline]
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            bound: Bound::new(board),
            line: [Dir::Right; _],
            depth: 0,
            is_tightening: false,
            budget: u64::MAX,
        }
    }

    /// The fewest throws that win, if that is within the limit of a game.
    pub fn par(board: &Board) -> Option<usize> {
        let mut search = Self::new(board);
        search.is_tightening = true;
        let (mut best, mut ruled_out) = (None, 0);
        while best.is_none() && ruled_out < THROW_LIMIT {
            let throws = THROW_LIMIT.min(ruled_out + STRIDE);
            let _ = search.run(throws, |solution| {
                best = Some(solution.len());
                if solution.len() == ruled_out + 1 { Break(()) } else { Continue(()) }
            });
            ruled_out = throws;
        }
        best
    }

    /// A lower bound for the whole search, as far as it has been worked out.
    fn fewest(&self) -> Throws {
        self.bound.fewest(self.board.stone().into(), NEVER)
    }

    /// False also when there are too many games to tell.
    fn every_game_ends(&mut self, stone: Square, within: usize) -> bool {
        if within == 0 || self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        Dir::ALL.into_iter().all(|dir| {
            let Reach { stopper, stop, hits: true, .. } = self.board.reach(stone, dir) else {
                return true;
            };
            self.board.toggle(stopper);
            let ends = self.every_game_ends(stop, within - 1);
            self.board.toggle(stopper);
            ends
        })
    }

    /// Tries each throw from a position, as the throw of some `number`.
    fn visit(
        &mut self,
        stone: Square,
        number: Throws,
        hole_layer: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.budget == 0 {
            return Break(());
        }
        self.budget -= 1;
        // Spelled out, so that each throw is compiled for its own direction.
        self.try_throw(stone, Dir::Right, number, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Down, number, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Left, number, hole_layer, on_win)?;
        self.try_throw(stone, Dir::Up, number, hole_layer, on_win)
    }

    #[inline(always)]
    fn try_throw(
        &mut self,
        stone: Square,
        dir: Dir,
        number: Throws,
        hole_layer: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Reach { stopper, stop, wins, hits, .. } = self.board.reach(stone, dir);
        let hole_layer = self.bound.with_hole(hole_layer, stopper);
        let made = usize::from(number);
        if wins {
            if number > self.depth {
                return Continue(());
            }
            self.depth = if self.is_tightening { number - 1 } else { self.depth };
            self.line[made - 1] = dir;
            return on_win(&self.line[..made]);
        }
        // The bound is never below 1, which is what ends the descent.
        if self.bound.fewest(stop, hole_layer) + number > select_unpredictable(hits, self.depth, 0)
        {
            return Continue(());
        }
        self.line[made - 1] = dir;
        self.board.toggle(stopper);
        let flow = self.visit(stop, number + 1, hole_layer, on_win);
        self.board.toggle(stopper);
        flow
    }
}
