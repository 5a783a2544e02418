//! The player's level files, as packs.

use super::storage;
use crate::level::{Pack, PackEntry, Refusal};
use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

pub fn entry(path: &Path) -> PackEntry {
    PackEntry::new(Some(storage::absolute(path)), storage::source(path))
}

/// Each level at or under a path. It reads only as many files as are asked for.
pub fn entries(root: &Path) -> impl Iterator<Item = PackEntry> {
    storage::level_files(root).map(|file| match file {
        Ok(path) => entry(&path),
        Err(refusal) => PackEntry::new(None, Err(refusal)),
    })
}

/// Some [`entries`] as one pack. It has at least one, if only a bad one.
pub fn pack(root: &Path, entries: impl Iterator<Item = PackEntry>) -> Pack {
    let mut entries: Vec<_> = entries.collect();
    if entries.is_empty() {
        entries.push(PackEntry::new(None, Err(Refusal::no_levels(root))));
    }
    Pack::new(root, entries)
}

/// A pack for each folder, at or under `root`, that has levels in it, together with that folder.
pub fn packs_under(root: &Path) -> Vec<(PathBuf, Pack)> {
    let entries: Vec<_> = entries(root).collect();
    let folder =
        |entry: &PackEntry| entry.path.as_deref().and_then(Path::parent).unwrap_or(root).to_owned();
    let pack = |entries: &[PackEntry]| {
        let folder = folder(&entries[0]);
        let pack = Pack::new(&folder, entries.into());
        (folder, pack)
    };
    entries.chunk_by(|a, b| folder(a) == folder(b)).map(pack).collect()
}

/// A path, and then the same with a number after its name.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let others = (2..1000).map(move |number| path.with_file_name(format!("{stem}-{number}.ron")));
    std::iter::once(path.into()).chain(others)
}

/// Stores a text at `path`, or under a numbered name if another is there. Gives where it is.
pub fn add(path: &Path, text: &str) -> io::Result<PathBuf> {
    let is_usable = |path: &PathBuf| {
        !storage::exists(path) || storage::source(path).is_ok_and(|there| there.text == text)
    };
    let path = numbered(path).find(is_usable).ok_or(io::ErrorKind::AlreadyExists)?;
    if !storage::exists(&path) {
        storage::create(&path, text.as_bytes())?;
    }
    Ok(path)
}

/// Yields at once, and then each time that what `look` sees has changed, for as long as it sees
/// anything. It goes by paths and not by open files, so saving by rename counts too.
pub fn changes<T: PartialEq>(mut look: impl FnMut() -> Option<T>) -> impl Iterator<Item = ()> {
    let mut seen = None;
    std::iter::from_fn(move || {
        loop {
            let now = Some(look()?);
            if now != seen {
                seen = now;
                return Some(());
            }
            std::thread::sleep(Duration::from_millis(150));
        }
    })
}
