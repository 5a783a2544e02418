//! A copy of the editor's unsaved work, which outlives a crash.
//!
//! Each running editor holds a lock on its copy. A copy whose lock is free was left by one that died.

use super::storage::{self, Lock};
use crate::level::Draft;
use serde::{Deserialize, Serialize};
use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rescued {
    /// The file that the work belongs to, if it has one yet.
    pub path: Option<PathBuf>,
    /// The level, as saving would write it.
    pub text: String,
    /// What that file held, so that saving can tell whether someone else has changed it.
    #[serde(default)]
    pub stored: Option<String>,
}

impl Rescued {
    pub fn of(draft: &Draft) -> Self {
        // A path that is not Unicode cannot be written down, but the work matters more.
        let path = draft.path().filter(|path| path.to_str().is_some()).map(PathBuf::from);
        Self { path, text: draft.unchecked_text(), stored: draft.stored().map(String::from) }
    }

    pub fn into_draft(self) -> Option<Draft> {
        Draft::recovered(self.text, self.path, self.stored)
    }
}

pub struct Recovery {
    path: PathBuf,
    lock: Option<Lock>,
}

impl Recovery {
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join(format!("{:016x}.ron", rand::random::<u64>())), lock: None }
    }

    /// Takes over a copy that a dead editor left, if there is one.
    pub fn adopt(folder: &Path) -> Option<(Self, Rescued)> {
        Self::copies_in(folder).find_map(Self::adopt_at)
    }

    pub fn adopt_at(path: PathBuf) -> Option<(Self, Rescued)> {
        let lock = Some(Lock::take(&path).ok()?);
        let rescued = ron::de::from_bytes(&storage::read(&path).ok()?).ok()?;
        Some((Self { path, lock }, rescued))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn copies_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        storage::list(folder).into_iter().filter(|path| path.extension() == Some("ron".as_ref()))
    }

    /// Keeps a copy of the work, or with `None` forgets the one that there is.
    pub fn keep(&mut self, work: Option<&Rescued>) -> io::Result<()> {
        let Some(work) = work else {
            let Some(lock) = self.lock.take() else { return Ok(()) };
            return storage::remove(&self.path).and(lock.discard(&self.path));
        };
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path)?);
        }
        storage::replace(&self.path, ron::to_string(work).map_err(io::Error::other)?.as_bytes())
    }
}
