//! Packs: folders of levels, played in file-name order.

use super::{Playable, Refusal, Source};
use crate::words::capitalised;
use include_dir::{Dir, include_dir};
use std::{
    cmp::Ordering,
    ffi::OsStr,
    path::{Path, PathBuf},
    sync::Arc,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug)]
pub struct Pack {
    pub name: String,
    pub entries: Vec<PackEntry>,
}

/// A level of a pack, or the reason why it cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub struct PackEntry {
    /// `None` for a level that is in no file.
    pub path: Option<PathBuf>,
    pub level: Result<Arc<Playable>, Refusal>,
}

impl PackEntry {
    pub fn new(path: Option<PathBuf>, source: Result<Source, Refusal>) -> Self {
        Self { path, level: source.and_then(|source| source.parse()?.prove()).map(Arc::new) }
    }
}

impl Pack {
    /// The campaign.
    pub fn built_in() -> Vec<Self> {
        let pack = |(folder, sources): (&Path, Vec<Source>)| {
            Self::new(folder, sources.into_iter().map(|it| PackEntry::new(None, Ok(it))).collect())
        };
        built_in_sources().into_iter().map(pack).collect()
    }

    /// A pack that is named after its folder.
    pub fn new(folder: &Path, entries: Vec<PackEntry>) -> Self {
        Self { name: title(folder), entries }
    }

    /// The levels that can be played, each with its place among the entries.
    pub fn levels(&self) -> impl Iterator<Item = (usize, &Arc<Playable>)> {
        (0..).zip(&self.entries).filter_map(|(index, it)| Some((index, it.level.as_ref().ok()?)))
    }
}

/// The text of each built-in level, by folder.
pub fn built_in_sources() -> Vec<(&'static Path, Vec<Source>)> {
    let source = |file: &include_dir::File| Source {
        origin: format!("levels/{}", file.path().display()),
        text: file.contents_utf8().unwrap_or_default().into(),
    };
    BUILT_IN.dirs().map(|folder| (folder.path(), folder.files().map(source).collect())).collect()
}

/// "2-run-up" gives "Run-up", and "5-second_visit" gives "Second visit".
fn title(folder: &Path) -> String {
    let absolute = std::path::absolute(folder).unwrap_or(folder.into());
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let unnumbered = name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
    capitalised(unnumbered.map_or(&name, |(_, rest)| rest)).replace('_', " ")
}

pub fn is_level_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The level files at or under a path: those of a folder in order, then those of its subfolders.
/// Hidden files, which editors and archivers leave about, are passed over.
pub fn level_files(root: &Path) -> impl Iterator<Item = Result<PathBuf, Refusal>> {
    let walk = walkdir::WalkDir::new(root).follow_links(true).sort_by(|a, b| {
        let by_kind = a.file_type().is_dir().cmp(&b.file_type().is_dir());
        by_kind.then_with(|| by_name(a.file_name(), b.file_name()))
    });
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let visible =
        walk.into_iter().filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let file = move |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) if entry.depth() == 0 => (!entry.path().is_dir()).then(|| Ok(entry.into_path())),
        Ok(entry) => (entry.file_type().is_file() && is_level_file(entry.path()))
            .then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(root);
            // A folder that links back to its parent has been read already.
            let refusal = Refusal::unreadable(path, error.io_error()?);
            // A link that leads nowhere matters only if it is named like a level.
            let is_stray = !is_level_file(path) && !path.is_dir();
            (error.depth() == 0 || !(is_hidden(path) || is_stray)).then_some(Err(refusal))
        }
    };
    visible.filter_map(file)
}

/// The order of a file manager: capitals do not count, and 2 comes before 10.
pub fn by_name(a: &OsStr, b: &OsStr) -> Ordering {
    fn parts(name: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
        name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|part| {
            if !part[0].is_ascii_digit() {
                return (part[0].to_ascii_lowercase(), 0, &part[..0]);
            }
            let number = &part[part.iter().take_while(|&&digit| digit == b'0').count()..];
            (b'0', number.len(), number)
        })
    }
    parts(a.as_encoded_bytes()).cmp(parts(b.as_encoded_bytes())).then(a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_in_the_order_that_people_number_them() {
        let mut names = ["10.ron", "b.ron", "2.ron", "A.ron", "01.ron"];
        names.sort_by(|a, b| by_name(a.as_ref(), b.as_ref()));
        assert_eq!(names, ["01.ron", "2.ron", "10.ron", "A.ron", "b.ron"]);
    }

    #[test]
    fn a_folder_names_its_pack() {
        assert_eq!(title(Path::new("2-run-up")), "Run-up");
        assert_eq!(title(Path::new("x/second_visit")), "Second visit");
    }
}
