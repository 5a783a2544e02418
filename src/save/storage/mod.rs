//! Where bytes are kept: files on a desktop, and `localStorage` in a browser. Both go by paths.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
mod medium;
#[cfg(not(target_family = "wasm"))]
mod pdf;

pub use medium::*;

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

/// A path that means the same in the next run, wherever that is started.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or(path.into())
}

/// Whether two paths lead to one file, however each is spelled.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Writes a file, which must be new unless it may replace one.
pub fn write(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    if may_replace { replace(path, bytes) } else { create(path, bytes) }
}

/// A path, and then the same with a number after its name.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    let other = move |number| {
        path.with_file_name(format!("{stem}-{number}")).with_added_extension(extension)
    };
    std::iter::once(path.into()).chain((2..1000).map(other))
}

/// The first of those that is free, or if none is, the path itself.
pub fn unused(path: &Path) -> PathBuf {
    numbered(path).find(|path| !exists(path)).unwrap_or(path.into())
}

/// Where to suggest saving a file that is to be handed on.
pub fn unused_at_home(name: &str) -> PathBuf {
    unused(&absolute(&std::env::home_dir().unwrap_or_default().join(name)))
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
