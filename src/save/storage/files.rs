//! Storage on a disk. A crash leaves either all of the old file or all of the new.

use crate::level::{Refusal, Source};
use std::{
    borrow::Cow,
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
    thread::sleep,
    time::Duration,
};
use tempfile::{NamedTempFile, PersistError};

pub use crate::level::level_files;
pub use std::fs::{create_dir_all as make_folder, read};

/// How the name of a file begins and ends while it is being written.
const STAGED: [&str; 2] = [".curling-", ".tmp"];
/// No write takes this long, so a staged file of this age was left by a crash.
const STALE: Duration = Duration::from_secs(60);

/// The folders for settings and for everything else.
pub(in crate::save) fn usual_folders() -> [PathBuf; 2] {
    match directories::ProjectDirs::from("", "", "Curling") {
        Some(usual) => [usual.config_dir().into(), usual.data_dir().into()],
        None => [".curling".into(), ".curling".into()],
    }
}

/// From UTF-8, or UTF-16 with a byte-order mark.
pub(in crate::save) fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then_some(text)
}

pub fn source(path: &Path) -> Result<Source, Refusal> {
    Source::read(path)
}

/// The files in a folder, which need not exist.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

pub fn exists(path: &Path) -> bool {
    !matches!(path.try_exists(), Ok(false))
}

/// Writes a new file, and any folders that it needs. Fails with `AlreadyExists` if one is there.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    put(stage(path, bytes)?, |staged| staged.persist_noclobber(path))?;
    sync_folder(path);
    Ok(())
}

/// Writes a file in place of any that is there, keeping its permissions and any link to it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or(path.into());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "it is read-only, or not a file",
        ));
    }
    let staged = stage(path, bytes)?;
    if let Some(old) = old {
        staged.as_file().set_permissions(old.permissions())?;
    }
    put(staged, |staged| staged.persist(path))?;
    sync_folder(path);
    Ok(())
}

/// In one step. Fails with `AlreadyExists` if that would replace another file.
pub fn rename(old: &Path, new: &Path) -> io::Result<()> {
    match new.symlink_metadata().is_ok() && !super::is_same(old, new) {
        true => Err(io::ErrorKind::AlreadyExists.into()),
        false => patiently(|| fs::rename(old, new)),
    }
}

pub fn remove(path: impl AsRef<Path>) -> io::Result<()> {
    patiently(|| fs::remove_file(&path))
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Enough to tell that a file has been saved again: when that was, and its length.
pub type Stamp = (std::time::SystemTime, u64);

pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Keeps other copies of the game from a file until it is dropped, or this copy dies.
pub(in crate::save) struct Lock {
    _file: File,
}

impl Lock {
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        Self::open(path).and_then(|file| file.lock().map(|()| Self { _file: file }))
    }

    pub fn take(path: &Path) -> io::Result<Self> {
        Self::open(path).and_then(|file| Ok(file.try_lock().map(|()| Self { _file: file })?))
    }

    /// Lets go of a file that will not be used again.
    pub fn discard(self, path: &Path) -> io::Result<()> {
        drop(self);
        remove(path.with_extension("lock"))
    }

    fn open(path: &Path) -> io::Result<File> {
        fs::create_dir_all(folder_of(path))?;
        File::create(path.with_extension("lock"))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden neighbour of `path` that holds the bytes, safely on the disk.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    sweep(folder_of(path));
    // Opened like any new file, so that its permissions are the usual ones and not private.
    let mut staged = (tempfile::Builder::new().prefix(STAGED[0]).suffix(STAGED[1]))
        .make_in(folder_of(path), |path| File::create_new(path))?;
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

fn put(
    staged: NamedTempFile,
    persist: impl Fn(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let mut staged = Some(staged);
    patiently(|| {
        let outcome = persist(staged.take().expect("each failure hands it back"));
        outcome.map(drop).map_err(|PersistError { error, file }| {
            staged = Some(file);
            error
        })
    })
}

/// Tries again for a second while a file is held, as virus scanners and indexers hold new ones.
fn patiently(mut act: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // Windows says "access denied", "sharing violation" or "lock violation".
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::ResourceBusy
            || cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
    };
    for doublings in 0..10 {
        match act() {
            Err(error) if is_held(&error) => sleep(Duration::from_millis(1 << doublings)),
            outcome => return outcome,
        }
    }
    act()
}

/// Clears what crashes left in a folder, the first time that this process writes there.
fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.into())) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = || stamp(&entry.path())?.0.elapsed().ok();
            if name.starts_with(STAGED[0]) && name.ends_with(STAGED[1]) && age() > Some(STALE) {
                let _ = remove(entry.path());
            }
        }
    }
}

/// Makes the rename itself durable, on the systems where a folder can be synced.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn a_save_outlasts_a_brief_hold_and_no_other_failure() {
        for (kind, tries) in [(io::ErrorKind::ResourceBusy, 4), (io::ErrorKind::StorageFull, 1)] {
            let (folder, count) = (tempfile::tempdir().unwrap(), Cell::new(0));
            let path = folder.path().join("a.ron");
            let outcome = put(stage(&path, b"new").unwrap(), |file| {
                count.update(|count| count + 1);
                match count.get() {
                    ..4 => Err(PersistError { error: kind.into(), file }),
                    _ => file.persist(&path),
                }
            });
            assert_eq!((count.get(), outcome.is_ok()), (tries, tries > 1));
            assert_eq!(list(folder.path()), Vec::from_iter(outcome.map(|()| path)));
        }
    }
}
