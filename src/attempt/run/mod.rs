//! An attempt at a maze.

mod acts;

use super::{Attempt, Ghost, Rung};
use crate::{
    grid::{Dir, Pos},
    maze::{Compass, Footing, Maze, Outline, Stopwatch, Walk},
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub struct Run {
    maze: Maze,
    outline: Option<Outline>,
    compass: Compass,
    fewest_steps: usize,
    rung: Option<Rung>,
    walk: Walk,
    /// What the clock said at each step, as far as a ghost goes.
    times: Vec<Duration>,
    stopwatch: Stopwatch,
    /// Whether the clock starts again by itself after a pause, and not only with the next step.
    is_under_way: bool,
    guide: Guide,
    hinted: bool,
    /// Whether this is the first run of a maze that the game chose, from corner to corner.
    is_first: bool,
    gave_up: bool,
}

/// How much of the way out a hint shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guide {
    #[default]
    None,
    Steps(usize),
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunChange {
    Stepped {
        from: Pos,
        dir: Dir,
        /// Whether it left a hinted way, which is then no longer shown.
        strayed: bool,
    },
    /// A step into a wall, which starts the clock all the same.
    Bumped,
    /// Anything else, after which the maze must be drawn anew.
    Redrawn,
}

impl Run {
    /// How long a step takes while running.
    pub const STRIDE: Duration = Duration::from_millis(70);

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// `None` for a rectangle.
    pub fn outline(&self) -> Option<&Outline> {
        self.outline.as_ref()
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn fewest_steps(&self) -> usize {
        self.fewest_steps
    }

    pub fn time(&self, now: Duration) -> Duration {
        self.stopwatch.read(now)
    }

    /// Its place on the ladder, if it has one.
    pub fn rung(&self) -> Option<Rung> {
        self.rung
    }

    /// What an escape from a maze of the ladder has earned. With help, that is one.
    pub fn stars(&self) -> Option<usize> {
        let rung = self.rung.filter(|_| self.has_escaped())?;
        Some(if self.hinted { 1 } else { rung.stars(self.time(Duration::ZERO)) })
    }

    pub fn ghost(&self) -> Ghost {
        Ghost::new(self.walk.steps(), &self.times)
    }

    pub fn guide(&self) -> Guide {
        self.guide
    }

    /// Whether an escape would count for the maze's style and size.
    pub fn is_ranked(&self) -> bool {
        self.is_first && !self.hinted
    }

    /// Where the way that is shown begins, and its steps: a hint, or at the end the shortest route.
    pub fn shown_way(&self) -> (Pos, impl Iterator<Item = Dir>) {
        let (from, steps) = match self.guide {
            _ if self.is_finished() => (self.maze.entrance(), usize::MAX),
            Guide::None => (self.walk.pos(), 0),
            Guide::Steps(steps) => (self.walk.pos(), steps),
            Guide::Whole => (self.walk.pos(), usize::MAX),
        };
        (from, self.compass.way_out(from).take(steps))
    }

    /// What to show of a tile. Fog lifts when the way is shown at the end, and on the ladder it is
    /// not the player's to choose.
    pub fn footing(&self, pos: Pos, fog: bool) -> Footing {
        match self.walk.footing(&self.maze, pos) {
            _ if self.is_finished() => Footing::Seen,
            Footing::Unseen if !self.rung.map_or(fog, Rung::has_fog) => Footing::Seen,
            footing => footing,
        }
    }

    fn has_escaped(&self) -> bool {
        self.walk.pos() == self.maze.exit()
    }

    fn step(&mut self, dir: Dir, now: Duration) -> RunChange {
        let (from, hinted_dir) = (self.walk.pos(), self.shown_way().1.next());
        self.is_under_way = true;
        self.stopwatch.start(now);
        if !self.walk.step(&self.maze, dir) {
            return RunChange::Bumped;
        }
        if self.times.len() < Ghost::MOST_STEPS {
            self.times.push(self.time(now));
        }
        if self.has_escaped() {
            self.halt(now);
        }
        let strayed = hinted_dir.is_some_and(|hinted| hinted != dir);
        self.guide = match self.guide {
            Guide::Steps(steps @ 2..) if !strayed => Guide::Steps(steps - 1),
            Guide::Whole if !strayed => Guide::Whole,
            _ => Guide::None,
        };
        RunChange::Stepped { from, dir, strayed }
    }

    fn halt(&mut self, now: Duration) {
        self.stopwatch.stop(now);
        self.is_under_way = false;
    }

    fn give_hint(&mut self) {
        self.hinted = true;
        self.guide = match self.guide {
            Guide::None if !self.gave_up => {
                Guide::Steps(self.compass.way_past_junction(&self.maze, self.walk.pos()).len())
            }
            _ => Guide::Whole,
        };
    }

    fn restart(&mut self) {
        // Whoever gets out is shown the way, so help before that tells them nothing more.
        self.hinted &= !self.has_escaped();
        self.times.clear();
        (self.walk, self.stopwatch) = (Walk::new(&self.maze), Stopwatch::default());
        (self.is_under_way, self.is_first, self.gave_up) = (false, false, false);
        self.guide = Guide::None;
    }
}
