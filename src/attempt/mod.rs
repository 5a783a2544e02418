//! A game being played: its history, the help taken, its clock and its claim to a record.
//!
//! A [`Round`] of curling and a [`Run`] through a maze meet one interface, [`Attempt`], so the code
//! that opens, saves and records games does not know which it has.

mod ghost;
mod ladder;
mod log;
mod round;
mod run;
mod subject;

pub use ghost::Ghost;
pub use ladder::Rung;
pub use log::Log;
pub use round::{Change, Round};
pub use run::{Guide, Run, RunChange};
pub use subject::{Novelty, Subject};

use crate::grid::Dir;
use std::{fmt::Display, time::Duration};

/// What a player can do. Each kind of game takes those that make sense in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Dir),
    Undo,
    Redo,
    Restart,
    Hint,
    /// Go back to the last position that could be won, or, if this one can, that could make par.
    Rewind,
    GiveUp,
    /// See the solution in some other way than by a hint.
    Peek,
    /// Make the next move of a solution that is being played out.
    Demonstrate,
    /// Say so if the game is lost, and nothing otherwise.
    Warn,
}

/// What a finished game has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Won {
        throws: usize,
        hinted: bool,
    },
    /// The solution was played out for the player.
    Seen,
    Escaped {
        time: Duration,
        /// Whether the time counts for all mazes of its style and size, and not just for this one.
        is_ranked: bool,
    },
}

/// Every `now` is the time since one fixed moment of the caller's choosing.
pub trait Attempt: Sized + Send + Sync + 'static {
    /// What an act did, for those who show it.
    type Change: Copy + Send + Sync;
    /// It displays as the line that an ended game prints.
    type Ending: Copy + PartialEq + Display;

    /// `None` if the subject is of another kind.
    fn begin(subject: &Subject, novelty: Novelty) -> Option<Self>;

    /// Takes up where a log leaves off. `None` if it is not the log of a game of this subject.
    fn resume(subject: &Subject, log: &Log) -> Option<Self>;

    fn log(&self, now: Duration) -> Log;

    fn can(&self, act: Act) -> bool;

    /// `None` if it did nothing.
    fn act(&mut self, act: Act, now: Duration) -> Option<Self::Change>;

    fn ending(&self) -> Option<Self::Ending>;

    fn claim(&self) -> Option<Claim>;

    /// Whether the player has had any help in it.
    fn is_hinted(&self) -> bool;

    /// Whether it is over, with nothing left to come back to.
    fn is_finished(&self) -> bool;

    fn is_on_the_clock(&self) -> bool {
        false
    }

    fn stop_clock(&mut self, _now: Duration) {}

    /// Goes on after a pause, if it had begun.
    fn start_clock(&mut self, _now: Duration) {}
}
