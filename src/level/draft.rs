//! A level being edited: its history, and the file that it belongs to.

use super::{Document, Flaw, Kind, Level, Refusal, Source};
use crate::{
    grid::{Layout, Pos, Size, Tile},
    rink, save,
};
use std::{
    io,
    path::{Path, PathBuf},
};

/// The most rows or columns of a maze in the editor, where each step of undo holds a copy of it.
const MAX_DRAFT_MAZE_SIDE: u16 = 256;
const MOST_UNDO_STEPS: usize = 1000;

pub struct Draft {
    level: Level,
    undone: Vec<Level>,
    earlier: Vec<Level>,
    /// The next edit joins the one before it, as the squares of one drag do.
    merging: bool,
    /// The level as it was opened or last saved.
    saved: Option<Level>,
    /// The file, and what it held when it was last read or written.
    file: Option<(PathBuf, Option<Document>)>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{} has changed on the disk since the editor read it", .0.display())]
    Changed(PathBuf),
    #[error("{} exists already", .0.display())]
    Taken(PathBuf),
    #[error("{} could not be saved: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

impl Draft {
    pub fn new(level: Level) -> Self {
        let saved = Some(level.clone());
        Self { level, undone: Vec::new(), earlier: Vec::new(), merging: false, saved, file: None }
    }

    /// For a level that may be too large to edit.
    pub fn try_new(level: Level) -> Result<Self, Flaw> {
        match Self::can_hold(&level) {
            true => Ok(Self::new(level)),
            false => Err(Flaw::TooLarge(MAX_DRAFT_MAZE_SIDE)),
        }
    }

    pub fn blank(kind: Kind) -> Self {
        let size = if kind == Kind::Maze { Size::new(11, 15) } else { Size::new(7, 7) };
        let mut layout = Layout::open(size);
        layout.set(Pos::default(), Tile::Start);
        layout.set(size.last(), Tile::Goal);
        Self::new(Level::new(kind, "Untitled", layout))
    }

    /// Opens a file, or begins a level that will be saved there.
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        if let Ok(false) = path.try_exists() {
            return Ok(Self { file: Some((path.into(), None)), ..Self::blank(Kind::Curling) });
        }
        let document = Document::read(path)?;
        let draft = Self::try_new(document.level.clone()).map_err(|flaw| document.refuse(&flaw))?;
        Ok(Self { file: Some((path.into(), Some(document))), ..draft })
    }

    /// Takes up unsaved work again. Its file is not trusted to be as it was.
    pub fn recovered(text: String, path: Option<PathBuf>) -> Option<Self> {
        let document = Source { origin: String::new(), text }.parse().ok()?;
        let draft = Self::new(document.level.clone());
        Some(Self { saved: None, file: path.map(|path| (path, Some(document))), ..draft })
    }

    pub fn can_hold(level: &Level) -> bool {
        level.layout.size().is_within(Self::max_side(level.kind))
    }

    pub fn max_side(kind: Kind) -> u16 {
        kind.max_side().min(MAX_DRAFT_MAZE_SIDE)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.level)
    }

    /// Makes a change that can be undone. Says whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) -> bool {
        self.end_stroke();
        let changed = self.stroke(change);
        self.end_stroke();
        changed
    }

    /// Like [`Draft::edit`], but all changes up to [`Draft::end_stroke`] are undone together.
    pub fn stroke(&mut self, change: impl FnOnce(&mut Level)) -> bool {
        let mut level = self.level.clone();
        change(&mut level);
        if level == self.level || !Self::can_hold(&level) {
            return false;
        }
        let before = std::mem::replace(&mut self.level, level);
        if !std::mem::replace(&mut self.merging, true) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDO_STEPS));
            self.earlier.push(before);
        }
        self.undone.clear();
        true
    }

    pub fn end_stroke(&mut self) {
        self.merging = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(level) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.level, level));
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(level) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.level, level));
        }
    }

    /// The level with its claim of par, if it makes one, brought up to date.
    pub fn with_true_par(&self) -> Level {
        let board = rink::Board::from_layout(&self.level.layout)
            .filter(|_| self.level.kind == Kind::Curling);
        let par = self.level.par.and(board).and_then(|board| rink::par(&board));
        Level { par, ..self.level.clone() }
    }

    /// The text that saving would write.
    pub fn text(&self) -> String {
        match &self.file {
            Some((_, Some(document))) => document.revised(&self.with_true_par()),
            _ => self.with_true_par().to_ron(),
        }
    }

    /// Saves to `path`, which becomes the draft's file. Unless told to `overwrite`, it replaces
    /// only the very text that it last read or wrote there.
    pub fn save(&mut self, path: &Path, overwrite: bool) -> Result<(), SaveError> {
        let known =
            self.file.as_ref().filter(|(own, _)| own == path).and_then(|(_, known)| known.as_ref());
        let is_as_known = || {
            Source::read(path)
                .is_ok_and(|now| known.is_some_and(|known| known.source.text == now.text))
        };
        let text = self.text();
        let written = match overwrite || is_as_known() {
            true => save::replace(path, text.as_bytes()),
            false => save::create(path, text.as_bytes()),
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists if path.exists() => match known {
                Some(_) => SaveError::Changed(path.into()),
                None => SaveError::Taken(path.into()),
            },
            _ => SaveError::Io(path.into(), error),
        })?;
        let document = Source { origin: path.display().to_string(), text }.parse().ok();
        self.file = Some((path.into(), document));
        self.saved = Some(self.level.clone());
        Ok(())
    }
}
