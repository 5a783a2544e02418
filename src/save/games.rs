//! Unfinished games. Each is a file of its own, so that saving one never touches another.

use super::{Daily, Saved, Trouble, storage, store};
use crate::{attempt::Log, rink::Tier};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

/// Where a level was chosen, which decides its heading, what follows it and the way back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Campaign,
    File {
        /// The file or folder that was opened.
        root: PathBuf,
        path: PathBuf,
    },
    Shared,
    Daily(Daily),
    Endless {
        /// `None` if the coach chose.
        tier: Option<Tier>,
        number: usize,
    },
    RandomMaze,
    PlayTest,
}

/// Enough to list a game, and to find its level again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The subject's key.
    pub key: String,
    pub name: String,
    /// `None` for a drawn maze that is too large to have one.
    pub code: Option<String>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub ticket: Ticket,
    pub log: Log,
    /// In milliseconds since 1970.
    played_at: i64,
}

impl Saved for Unfinished {
    const VERSION: u32 = 1;
}

impl Unfinished {
    /// Writes the game that has a key, or with `None` removes it.
    pub fn write(folder: &Path, key: &str, game: Option<&Self>) -> Result<(), Trouble> {
        let path = folder.join(key).with_added_extension("ron");
        match game {
            Some(game) => Ok(storage::replace(&path, store::encode(game)?.as_bytes())?),
            None => match storage::remove(&path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
                _ => Ok(()),
            },
        }
    }

    /// Its key becomes a file's name, so one that was read from somewhere must be only that.
    fn has_plain_key(&self) -> bool {
        let key = &self.ticket.key;
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }
}

#[derive(Default)]
pub struct Games {
    /// The one played last comes first.
    kept: Vec<Unfinished>,
    /// When this copy last kept or dropped each game. What is stored from before then is stale.
    decided_at: BTreeMap<String, i64>,
    unwritten: BTreeMap<String, Option<Unfinished>>,
}

impl Games {
    pub const MOST: usize = 30;

    pub fn all(&self) -> &[Unfinished] {
        &self.kept
    }

    pub fn find(&self, key: &str) -> Option<&Unfinished> {
        self.kept.iter().find(|game| game.ticket.key == key)
    }

    /// Takes in what is stored, be it from the last run or from another copy that is running.
    pub fn refresh(&mut self, folder: &Path) -> Vec<Trouble> {
        let is_game = |path: &PathBuf| {
            // One that was set aside has a second extension.
            path.extension() == Some("ron".as_ref()) && path.file_prefix() == path.file_stem()
        };
        let files = storage::list(folder).into_iter().filter(is_game);
        let mut troubles = Vec::new();
        for stored in files.map(|path| store::read(&path)) {
            match stored {
                Ok(Some(game)) => _ = self.take_if_newer(game),
                Ok(None) => {}
                Err(trouble) => troubles.push(trouble),
            }
        }
        troubles
    }

    /// Takes in a game from a backup.
    pub fn import(&mut self, game: Unfinished) {
        if self.take_if_newer(game.clone()) {
            self.unwritten.insert(game.ticket.key.clone(), Some(game));
        }
    }

    fn take_if_newer(&mut self, game: Unfinished) -> bool {
        let key = &game.ticket.key;
        let is_newer = game.has_plain_key() && self.decided_at.get(key) < Some(&game.played_at);
        if is_newer {
            self.decided_at.insert(key.clone(), game.played_at);
            self.kept.retain(|kept| kept.ticket.key != *key);
            self.kept.push(game);
            self.kept.sort_by_key(|game| Reverse(game.played_at));
        }
        is_newer
    }

    /// Makes this the game that was played last. It takes the place of any that was only looked
    /// at, of any other of the same file, and past [`Games::MOST`] of the oldest.
    pub fn keep(&mut self, ticket: Ticket, log: Log) {
        let file = |ticket: &Ticket| match &ticket.origin {
            Origin::File { path, .. } => Some(path.clone()),
            _ => None,
        };
        let others = self.kept.iter().filter(|game| game.ticket.key != ticket.key);
        let (stale, live): (Vec<_>, Vec<_>) = others.partition(|game| {
            game.log.is_untouched()
                || file(&ticket).is_some() && file(&ticket) == file(&game.ticket)
        });
        let room = Self::MOST - usize::from(!log.is_untouched());
        let dropped = stale.into_iter().chain(live.into_iter().skip(room));
        for key in dropped.map(|game| game.ticket.key.clone()).collect::<Vec<_>>() {
            self.forget(&key);
        }
        self.import(Unfinished { ticket, log, played_at: self.next_moment() });
    }

    pub fn forget(&mut self, key: &str) {
        if self.find(key).is_some() {
            self.decided_at.insert(key.into(), self.next_moment());
            self.kept.retain(|game| game.ticket.key != key);
            self.unwritten.insert(key.into(), None);
        }
    }

    /// What has changed since the last call, for [`Unfinished::write`].
    pub fn take_unwritten(&mut self) -> BTreeMap<String, Option<Unfinished>> {
        std::mem::take(&mut self.unwritten)
    }

    /// Now, or just after the last decision if the clock has been put back since.
    fn next_moment(&self) -> i64 {
        let last = self.decided_at.values().max().map_or(0, |last| last.saturating_add(1));
        jiff::Timestamp::now().as_millisecond().max(last)
    }
}
