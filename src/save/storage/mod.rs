//! Where bytes are kept: files on a desktop, and `localStorage` in a browser. Both go by paths.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
mod medium;
#[cfg(not(target_family = "wasm"))]
mod pdf;

pub use medium::*;

use std::path::{Path, PathBuf};

/// A path that means the same in the next run, wherever that is started.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or(path.into())
}

/// Whether two paths lead to one file, however each is spelled.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
