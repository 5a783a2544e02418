//! A search as it is shown. What it does is logged, so that it can be undone a step at a time.

use super::{Mark, Maze, Method, Search};
use crate::{
    grid::{Dir, Pos, Size},
    maze::Footing,
};
use std::{collections::VecDeque, ops::Range};

/// What a search has made of a tile so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Unreached,
    /// On the stack, or in the queue.
    Waiting,
    /// Taken from the queue, and it led on.
    Passed,
    /// Taken off, with nowhere new to go from it.
    DeadEnd,
}

pub struct Trace {
    search: Search,
    size: Size,
    entrance: Pos,
    /// All that the search has done, which is ahead of what is shown after a step back.
    log: Vec<(Pos, Mark)>,
    /// How much of the log is shown.
    shown: usize,
    steps: usize,
    /// The stack or the queue, next tile first, with the distance at which each tile joined it.
    waiting: VecDeque<(Pos, u32)>,
    visits: Vec<Visit>,
    distances: Vec<u32>,
    pops: usize,
    pushes: usize,
    route: Option<Vec<Dir>>,
}

impl Trace {
    pub fn new(maze: &Maze, method: Method) -> Self {
        let (search, size, entrance) = (Search::new(maze, method), maze.size(), maze.entrance());
        let mut visits = vec![Visit::Unreached; size.area()];
        visits[size.index(entrance)] = Visit::Waiting;
        Self {
            route: search.route(),
            search,
            size,
            entrance,
            log: Vec::new(),
            shown: 0,
            steps: 0,
            waiting: [(entrance, 0)].into(),
            visits,
            distances: vec![0; size.area()],
            pops: 0,
            pushes: 1,
        }
    }

    pub fn method(&self) -> Method {
        self.search.method
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many tiles have joined the stack or the queue, and how many have left it.
    pub fn totals(&self) -> (usize, usize) {
        (self.pushes, self.pops)
    }

    pub fn is_over(&self) -> bool {
        self.shown == self.log.len() && self.search.is_over()
    }

    /// `None` until it is over, and then too if there is no way.
    pub fn route(&self) -> Option<&[Dir]> {
        self.route.as_deref().filter(|_| self.is_over())
    }

    /// The tiles on the stack from the top, or in the queue from the front, with their distances.
    pub fn waiting(&self) -> impl Iterator<Item = (Pos, u32)> {
        let is_current = |&(pos, distance): &(Pos, u32)| self.distance(pos) == Some(distance);
        self.waiting.iter().copied().filter(is_current)
    }

    /// The top of the stack, or the tile that was last taken from the queue.
    pub fn in_hand(&self) -> Pos {
        let pos = match self.method() {
            Method::Stack => self.waiting.front().map(|top| top.0),
            _ => self.log[..self.shown].iter().rfind(|it| it.1 == Mark::Popped).map(|it| it.0),
        };
        pos.unwrap_or(self.entrance)
    }

    pub fn visit(&self, pos: Pos) -> Visit {
        self.visits[self.size.index(pos)]
    }

    /// The steps from the entrance, by the way that the search has found.
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        (self.visit(pos) != Visit::Unreached).then(|| self.distances[self.size.index(pos)])
    }

    /// Footprints lie where the search has stood and gone on.
    pub fn footing(&self, pos: Pos) -> Footing {
        match (self.visit(pos), self.method()) {
            (Visit::Passed, _) | (Visit::Waiting, Method::Stack) => {
                Footing::Trodden(self.search.entered_by(self.search.frame.index(pos)))
            }
            _ => Footing::Seen,
        }
    }

    /// Where it has got to, for [`Trace::reached_in`].
    pub fn bookmark(&self) -> usize {
        self.shown
    }

    /// The tiles that were first reached between two bookmarks.
    pub fn reached_in(&self, bookmarks: Range<usize>) -> impl Iterator<Item = Pos> {
        let is_first = |(_, mark): &&(Pos, Mark)| matches!(mark, Mark::Pushed | Mark::Queued);
        self.log[bookmarks].iter().filter(is_first).map(|it| it.0)
    }

    /// Goes on or back to just after so many steps, or to the end if that comes first.
    pub fn seek(&mut self, steps: usize) {
        while self.steps < steps && !self.is_over() {
            self.step();
        }
        while self.steps > steps {
            self.step_back();
        }
    }

    fn begins_a_step(&self, mark: Mark) -> bool {
        self.method() == Method::Stack || mark == Mark::Popped
    }

    fn step(&mut self) {
        if self.shown == self.log.len() {
            self.search.advance(1, |pos, mark| self.log.push((pos, mark)));
            self.route = self.search.route();
        }
        let from = self.waiting[0];
        loop {
            self.apply(self.log[self.shown], from);
            self.shown += 1;
            if self.log.get(self.shown).is_none_or(|&(_, mark)| self.begins_a_step(mark)) {
                break self.steps += 1;
            }
        }
    }

    fn step_back(&mut self) {
        loop {
            self.shown -= 1;
            self.undo(self.log[self.shown]);
            if self.begins_a_step(self.log[self.shown].1) {
                break self.steps -= 1;
            }
        }
    }

    fn apply(&mut self, (pos, mark): (Pos, Mark), (from, distance): (Pos, u32)) {
        let index = self.size.index(pos);
        match mark {
            Mark::Pushed | Mark::Promoted => self.waiting.push_front((pos, distance + 1)),
            Mark::Queued => self.waiting.push_back((pos, distance + 1)),
            Mark::Popped | Mark::Discarded => _ = self.waiting.pop_front(),
        }
        match mark {
            Mark::Discarded => {}
            Mark::Popped => (self.visits[index], self.pops) = (Visit::DeadEnd, self.pops + 1),
            Mark::Pushed | Mark::Queued | Mark::Promoted => {
                (self.visits[index], self.distances[index]) = (Visit::Waiting, distance + 1);
                self.pushes += usize::from(mark != Mark::Promoted);
                if self.method() != Method::Stack {
                    self.visits[self.size.index(from)] = Visit::Passed;
                }
            }
        }
    }

    fn undo(&mut self, (pos, mark): (Pos, Mark)) {
        let index = self.size.index(pos);
        match mark {
            Mark::Pushed | Mark::Promoted => _ = self.waiting.pop_front(),
            Mark::Queued => _ = self.waiting.pop_back(),
            Mark::Popped => self.waiting.push_front((pos, self.distances[index])),
            Mark::Discarded => self.waiting.push_front((pos, self.distances[index] + 2)),
        }
        match mark {
            Mark::Discarded => {}
            Mark::Promoted => self.distances[index] += 2,
            Mark::Popped => (self.visits[index], self.pops) = (Visit::Waiting, self.pops - 1),
            Mark::Pushed | Mark::Queued => {
                (self.visits[index], self.pushes) = (Visit::Unreached, self.pushes - 1);
            }
        }
    }
}
