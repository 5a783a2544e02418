//! The player's records.

use super::{Days, Endless, Runs, Saved, store};
use crate::{
    attempt::{Claim, Subject},
    grid::{Layout, Size},
    maze::Recipe,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

/// The fewest throws that a board has been won in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub throws: usize,
    /// After `throws`, so that of two equal wins the unaided one is the better.
    pub hinted: bool,
}

impl Record {
    /// Three for par, two for up to two throws more, and one for any other win.
    pub fn stars(self, par: usize) -> usize {
        match self.throws.saturating_sub(par) {
            0 => 3,
            1..=2 => 2,
            _ => 1,
        }
    }
}

/// How a result compares with the record before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    First,
    NewBest,
    NoBetter,
}

/// Boards go by their tiles, so that renaming or reordering levels loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    boards: BTreeMap<String, Record>,
    /// Boards whose solution was played out for the player.
    seen: BTreeSet<String>,
    /// Best times in milliseconds, by style and size.
    mazes: BTreeMap<String, u64>,
    /// Best times in milliseconds, by [`Subject::key`].
    runs: BTreeMap<String, u64>,
    /// The board of the campaign that was played last.
    last_played: Option<String>,
    pub days: Days,
    pub endless: Endless,
    pub best_runs: Runs,
}

fn board_key(layout: &Layout) -> String {
    layout.to_string().trim_end().replace('\n', "/")
}

fn ranking_key(recipe: Recipe) -> String {
    let Size { rows, cols } = recipe.size();
    format!("{}-{rows}x{cols}", recipe.style().id())
}

/// Keeps the lesser of a new value and the one there.
pub(super) fn keep_best<V: Ord>(
    records: &mut BTreeMap<String, V>,
    key: String,
    value: V,
) -> Standing {
    let standing = match records.get(&key) {
        None => Standing::First,
        Some(best) if value < *best => Standing::NewBest,
        Some(_) => return Standing::NoBetter,
    };
    records.insert(key, value);
    standing
}

impl Progress {
    pub fn record(&self, layout: &Layout) -> Option<Record> {
        self.boards.get(&board_key(layout)).copied()
    }

    pub fn has_won_a_level(&self) -> bool {
        !self.boards.is_empty()
    }

    pub fn has_seen(&self, layout: &Layout) -> bool {
        self.seen.contains(&board_key(layout))
    }

    /// The best first, unaided run of any maze of a recipe's style and size.
    pub fn ranked_time(&self, recipe: Recipe) -> Option<Duration> {
        self.mazes.get(&ranking_key(recipe)).copied().map(Duration::from_millis)
    }

    /// The best run of the one maze that has this [`Subject::key`].
    pub fn time_in(&self, key: &str) -> Option<Duration> {
        self.runs.get(key).copied().map(Duration::from_millis)
    }

    pub fn add(&mut self, subject: &Subject, claim: Claim) -> Standing {
        let board = || subject.playable().map_or_default(|it| board_key(&it.level().layout));
        match claim {
            Claim::Won { throws, hinted } => {
                keep_best(&mut self.boards, board(), Record { throws, hinted })
            }
            Claim::Seen => {
                self.seen.insert(board());
                Standing::NoBetter
            }
            Claim::Escaped { time, is_ranked } => {
                let time = time.as_millis() as u64;
                let in_this_maze = keep_best(&mut self.runs, subject.key(), time);
                let ranking = subject.recipe().filter(|_| is_ranked).map(ranking_key);
                ranking.map_or(in_this_maze, |key| keep_best(&mut self.mazes, key, time))
            }
        }
    }

    pub fn was_played_last(&self, layout: &Layout) -> bool {
        self.last_played == Some(board_key(layout))
    }

    pub fn set_played_last(&mut self, layout: &Layout) {
        self.last_played = Some(board_key(layout));
    }
}

impl Saved for Progress {
    const VERSION: u32 = 3;

    /// Earlier versions had fewer fields, and the first kept times under "Winding 9 x 11".
    fn migrate(_version: u32, text: &str) -> Option<Self> {
        let old: Self = store::contents(text)?;
        let renamed = |(key, time): (String, u64)| {
            (key.to_lowercase().replace(" x ", "x").replace(' ', "-"), time)
        };
        Some(Self { mazes: old.mazes.into_iter().map(renamed).collect(), ..old })
    }

    fn absorb(&mut self, theirs: Self, base: &Self) {
        let Self { boards, seen, mazes, runs, last_played, days, endless, best_runs } = theirs;
        self.best_runs.absorb(best_runs);
        self.days.absorb(days);
        self.endless.absorb(endless, &base.endless);
        for (key, record) in boards {
            keep_best(&mut self.boards, key, record);
        }
        for (ours, theirs) in [(&mut self.mazes, mazes), (&mut self.runs, runs)] {
            for (key, time) in theirs {
                keep_best(ours, key, time);
            }
        }
        self.seen.extend(seen);
        if self.last_played == base.last_played {
            self.last_played = last_played.or(self.last_played.take());
        }
    }
}
