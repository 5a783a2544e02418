//! A level being edited: its history, and the file that it belongs to.

use super::{Document, Flaw, Kind, Level, Source};
use crate::{
    grid::{Layout, Pos, Size, Tile},
    history::History,
    rink, say,
};
use std::path::{Path, PathBuf};

/// The most rows or columns of a maze in the editor, where each step of undo holds a copy of it.
const MAX_DRAFT_MAZE_SIDE: u16 = 256;

pub struct Draft {
    history: History<Level>,
    /// The next edit joins the one before it, as the squares of one drag do.
    is_in_stroke: bool,
    /// The level as it was opened or last saved.
    saved: Option<Level>,
    /// The text whose comments and layout saving keeps.
    document: Option<Document>,
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    stored: Option<String>,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        let saved = Some(level.clone());
        let history = History::new(level);
        Self { history, is_in_stroke: false, saved, document: None, path: None, stored: None }
    }

    /// For a level that may be too large to edit.
    pub fn try_new(level: Level) -> Result<Self, Flaw> {
        match Self::can_hold(level.kind, level.layout.size()) {
            true => Ok(Self::new(level)),
            false => Err(Flaw::TooLarge(MAX_DRAFT_MAZE_SIDE)),
        }
    }

    pub fn blank(kind: Kind) -> Self {
        let size = if kind == Kind::Maze { Size::new(11, 15) } else { Size::new(7, 7) };
        let mut layout = Layout::open(size);
        layout.set(Pos::default(), Tile::Start);
        // No block can stop a stone in the last row or column, so a goal there is out of reach.
        layout.set(if kind == Kind::Maze { size.last() } else { Pos::new(5, 5) }, Tile::Goal);
        Self::new(Level::new(kind, say!(untitled).to_string(), layout))
    }

    /// Takes up unsaved work again, from its [`Draft::text`], [`Draft::path`] and [`Draft::stored`].
    pub fn recovered(text: String, path: Option<PathBuf>, stored: Option<String>) -> Option<Self> {
        let document = Source { origin: String::new(), text }.parse().ok()?;
        let draft = Self::try_new(document.level.clone()).ok()?;
        Some(Self { saved: None, document: Some(document), path, stored, ..draft })
    }

    /// Notes that the level as it stands is what a file holds, or would if there were one yet.
    pub fn belong_to(&mut self, path: PathBuf, document: Option<Document>) {
        self.stored = document.as_ref().map(|document| document.source.text.clone());
        (self.path, self.document) = (Some(path), document);
        self.saved = Some(self.level().clone());
    }

    pub fn can_hold(kind: Kind, size: Size) -> bool {
        size.is_within(Self::max_side(kind))
    }

    pub fn max_side(kind: Kind) -> u16 {
        kind.max_side().min(MAX_DRAFT_MAZE_SIDE)
    }

    pub fn level(&self) -> &Level {
        self.history.now()
    }

    pub fn history(&self) -> &History<Level> {
        &self.history
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn stored(&self) -> Option<&str> {
        self.stored.as_deref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.level())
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
        let mut level = self.level().clone();
        change(&mut level);
        if level == *self.level() || !Self::can_hold(level.kind, level.layout.size()) {
            return false;
        }
        match std::mem::replace(&mut self.is_in_stroke, true) {
            true => self.history.amend(level),
            false => self.history.enter(level),
        }
        true
    }

    pub fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    /// Takes back a stroke that turned out to be the beginning of something else, such as a pinch.
    pub fn cancel_stroke(&mut self) {
        if std::mem::take(&mut self.is_in_stroke) {
            self.history.retract();
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.history.undo();
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.history.redo();
    }

    /// The level with its claim of par brought up to date. While it has no par, the claim stands.
    pub fn with_true_par(&self) -> Level {
        let level = self.level().clone();
        let par = || rink::par(&rink::Board::from_layout(&level.layout)?);
        let claim = level.par.filter(|_| level.kind == Kind::Curling);
        Level { par: claim.map(|claim| par().unwrap_or(claim)), ..level }
    }

    /// The text that saving would write.
    pub fn text(&self) -> String {
        self.text_of(&self.with_true_par())
    }

    /// The same with par left as it is, which spares a search.
    pub fn unchecked_text(&self) -> String {
        self.text_of(self.level())
    }

    fn text_of(&self, level: &Level) -> String {
        self.document.as_ref().map_or_else(|| level.to_ron(), |document| document.revised(level))
    }
}
