//! A run through a maze, recorded so that it can be raced.

use crate::{
    grid::{Dir, Pos},
    maze::Maze,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);

/// Each step's letter, after the hundredths of a second since the step before: `0R7R120D`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ghost(String);

impl Ghost {
    /// Of a longer run, only the beginning is kept.
    pub const MOST_STEPS: usize = 10_000;

    /// From a run's steps, and the time on the clock at each.
    pub fn new(steps: &[Dir], times: &[Duration]) -> Self {
        let mut last = 0;
        let spell = |(dir, time): (&Dir, &Duration)| {
            let ticks = (time.as_millis() / TICK.as_millis()).max(last);
            format!("{}{}", ticks - std::mem::replace(&mut last, ticks), dir.letter())
        };
        Self(steps.iter().zip(times).take(Self::MOST_STEPS).map(spell).collect())
    }

    /// Each tile that it steps on, and when. It ends at whatever is not a step in this maze.
    pub fn track(&self, maze: &Maze) -> Vec<(Duration, Pos)> {
        let (mut time, mut pos) = (Duration::ZERO, maze.entrance());
        let step = |step: &str| {
            let spelled = |dir: Dir| Some((step.strip_suffix(dir.letter())?, dir));
            let (wait, dir) = Dir::ALL.into_iter().find_map(spelled)?;
            (time, pos) = (time + TICK * wait.parse::<u32>().ok()?, pos.step(dir));
            maze.is_floor(pos).then_some((time, pos))
        };
        self.0.split_inclusive(char::is_alphabetic).take(Self::MOST_STEPS).map_while(step).collect()
    }
}
