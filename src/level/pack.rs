//! Packs: folders of levels, played in file-name order.

use super::{Code, Flaw, Playable, Refusal, Source};
use crate::words::capitalised;
use include_dir::{Dir, include_dir};
use std::{
    cmp::Ordering,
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
    pub fn read(path: &Path) -> Self {
        Self { path: Some(path.into()), level: Source::read(path).and_then(prove) }
    }
}

fn prove(source: Source) -> Result<Arc<Playable>, Refusal> {
    source.parse()?.prove().map(Arc::new)
}

impl Pack {
    /// The campaign.
    pub fn built_in() -> Vec<Self> {
        let entry = |source| PackEntry { path: None, level: prove(source) };
        let pack = |(folder, sources): (&Path, Vec<Source>)| Self {
            name: title(folder),
            entries: sources.into_iter().map(entry).collect(),
        };
        built_in_sources().into_iter().map(pack).collect()
    }

    /// The one level of a share code.
    pub fn shared(code: &Code) -> Result<Self, Flaw> {
        let entry = PackEntry { path: None, level: Ok(Arc::new(code.level().prove()?)) };
        Ok(Self { name: "Share code".into(), entries: vec![entry] })
    }

    /// Every level at or under a path, as one pack. It has at least one entry, if only a bad one.
    pub fn at(path: &Path) -> Self {
        let merged = Self::all_under(path).into_iter().reduce(|mut all, pack| {
            all.entries.extend(pack.entries);
            all
        });
        let nothing = PackEntry { path: None, level: Err(Refusal::no_levels(path)) };
        merged.unwrap_or(Self { name: title(path), entries: vec![nothing] })
    }

    /// A pack for each folder, at or under `root`, that has levels in it.
    pub fn all_under(root: &Path) -> Vec<Self> {
        let entries: Vec<PackEntry> = level_files(root)
            .into_iter()
            .map(|file| match file {
                Ok(path) => PackEntry::read(&path),
                Err(refusal) => PackEntry { path: None, level: Err(refusal) },
            })
            .collect();
        let folder = |entry: &PackEntry| Some(entry.path.as_ref()?.parent()?.to_owned());
        let pack = |entries: &[PackEntry]| Self {
            name: title(&folder(&entries[0]).unwrap_or(root.into())),
            entries: entries.into(),
        };
        entries.chunk_by(|a, b| folder(a) == folder(b)).map(pack).collect()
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
pub fn level_files(root: &Path) -> Vec<Result<PathBuf, Refusal>> {
    let walk = walkdir::WalkDir::new(root).follow_links(true).sort_by(|a, b| {
        let by_kind = a.file_type().is_dir().cmp(&b.file_type().is_dir());
        by_kind.then_with(|| {
            by_name(a.file_name().as_encoded_bytes(), b.file_name().as_encoded_bytes())
        })
    });
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let visible =
        walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let file = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) if entry.depth() == 0 => (!entry.path().is_dir()).then(|| Ok(entry.into_path())),
        Ok(entry) => (entry.file_type().is_file() && is_level_file(entry.path()))
            .then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(root);
            // A folder that links back to its parent has been read already.
            let refusal = Refusal::unreadable(path, error.io_error()?);
            (error.depth() == 0 || !is_hidden(path)).then_some(Err(refusal))
        }
    };
    visible.filter_map(file).collect()
}

/// The order of a file manager: capitals do not count, and 2 comes before 10.
fn by_name(a: &[u8], b: &[u8]) -> Ordering {
    fn parts(name: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
        name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|part| {
            if !part[0].is_ascii_digit() {
                return (part[0].to_ascii_lowercase(), 0, &part[..0]);
            }
            let number = &part[part.iter().take_while(|&&digit| digit == b'0').count()..];
            (b'0', number.len(), number)
        })
    }
    parts(a).cmp(parts(b)).then(a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_in_the_order_that_people_number_them() {
        let mut names = ["10.ron", "b.ron", "2.ron", "A.ron", "01.ron"];
        names.sort_by(|a, b| by_name(a.as_bytes(), b.as_bytes()));
        assert_eq!(names, ["01.ron", "2.ron", "10.ron", "A.ron", "b.ron"]);
    }

    #[test]
    fn a_folder_names_its_pack() {
        assert_eq!(title(Path::new("2-run-up")), "Run-up");
        assert_eq!(title(Path::new("x/second_visit")), "Second visit");
    }
}
