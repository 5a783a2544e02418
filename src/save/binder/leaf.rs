//! One level of a pack's folder, and what the solver makes of it.

use crate::{
    level::{Level, Playable, Puzzle, Refusal, Source},
    rink::Critique,
    save::storage,
};
use std::{path::PathBuf, sync::Arc};

#[derive(Clone)]
pub struct Leaf {
    pub path: PathBuf,
    pub level: Result<Level, Refusal>,
    pub playable: Option<Arc<Playable>>,
    /// The same, or else whatever there is to show of it.
    pub picture: Option<Arc<Playable>>,
    /// Of a curling level that can be won.
    pub difficulty: Option<f64>,
}

impl Leaf {
    pub(super) fn read(path: PathBuf) -> Self {
        let level = storage::source(&path).and_then(Source::parse).map(|it| it.level);
        let playable = level.as_ref().ok().and_then(|it| it.prove().ok()).map(Arc::new);
        let difficulty = playable.as_ref().and_then(|playable| match playable.puzzle() {
            Puzzle::Curling(board) => Some(Critique::of(board)?.difficulty),
            Puzzle::Maze(_) => None,
        });
        let picture =
            playable.clone().or_else(|| Some(level.as_ref().ok()?.on_trial().ok()?.into()));
        Self { path, level, playable, picture, difficulty }
    }

    /// The level's, or else the file's.
    pub fn name(&self) -> String {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.level.as_ref().map_or(file.into(), |level| level.name.clone())
    }
}
