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
        match directories::ProjectDirs::from("", "", "Curling") {
            Some(usual) => {
                Self { config: usual.config_dir().into(), data: usual.data_dir().into() }
            }
            None => Self::under(Path::new(".curling")),
        }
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

    /// The editor's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }
}
