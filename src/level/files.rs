//! Which files are levels, what they are called, and their order.

use super::Refusal;
use std::{
    cmp::Ordering,
    ffi::OsStr,
    path::{Path, PathBuf},
};

pub fn is_level_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// "Night Games" gives "night-games".
pub fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    match slug.as_bytes() {
        [] => "level".into(),
        // Windows keeps these names for devices.
        b"con"
        | b"prn"
        | b"aux"
        | b"nul"
        | [b'c', b'o', b'm', b'0'..=b'9']
        | [b'l', b'p', b't', b'0'..=b'9'] => slug + "-level",
        _ => slug,
    }
}

/// "007" for the seventh of some hundreds, so that file names sort in order anywhere.
pub fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.to_string().len().max(2))
}

/// The name of one of a pack's files.
pub fn numbered_file(number: usize, count: usize, stem: &str) -> String {
    let dash = if stem.is_empty() { "" } else { "-" };
    format!("{}{dash}{stem}.ron", padded(number, count))
}

/// The level files at or under a path: those of a folder in order, then those of its subfolders.
/// Hidden files, which editors and archivers leave about, are passed over.
pub fn level_files(root: &Path) -> impl Iterator<Item = Result<PathBuf, Refusal>> {
    let walk = walkdir::WalkDir::new(root).follow_links(true).sort_by(|a, b| {
        let by_kind = a.file_type().is_dir().cmp(&b.file_type().is_dir());
        by_kind.then_with(|| by_name(a.file_name(), b.file_name()))
    });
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
    fn a_name_becomes_a_file_name_that_any_system_takes() {
        assert_eq!(slug("../Night: Games?"), "night-games");
        assert_eq!(slug("冰壶 2"), "冰壶-2");
        assert_eq!([slug("?"), slug("Con"), slug("COM1")], ["level", "con-level", "com1-level"]);
        assert_eq!(numbered_file(7, 120, "a"), "007-a.ron");
    }
}
