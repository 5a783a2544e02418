//! A copy of the editor's unsaved work, which outlives a crash.
//!
//! Each running editor holds a lock beside its copy. A copy whose lock is free was left by one
//! that died.

use super::atomic;
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rescued {
    /// The file that the work belongs to, if it has one yet.
    pub path: Option<PathBuf>,
    /// The level, as saving would write it.
    pub text: String,
}

pub struct Recovery {
    path: PathBuf,
    lock: Option<File>,
}

impl Recovery {
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join(format!("{:016x}.ron", rand::random::<u64>())), lock: None }
    }

    /// Takes over a copy that a dead editor left, if there is one.
    pub fn adopt(folder: &Path) -> Option<(Self, Rescued)> {
        let copies = fs::read_dir(folder).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
        copies.filter(|path| path.extension() == Some("ron".as_ref())).find_map(|path| {
            let mut recovery = Self { path, lock: None };
            recovery.hold().ok()?;
            let rescued = ron::de::from_bytes(&fs::read(&recovery.path).ok()?).ok()?;
            Some((recovery, rescued))
        })
    }

    /// Keeps a copy of the work, or with `None` forgets the one that there is.
    pub fn keep(&mut self, work: Option<&Rescued>) -> io::Result<()> {
        let Some(work) = work else {
            if self.lock.take().is_some() {
                fs::remove_file(&self.path)?;
                fs::remove_file(self.path.with_extension("lock"))?;
            }
            return Ok(());
        };
        self.hold()?;
        // A path that is not Unicode cannot be written down, but the work matters more.
        let path = work.path.clone().filter(|path| path.to_str().is_some());
        let text =
            ron::to_string(&Rescued { path, text: work.text.clone() }).map_err(io::Error::other)?;
        atomic::replace(&self.path, text.as_bytes())
    }

    fn hold(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let lock = File::create(self.path.with_extension("lock"))?;
            lock.try_lock()?;
            self.lock = Some(lock);
        }
        Ok(())
    }
}
