//! What the names of a pack's files say.

use crate::{
    level::{TITLE_FILE, Title, by_name, is_hidden, is_level_file, numbered_file, slug},
    save::{shelf, storage},
};
use std::path::{Path, PathBuf};

/// A file's name as the number that gives its place, and the rest.
fn parts(path: &Path) -> (Option<usize>, String) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    // In "3rd-try" the digit is part of a word.
    let (number, rest) = name.split_once(['-', '_', ' ']).unwrap_or((&name, ""));
    number.parse::<u32>().map_or((None, name.to_string()), |it| (Some(it as usize), rest.into()))
}

pub(super) fn stem(path: &Path) -> String {
    parts(path).1
}

/// The level files of a folder itself, in order, with its title among them.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = storage::list(folder);
    files.retain(|path| is_level_file(path) && !is_hidden(path));
    files.sort_by(|a, b| by_name(a.as_ref(), b.as_ref()));
    files
}

/// Whether a folder is meant as a pack, and is not just where some levels lie.
pub fn is_pack(folder: &Path) -> bool {
    storage::exists(&folder.join(TITLE_FILE))
        || files_in(folder).iter().any(|file| parts(file).0.is_some())
}

/// A name that follows all of a pack's numbered files.
pub fn path_for_new(folder: &Path, name: &str) -> PathBuf {
    let last = files_in(folder).iter().filter_map(|file| parts(file).0).max().unwrap_or(0);
    folder.join(numbered_file(last.saturating_add(1), 0, &slug(name)))
}

/// Each folder at or under `root` that has levels or a title.
pub fn folders_under(root: &Path) -> Vec<(PathBuf, Title)> {
    let folder = |file: PathBuf| Some(storage::absolute(file.parent()?));
    let mut folders: Vec<_> = storage::level_files(root).flatten().filter_map(folder).collect();
    folders.dedup();
    let titled = |folder: PathBuf| {
        let title = shelf::read(&folder.join(TITLE_FILE)).title;
        (folder.clone(), title.unwrap_or_else(|| Title::of_folder(&folder)))
    };
    folders.into_iter().map(titled).collect()
}
