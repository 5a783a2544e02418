//! How a run is begun, saved and acted in.

use super::{Guide, Run, RunChange};
use crate::{
    attempt::{Act, Attempt, Claim, Ghost, Log, Novelty, Subject, log::Spelled},
    maze::{Compass, Outcome, Recipe, Stopwatch, Walk},
};
use std::time::Duration;

impl Attempt for Run {
    type Change = RunChange;
    type Ending = Outcome;

    fn begin(subject: &Subject, novelty: Novelty) -> Option<Self> {
        let maze = subject.maze()?;
        let compass = Compass::new(&maze);
        Some(Self {
            fewest_steps: compass.way_out(maze.entrance()).count(),
            outline: subject.recipe().and_then(Recipe::outline),
            rung: subject.rung(),
            walk: Walk::new(&maze),
            times: Vec::new(),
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
        let time = Duration::from_millis(milliseconds);
        // A log does not say when each step was taken, so a ghost takes these at an even pace.
        let (stopwatch, pace) = (Stopwatch::stopped_at(time), time / steps.0.len().max(1) as u32);
        let times =
            (0..steps.0.len().min(Ghost::MOST_STEPS)).map(|step| pace * step as u32).collect();
        let fresh = Self::begin(subject, Novelty::Known)?;
        let mut run = Self { times, stopwatch, guide, hinted, is_first, gave_up, ..fresh };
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
