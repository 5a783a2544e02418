//! Where things are kept.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's usual folders, or a folder here for a user who has no home.
    pub fn of_user() -> Self {
        let [config, data] = super::storage::usual_folders();
        Self { config, data }
    }

    pub fn under(root: &Path) -> Self {
        Self { config: root.into(), data: root.into() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    /// The player's own levels and packs.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The last pack that came as a code or a paste, which has no file of its own.
    pub fn received(&self) -> PathBuf {
        self.data.join("received")
    }

    /// Copies of the levels that were removed from packs.
    pub fn removed(&self) -> PathBuf {
        self.data.join("removed")
    }

    /// Unfinished games, a file each.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The editor's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }
}
