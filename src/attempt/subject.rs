//! What a game is played on.

use super::Rung;
use crate::{
    grid::Size,
    level::{BadCode, Code, Flaw, Kind, Level, Playable, Puzzle},
    maze::{Maze, Recipe},
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Level(Arc<Playable>),
    Maze(Recipe),
}

/// Whether the player could have met a subject before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    /// The game has just made it, from a seed of its own choosing.
    Fresh,
    Known,
}

impl Subject {
    pub fn proved(level: &Level) -> Result<Self, Flaw> {
        level.prove().map(Arc::new).map(Self::Level)
    }

    pub fn of_code(code: &Code) -> Result<Self, Flaw> {
        code.recipe().map_or_else(|| Self::proved(&code.level()), |recipe| Ok(Self::Maze(recipe)))
    }

    pub fn code(&self) -> Result<Code, BadCode> {
        match self {
            Self::Level(playable) => Code::of(playable.level()),
            Self::Maze(recipe) => Ok(Code::from(*recipe)),
        }
    }

    /// `None` for a generated maze.
    pub fn playable(&self) -> Option<&Arc<Playable>> {
        match self {
            Self::Level(playable) => Some(playable),
            Self::Maze(_) => None,
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self {
            Self::Level(_) => None,
            Self::Maze(recipe) => Some(*recipe),
        }
    }

    /// Its place on the ladder of mazes, if it has one.
    pub fn rung(&self) -> Option<Rung> {
        self.recipe().and_then(Rung::of)
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Level(playable) => playable.level().clone(),
            Self::Maze(recipe) => Level::from_recipe(*recipe),
        }
    }

    /// The fewest moves that finish a level. A generated maze is not solved until it is run.
    pub fn par(&self) -> usize {
        self.playable().map_or(0, |playable| playable.solution().len())
    }

    pub fn kind(&self) -> Kind {
        self.playable().map_or(Kind::Maze, |playable| playable.level().kind)
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Level(playable) => playable.level().layout.size(),
            Self::Maze(recipe) => recipe.size(),
        }
    }

    pub(super) fn maze(&self) -> Option<Maze> {
        match self {
            Self::Level(playable) if let Puzzle::Maze(maze) = playable.puzzle() => {
                Some(maze.clone())
            }
            Self::Level(_) => None,
            Self::Maze(recipe) => Some(recipe.generate()),
        }
    }

    /// What saved data calls it. It depends on the board alone, and is safe as a file's name.
    pub fn key(&self) -> String {
        let level = match self {
            Self::Level(playable) => playable.level(),
            Self::Maze(recipe) => return Code::from(*recipe).to_string(),
        };
        let (layout, size @ Size { rows, cols }) = (&level.layout, level.layout.size());
        let mut hasher = crc32fast::Hasher::new();
        for row in 0..rows {
            hasher.update(&layout.row(row).iter().map(|&solid| solid.into()).collect::<Vec<u8>>());
        }
        for (pos, piece) in layout.pieces() {
            hasher.update(format!("{}{pos}", piece.symbol()).as_bytes());
        }
        let [start, goal] =
            [layout.start(), layout.goal()].map(|end| size.index(end.unwrap_or_default()));
        let kind = level.kind.keyword().to_lowercase();
        format!("{kind}-{rows}x{cols}-{start}-{goal}-{:08x}", hasher.finalize())
    }
}
