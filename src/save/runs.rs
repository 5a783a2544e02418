//! What is kept of runs through mazes besides their times: ghosts, and the ladder's stars.

use super::progress::keep_best;
use crate::attempt::{Attempt, Ghost, Run, Rung};
use crate::maze::Outcome;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

/// The fastest run that has been recorded in one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    milliseconds: u64,
    /// Counts up with each escape, so that the maze left longest is the one forgotten.
    turn: u64,
    ghost: Ghost,
}

/// Mazes go by [`Subject::key`](crate::attempt::Subject::key).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Runs {
    ghosts: BTreeMap<String, Best>,
    /// For the ladder's mazes, the best time without help, in milliseconds.
    unaided: BTreeMap<String, u64>,
}

impl Runs {
    /// Besides those of the ladder, which are all kept.
    pub const MOST_GHOSTS: usize = 20;

    pub fn ghost(&self, key: &str) -> Option<&Ghost> {
        self.ghosts.get(key).map(|best| &best.ghost)
    }

    pub fn stars(&self, rung: Rung) -> usize {
        let key = rung.key();
        match self.unaided.get(&key) {
            Some(&time) => rung.stars(Duration::from_millis(time)),
            None => self.ghosts.contains_key(&key).into(),
        }
    }

    /// The first step that is not won, or else the first that lacks a star.
    pub fn next_rung(&self) -> Option<Rung> {
        let first_under = |stars| Rung::all().find(|&rung| self.stars(rung) < stars);
        first_under(1).or_else(|| first_under(3))
    }

    /// Does nothing unless the run got out.
    pub fn add(&mut self, key: &str, run: &Run) {
        let Some(Outcome::Escaped(time)) = run.ending() else { return };
        let milliseconds = time.as_millis() as u64;
        if run.rung().is_some() && !run.is_hinted() {
            keep_best(&mut self.unaided, key.into(), milliseconds);
        }
        let turn = self.ghosts.values().map(|it| it.turn.saturating_add(1)).max().unwrap_or(0);
        self.keep(key.into(), Best { milliseconds, turn, ghost: run.ghost() });
        self.forget_oldest();
    }

    pub(super) fn absorb(&mut self, theirs: Self) {
        for (key, time) in theirs.unaided {
            keep_best(&mut self.unaided, key, time);
        }
        theirs.ghosts.into_iter().for_each(|(key, best)| self.keep(key, best));
        self.forget_oldest();
    }

    fn keep(&mut self, key: String, new: Best) {
        let kept = self.ghosts.entry(key).or_insert_with(|| new.clone());
        let turn = kept.turn.max(new.turn);
        if new.milliseconds < kept.milliseconds {
            *kept = new;
        }
        kept.turn = turn;
    }

    fn forget_oldest(&mut self) {
        let ladder: Vec<_> = Rung::all().map(Rung::key).collect();
        let others = self.ghosts.iter().filter(|(key, _)| !ladder.contains(key));
        let mut others: Vec<_> = others.map(|(key, best)| (best.turn, key.clone())).collect();
        others.sort_unstable();
        for (_, key) in others.iter().rev().skip(Self::MOST_GHOSTS) {
            self.ghosts.remove(key);
        }
    }
}
