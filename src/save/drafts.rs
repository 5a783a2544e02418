//! Opening and saving the editor's files.

use super::{storage, trouble};
use crate::{
    level::{Draft, Kind, Refusal, Source},
    say,
    words::Phrase,
};
use std::{io, path::Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The draft's own file has changed since the editor read it.
    Changed,
    /// Some other file has that name.
    Taken,
    Io(io::ErrorKind),
}

impl SaveError {
    pub fn phrase(self, path: &Path) -> Phrase {
        match self {
            Self::Changed => say!(file_changed, path = path),
            Self::Taken => say!(file_taken, path = path),
            Self::Io(kind) => say!(file_not_saved, path = path, cause = trouble::cause(kind)),
        }
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::AlreadyExists => Self::Taken,
            kind => Self::Io(kind),
        }
    }
}

/// Opens a file, or begins a level that will be saved there.
pub fn open(path: &Path) -> Result<Draft, Refusal> {
    let document = storage::exists(path).then(|| storage::source(path)?.parse()).transpose()?;
    let mut draft = match &document {
        Some(read) => Draft::try_new(read.level.clone()).map_err(|flaw| read.refuse(&flaw))?,
        None => Draft::blank(Kind::Curling),
    };
    draft.belong_to(storage::absolute(path), document);
    Ok(draft)
}

/// Saves to `path`, which becomes the draft's file. Unless told to `overwrite`, it replaces only
/// the very text that it last read or wrote there.
pub fn save(draft: &mut Draft, path: &Path, overwrite: bool) -> Result<(), SaveError> {
    let path = storage::absolute(path);
    let is_own = draft.path().is_some_and(|own| storage::is_same(own, &path));
    let known = draft.stored().filter(|_| is_own);
    let is_as_known = || storage::source(&path).is_ok_and(|now| Some(&*now.text) == known);
    let text = draft.text();
    storage::write(&path, text.as_bytes(), overwrite || is_as_known()).map_err(
        |error| match error.kind() {
            io::ErrorKind::AlreadyExists if storage::exists(&path) && known.is_some() => {
                SaveError::Changed
            }
            io::ErrorKind::AlreadyExists if storage::exists(&path) => SaveError::Taken,
            kind => SaveError::Io(kind),
        },
    )?;
    let document = Source { origin: path.display().to_string(), text }.parse().ok();
    draft.belong_to(path, document);
    Ok(())
}
