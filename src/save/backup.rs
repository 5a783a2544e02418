//! All saved data as one file, to keep or to take to another device.

use super::{
    Folders, Games, Progress, Recovery, Saved, Settings, Trouble, Unfinished, shelf, storage,
    store::{self, Unreadable},
};
use crate::{
    level::{Refusal, TITLE_FILE, is_level_file},
    say,
    words::Phrase,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Component, Path, PathBuf},
};

pub const FILE_NAME: &str = "curling-backup.ron";
pub const MAX_BYTES: u64 = 256 << 20;

/// Each part is the text of its own file, and so is migrated as that file would be.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Backup {
    progress: String,
    settings: String,
    games: Vec<String>,
    /// By their paths within their folders, with `/` between the parts.
    levels: BTreeMap<String, String>,
    drafts: BTreeMap<String, String>,
}

impl Saved for Backup {
    const VERSION: u32 = 1;
}

pub struct Exported {
    pub text: String,
    /// The files and folders that are not in it, because they could not be read.
    pub left_out: Vec<Refusal>,
}

pub fn export(
    folders: &Folders,
    progress: &Progress,
    settings: &Settings,
    games: &Games,
) -> io::Result<Exported> {
    let (levels, drafts, mut left_out) = (folders.levels(), folders.drafts(), Vec::new());
    let has_levels = storage::is_folder(&levels);
    let text = store::encode(&Backup {
        progress: store::encode(progress)?,
        settings: store::encode(settings)?,
        // A game from a path that is not Unicode cannot be written down, here or anywhere.
        games: games.all().iter().flat_map(store::encode).collect(),
        levels: texts(&levels, storage::level_files(&levels).filter(|_| has_levels), &mut left_out),
        drafts: texts(&drafts, Recovery::copies_in(&drafts).map(Ok), &mut left_out),
    })?;
    Ok(Exported { text, left_out })
}

fn texts(
    folder: &Path,
    files: impl Iterator<Item = Result<PathBuf, Refusal>>,
    left_out: &mut Vec<Refusal>,
) -> BTreeMap<String, String> {
    let text = |file: Result<PathBuf, Refusal>| {
        let read = file.and_then(|path| Ok((storage::source(&path)?, path)));
        let (source, path) = read.map_err(|refusal| left_out.push(refusal)).ok()?;
        let parts = path.strip_prefix(folder).ok()?.iter().map(|part| part.to_string_lossy());
        Some((parts.collect::<Vec<_>>().join("/"), source.text))
    };
    files.filter_map(text).collect()
}

/// A backup that has been read, and found sound in every part.
pub struct Imported {
    progress: Progress,
    settings: Settings,
    games: Vec<Unfinished>,
    levels: BTreeMap<String, String>,
    drafts: BTreeMap<String, String>,
}

impl Imported {
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(say!(backup_too_large));
        }
        Self::decode(bytes).map_err(|why| match why {
            Unreadable::Damaged => say!(backup_damaged),
            Unreadable::Newer => say!(backup_newer),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let Backup { progress, settings, games, levels, drafts } = store::decode(bytes)?;
        let stays_in_its_folder = |name: &Path| {
            is_level_file(name) && name.components().all(|it| matches!(it, Component::Normal(_)))
        };
        if !levels.keys().chain(drafts.keys()).all(|name| stays_in_its_folder(name.as_ref())) {
            return Err(Unreadable::Damaged);
        }
        Ok(Self {
            progress: store::decode(progress.as_bytes())?,
            settings: store::decode(settings.as_bytes())?,
            games: games.iter().map(|it| store::decode(it.as_bytes())).collect::<Result<_, _>>()?,
            levels,
            drafts,
        })
    }

    /// Adds to what there is. The better record and the later game are kept, and no file is replaced.
    pub fn merge_into(
        self,
        folders: &Folders,
        progress: &mut Progress,
        settings: &mut Settings,
        games: &mut Games,
    ) -> Result<(), Trouble> {
        progress.absorb(self.progress, &Progress::default());
        settings.absorb(self.settings, &Settings::default());
        self.games.into_iter().for_each(|game| games.import(game));
        let levels = add_files(&folders.levels(), self.levels);
        Ok(levels.and(add_files(&folders.drafts(), self.drafts))?)
    }
}

/// Passes over what a folder holds under any name, as reordering a pack renames its files. One that
/// cannot be written does not hold up the rest.
fn add_files(root: &Path, files: BTreeMap<String, String>) -> io::Result<()> {
    let mut held = BTreeMap::<PathBuf, BTreeSet<String>>::new();
    let texts_in = |folder: &PathBuf| {
        let files = storage::list(folder).into_iter().filter(|file| is_level_file(file));
        files.flat_map(|file| storage::source(&file)).map(|source| source.text).collect()
    };
    let mut outcome = Ok(());
    for (name, text) in files {
        let path = root.join(name);
        let texts = held.entry(path.parent().unwrap_or(root).into()).or_insert_with_key(texts_in);
        let is_retitled = path.ends_with(TITLE_FILE) && shelf::read(&path).is_only_a_title();
        if !texts.contains(&text) && !is_retitled {
            outcome = outcome.and(shelf::add(&path, &text).map(drop));
        }
    }
    outcome
}
