//! The search of a board with rock, water, snow or red stones, pruned by [`Ghost`] and [`Seen`].

use super::{
    MAX_DEPTH, Search,
    ghost::Ghost,
    layers::{NEVER, Throws},
    seen::Seen,
};
use crate::{
    grid::{Dir, Pos},
    rink::{board::Board, trial::Trial},
};
use std::ops::ControlFlow::{self, Break, Continue};

/// Positions that are visited before the bound is worked out. Most boards are settled sooner.
const VISITS_BEFORE_BOUND: usize = 24;
/// How much deeper each look for par goes. Deepening by one would search a thin tree many times.
const STRIDE: usize = 5;

pub struct PieceSearch<'a> {
    opening: &'a Board,
    trial: Trial,
    ghost: Option<Box<Ghost>>,
    seen: Seen,
    /// The throws made so far.
    line: [Dir; MAX_DEPTH],
    /// The most throws that a win may take to be of interest.
    depth: Throws,
    /// Whether each win makes only shorter ones of interest.
    is_tightening: bool,
    visited: usize,
    wins: usize,
    /// Whether the last pass left a game unfinished that more throws might win.
    was_cut_short: bool,
    budget: u64,
}

impl Search for PieceSearch<'_> {
    fn run(
        &mut self,
        throws: usize,
        mut on_win: impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        (self.depth, self.was_cut_short) = (throws as Throws, false);
        self.seen.begin_pass();
        let flow = self.visit(self.trial.board().stone(), 0, &mut on_win);
        self.was_cut_short |= flow.is_break();
        flow
    }

    fn set_budget(&mut self, positions: u64) {
        self.budget = positions;
    }

    fn is_hopeless(&mut self, _: usize) -> bool {
        !self.was_cut_short || Ghost::new(self.opening).fewest(self.opening.stone()) >= NEVER
    }
}

impl<'a> PieceSearch<'a> {
    #[inline]
    pub fn new(board: &'a Board) -> Self {
        Self {
            opening: board,
            trial: Trial::new(board),
            ghost: None,
            seen: Seen::new(),
            line: [Dir::Right; _],
            depth: 0,
            is_tightening: false,
            visited: 0,
            wins: 0,
            was_cut_short: true,
            budget: u64::MAX,
        }
    }

    /// The fewest throws that win, if that is within `limit`.
    pub fn par(&mut self, limit: usize) -> Option<usize> {
        let (mut best, mut throws) = (None, 0);
        self.is_tightening = true;
        while best.is_none() && throws < limit && self.was_cut_short {
            throws = limit.min(throws + STRIDE);
            let _ = self.run(throws, |solution| {
                best = Some(solution.len());
                Continue(())
            });
        }
        self.is_tightening = false;
        best
    }

    /// Looks for wins from a position that `made` throws have led to.
    fn visit(
        &mut self,
        stone: Pos,
        made: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(dir) = self.trial.winning_throw(stone) {
            self.wins += 1;
            self.line[usize::from(made)] = dir;
            self.depth = if self.is_tightening { made } else { self.depth };
            return on_win(&self.line[..=made.into()]);
        }
        if made + 1 >= self.depth {
            self.was_cut_short = true;
            return Continue(());
        }
        let (key, earlier_wins) = (self.trial.key(stone), self.wins);
        if !self.seen.enter(key, made) {
            return Continue(());
        }
        self.count_visit()?;
        // Spelled out, so that each throw is compiled for its own direction.
        self.try_throw(stone, Dir::Right, made, on_win)?;
        self.try_throw(stone, Dir::Down, made, on_win)?;
        self.try_throw(stone, Dir::Left, made, on_win)?;
        self.try_throw(stone, Dir::Up, made, on_win)?;
        if self.wins > earlier_wins {
            self.seen.note_win(key);
        }
        Continue(())
    }

    #[inline(always)]
    fn count_visit(&mut self) -> ControlFlow<()> {
        self.visited += 1;
        if self.visited == VISITS_BEFORE_BOUND {
            self.ghost = Some(Box::new(Ghost::new(self.opening)));
        }
        self.seen.make_room(self.visited);
        self.budget = self.budget.saturating_sub(1);
        if self.budget == 0 { Break(()) } else { Continue(()) }
    }

    #[inline(always)]
    fn try_throw(
        &mut self,
        stone: Pos,
        dir: Dir,
        made: Throws,
        on_win: &mut impl FnMut(&[Dir]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // The stone's own roll rules most throws out, before anything is moved.
        let own = self.trial.board().roll(stone, dir);
        if !own.stays() | (own.to == stone) {
            return Continue(());
        }
        let fewest = self.ghost.as_ref().map_or(1, |ghost| ghost.fewest(own.to));
        if fewest >= self.depth.saturating_sub(made) {
            self.was_cut_short |= fewest < NEVER;
            return Continue(());
        }
        let thrown = self.trial.make(stone, dir, drop);
        self.line[usize::from(made)] = dir;
        let flow = thrown.throw.rest().map_or(Continue(()), |at| self.visit(at, made + 1, on_win));
        self.trial.take_back(thrown);
        flow
    }
}
