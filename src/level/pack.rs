//! Packs: levels that are played in order, under one title.

use super::{Gathered, Given, Kind, Playable, Refusal, Source, Title, is_hidden, is_level_file};
use include_dir::{Dir, include_dir};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug)]
pub struct Pack {
    pub title: Title,
    pub entries: Vec<PackEntry>,
}

/// A level of a pack, or the reason why it cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub struct PackEntry {
    /// `None` for a level that is in no file.
    pub path: Option<PathBuf>,
    /// Its place in a file that is not just this level in RON, counted from 1.
    pub part: Option<usize>,
    pub level: Result<Arc<Playable>, Refusal>,
}

impl PackEntry {
    /// One for each level that was read from a file, or from none.
    pub fn all(path: Option<PathBuf>, levels: Vec<Result<Given, Refusal>>) -> Vec<Self> {
        let is_whole = matches!(levels[..], [Ok(Given::Ron(_)) | Err(_)]);
        let entry = |(part, given): (usize, Result<Given, Refusal>)| Self {
            path: path.clone(),
            part: (!is_whole).then_some(part),
            level: given.and_then(|given| given.prove()).map(Arc::new),
        };
        (1..).zip(levels).map(entry).collect()
    }

    /// The file that holds nothing else, and so can be saved over.
    pub fn own_file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.part.is_none())
    }

    /// What tells it from the other entries: its file, or `FILE#3`.
    pub fn address(&self) -> Option<PathBuf> {
        let mut address = self.path.clone()?.into_os_string();
        address.push(self.part.map_or_default(|part| format!("#{part}")));
        Some(address.into())
    }
}

impl Pack {
    /// The campaign.
    pub fn built_in() -> Vec<Self> {
        let pack = |Gathered { title, levels }| Self {
            title: title.unwrap_or_default(),
            entries: PackEntry::all(None, levels),
        };
        built_in_levels().map(pack).collect()
    }

    /// The levels that can be played, each with its place among the entries.
    pub fn levels(&self) -> impl Iterator<Item = (usize, &Arc<Playable>)> {
        (0..).zip(&self.entries).filter_map(|(index, it)| Some((index, it.level.as_ref().ok()?)))
    }
}

/// What each of the campaign's folders holds.
pub fn built_in_levels() -> impl Iterator<Item = Gathered> {
    let read = |file: &include_dir::File| {
        let origin = format!("levels/{}", file.path().display());
        Source { origin, text: file.contents_utf8().unwrap_or_default().into() }
            .gather(Kind::Curling)
    };
    // All that lay in the folder is embedded, even what a file manager or an editor left there.
    let is_level =
        |file: &&include_dir::File| is_level_file(file.path()) && !is_hidden(file.path());
    BUILT_IN.dirs().map(move |folder| folder.files().filter(is_level).map(read).collect())
}
