//! Storage in a browser, where a path is a key. `web/src/storage.ts` is the other side.

use crate::level::{Refusal, Source, by_name, is_level_file};
use std::{
    borrow::Cow,
    io,
    path::{Path, PathBuf},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = curlingStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn keys() -> Result<Vec<String>, JsValue>;
    fn hold(key: &str) -> bool;
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into()
}

/// The page throws the name of the browser's exception.
fn failure(name: JsValue) -> io::Error {
    match name.as_string().as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        _ => io::ErrorKind::PermissionDenied.into(),
    }
}

pub(in crate::save) fn usual_folders() -> [PathBuf; 2] {
    ["/curling".into(), "/curling".into()]
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(get(&key(path)).map_err(failure)?.ok_or(io::ErrorKind::NotFound)?.into())
}

/// The browser has decoded it already, which keeps a decoder's tables out of the download.
pub(in crate::save) fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).ok().map(Cow::from)
}

pub fn source(path: &Path) -> Result<Source, Refusal> {
    let bytes = read(path).map_err(|error| Refusal::unreadable(path, &error))?;
    Source::from_text(key(path), &String::from_utf8_lossy(&bytes))
}

pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { replace(path, bytes) }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    set(&key(path), Some(str::from_utf8(bytes).map_err(io::Error::other)?)).map_err(failure)
}

pub fn remove(path: &Path) -> io::Result<()> {
    set(&key(path), None).map_err(failure)
}

pub fn rename(old: &Path, new: &Path) -> io::Result<()> {
    create(new, &read(old)?).and_then(|()| remove(old))
}

pub fn is_folder(path: &Path) -> bool {
    paths().any(|file| file != path && file.starts_with(path))
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

fn paths() -> impl Iterator<Item = PathBuf> {
    keys().into_iter().flatten().map(PathBuf::from)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    paths().filter(|path| path.parent() == Some(folder)).collect()
}

pub fn level_files(root: &Path) -> impl Iterator<Item = Result<PathBuf, Refusal>> {
    let mut files: Vec<_> =
        paths().filter(|it| it.starts_with(root) && is_level_file(it)).collect();
    files.sort_by(|a, b| a.parent().cmp(&b.parent()).then(by_name(a.as_ref(), b.as_ref())));
    files.into_iter().map(Ok)
}

/// Nothing outside the game can change what is stored here.
pub type Stamp = ();

pub fn stamp(path: &Path) -> Option<Stamp> {
    exists(path).then_some(())
}

pub(in crate::save) struct Lock;

impl Lock {
    /// A tab reads, merges and writes without a break, so there is nothing to wait for.
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    /// It is held until the tab closes.
    pub fn take(path: &Path) -> io::Result<Self> {
        hold(&key(path)).then_some(Self).ok_or(io::ErrorKind::WouldBlock.into())
    }

    pub fn discard(self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
