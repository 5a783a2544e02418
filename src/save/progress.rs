//! The player's records.

use super::Saved;
use crate::{grid::Layout, maze::Recipe};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// By the board itself, so that renaming or reordering levels loses nothing.
    boards: BTreeMap<String, Record>,
    /// Best times in milliseconds, by style and size.
    mazes: BTreeMap<String, u64>,
    /// The board of the campaign that was played last.
    last_played: Option<String>,
}

fn board_key(layout: &Layout) -> String {
    layout.to_string().trim_end().replace('\n', "/")
}

fn maze_key(recipe: Recipe) -> String {
    format!("{} {}", recipe.style().title(), recipe.size())
}

/// Keeps the lesser of a new value and the one there. Says whether that was the new one.
fn keep_best<V: Ord>(records: &mut BTreeMap<String, V>, key: String, value: V) -> bool {
    let is_best = records.get(&key).is_none_or(|best| value < *best);
    if is_best {
        records.insert(key, value);
    }
    is_best
}

impl Progress {
    pub fn record(&self, layout: &Layout) -> Option<Record> {
        self.boards.get(&board_key(layout)).copied()
    }

    /// Says whether it is a new best.
    pub fn add_win(&mut self, layout: &Layout, record: Record) -> bool {
        keep_best(&mut self.boards, board_key(layout), record)
    }

    pub fn best_time(&self, recipe: Recipe) -> Option<Duration> {
        self.mazes.get(&maze_key(recipe)).copied().map(Duration::from_millis)
    }

    /// Says whether it is a new best.
    pub fn add_escape(&mut self, recipe: Recipe, time: Duration) -> bool {
        keep_best(&mut self.mazes, maze_key(recipe), time.as_millis() as u64)
    }

    pub fn was_played_last(&self, layout: &Layout) -> bool {
        self.last_played == Some(board_key(layout))
    }

    pub fn set_played_last(&mut self, layout: &Layout) {
        self.last_played = Some(board_key(layout));
    }
}

impl Saved for Progress {
    const VERSION: u32 = 1;

    fn absorb(&mut self, theirs: Self) {
        for (key, record) in theirs.boards {
            keep_best(&mut self.boards, key, record);
        }
        for (key, time) in theirs.mazes {
            keep_best(&mut self.mazes, key, time);
        }
        self.last_played = self.last_played.take().or(theirs.last_played);
    }
}
