//! An attempt at a maze.

use super::{Act, Attempt, Claim, Log, Novelty, Subject, log::Spelled};
use crate::{
    grid::{Dir, Pos},
    maze::{Compass, Footing, Maze, Outcome, Recipe, Stopwatch, Walk},
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub struct Run {
    maze: Maze,
    compass: Compass,
    fewest_steps: usize,
    walk: Walk,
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
    pub fn maze(&self) -> &Maze {
        &self.maze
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

    /// What to show of a tile. Fog lifts when the way is shown at the end.
    pub fn footing(&self, pos: Pos, fog: bool) -> Footing {
        match self.walk.footing(&self.maze, pos) {
            _ if self.is_finished() => Footing::Seen,
            Footing::Unseen if !fog => Footing::Seen,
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
        (self.walk, self.stopwatch) = (Walk::new(&self.maze), Stopwatch::default());
        (self.is_under_way, self.is_first, self.gave_up) = (false, false, false);
        self.guide = Guide::None;
    }
}

impl Attempt for Run {
    type Change = RunChange;
    type Ending = Outcome;

    fn begin(subject: &Subject, novelty: Novelty) -> Option<Self> {
        let maze = subject.maze()?;
        let compass = Compass::new(&maze);
        Some(Self {
            fewest_steps: compass.way_out(maze.entrance()).count(),
            walk: Walk::new(&maze),
            stopwatch: Stopwatch::default(),
            is_under_way: false,
            guide: Guide::None,
            hinted: false,
            is_first: novelty == Novelty::Fresh
                && subject.recipe().is_some_and(Recipe::is_corner_to_corner),
            gave_up: false,
            compass,
            maze,
        })
    }

    fn resume(subject: &Subject, log: &Log) -> Option<Self> {
        let &Log::Run { ref steps, milliseconds, guide, hinted, is_first, gave_up } = log else {
            return None;
        };
        let stopwatch = Stopwatch::stopped_at(Duration::from_millis(milliseconds));
        let fresh = Self::begin(subject, Novelty::Known)?;
        let mut run = Self { stopwatch, guide, hinted, is_first, gave_up, ..fresh };
        steps.0.iter().all(|&dir| run.walk.step(&run.maze, dir)).then_some(run)
    }

    fn log(&self, now: Duration) -> Log {
        let Self { guide, hinted, is_first, gave_up, .. } = *self;
        let (steps, time) = (Spelled(self.walk.steps().into()), self.time(now));
        Log::Run { steps, milliseconds: time.as_millis() as u64, guide, hinted, is_first, gave_up }
    }

    fn can(&self, act: Act) -> bool {
        match act {
            Act::Move(_) | Act::GiveUp => self.ending().is_none(),
            Act::Undo => self.gave_up && !self.is_finished(),
            Act::Restart => self.gave_up || self.is_under_way || !self.walk.steps().is_empty(),
            Act::Hint => !self.is_finished() && self.guide != Guide::Whole,
            Act::Peek => !self.is_finished(),
            Act::Redo | Act::Rewind | Act::Demonstrate | Act::Warn => false,
        }
    }

    fn act(&mut self, act: Act, now: Duration) -> Option<RunChange> {
        match Some(act).filter(|&act| self.can(act))? {
            Act::Move(dir) => return Some(self.step(dir, now)),
            Act::GiveUp => {
                self.halt(now);
                (self.gave_up, self.guide) = (true, Guide::None);
            }
            Act::Undo => self.gave_up = false,
            Act::Restart => self.restart(),
            Act::Hint => self.give_hint(),
            Act::Peek => self.hinted = true,
            Act::Redo | Act::Rewind | Act::Demonstrate | Act::Warn => return None,
        }
        Some(RunChange::Redrawn)
    }

    fn ending(&self) -> Option<Outcome> {
        let time = self.time(Duration::ZERO);
        match self.has_escaped() {
            true => Some(Outcome::Escaped(time)),
            false => self.gave_up.then_some(Outcome::GaveUp(time)),
        }
    }

    fn claim(&self) -> Option<Claim> {
        let (time, is_ranked) = (self.time(Duration::ZERO), self.is_ranked());
        self.has_escaped().then_some(Claim::Escaped { time, is_ranked })
    }

    fn is_hinted(&self) -> bool {
        self.hinted
    }

    fn is_finished(&self) -> bool {
        self.has_escaped() || self.gave_up && self.guide == Guide::Whole
    }

    fn is_on_the_clock(&self) -> bool {
        self.stopwatch.is_running()
    }

    fn stop_clock(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    fn start_clock(&mut self, now: Duration) {
        if self.is_under_way {
            self.stopwatch.start(now);
        }
    }
}
