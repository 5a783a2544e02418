//! What can go wrong with saved data. Play goes on after any of it.

use crate::{say, words::Phrase};
use std::{io, path::PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With where the damaged file is now.
    Damaged(PathBuf),
    Newer(PathBuf),
    Io(io::ErrorKind),
}

impl Trouble {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged(aside) => say!(save_damaged, path = aside.as_path()),
            Self::Newer(path) => say!(save_newer, path = path.as_path()),
            Self::Io(kind) => say!(save_failed, cause = cause(*kind)),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

/// By the kind alone, as an error's own words can name a temporary file.
pub(super) fn cause(kind: io::ErrorKind) -> Phrase {
    use io::ErrorKind::*;
    match kind {
        StorageFull | QuotaExceeded => say!(cause_full),
        PermissionDenied | ReadOnlyFilesystem => say!(cause_forbidden),
        other => say!(cause_other, reason = other.to_string()),
    }
}
