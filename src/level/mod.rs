//! Levels as people write, share and edit them.

mod bundle;
mod code;
pub mod contest;
mod draft;
mod explain;
mod fields;
mod files;
mod find;
mod findings;
mod gather;
mod given;
mod letters;
mod namer;
mod outline;
mod pack;
mod pack_code;
mod parcel;
mod patch;
mod problem;
mod read;
mod review;
mod revise;
mod rows;
mod seal;
mod squares;
mod title;
mod varint;
mod write;

pub use bundle::Bundle;
pub use code::{BadCode, Code};
pub use draft::Draft;
pub use files::{by_name, is_hidden, is_level_file, level_files, numbered_file, padded, slug};
pub use find::Coded;
pub use gather::Gathered;
pub use given::{Ends, Form, Given};
pub use namer::Namer;
pub use pack::{Pack, PackEntry, built_in_levels};
pub use parcel::Parcel;
pub use problem::{Excerpt, Place, Problem, Refusal};
pub use read::{Document, MAX_FILE_BYTES, Source};
pub use review::{Profile, Relation, Remark, Review};
pub use title::{TITLE_FILE, Title};

use crate::{
    grid::{Dir, Layout, Moves, Tile},
    maze::{self, Maze, Method, Recipe},
    rink::{self, Board, Shortfall},
    say,
    words::Phrase,
};

/// The names of levels whose form holds none. A contest board's is followed by its number.
pub const SHARED_NAME: &str = "Shared level";
const BOARD_NAME: &str = "Board";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Curling,
    Maze,
}

impl Kind {
    pub fn title(self) -> Phrase {
        match self {
            Self::Curling => say!(curling),
            Self::Maze => say!(maze),
        }
    }

    pub fn tile_name(self, tile: Tile) -> Phrase {
        match (tile, self) {
            (Tile::Start, _) => say!(tool_start),
            (Tile::Goal, _) => say!(tool_goal),
            (Tile::Solid, Self::Curling) => say!(tool_block),
            (Tile::Solid, Self::Maze) => say!(tool_wall),
            (Tile::Open, Self::Curling) => say!(tool_ice),
            (Tile::Open, Self::Maze) => say!(tool_floor),
            (Tile::Rock, _) => say!(tool_rock),
            (Tile::Water, _) => say!(tool_water),
            (Tile::Snow, _) => say!(tool_snow),
            (Tile::Red, _) => say!(tool_red),
        }
    }

    /// The word that a file of this kind begins with.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Curling => "Curling",
            Self::Maze => "Maze",
        }
    }

    pub fn max_side(self) -> u16 {
        match self {
            Self::Curling => rink::MAX_SIDE,
            Self::Maze => maze::MAX_SIDE,
        }
    }
}

/// What a level file says. It may be unfinished; [`Level::prove`] tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub kind: Kind,
    pub name: String,
    /// Empty if there is none, as is `note`.
    pub author: String,
    pub note: String,
    /// The author's claim.
    pub par: Option<usize>,
    pub layout: Layout,
}

/// Why a well-formed level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Flaw {
    NoStart,
    NoGoal,
    TooLarge(u16),
    Unwinnable(Shortfall),
    NoRoute,
    PiecesInMaze,
    WrongPar { claimed: usize, solution: Vec<Dir> },
}

impl Flaw {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoStart => say!(flaw_no_start),
            Self::NoGoal => say!(flaw_no_goal),
            Self::TooLarge(side) => say!(flaw_too_large, side = *side),
            Self::Unwinnable(shortfall) => shortfall.phrase(),
            Self::NoRoute => say!(flaw_no_route),
            Self::PiecesInMaze => say!(flaw_pieces_in_maze),
            Self::WrongPar { claimed, solution } => say!(
                flaw_wrong_par,
                par = solution.len(),
                moves = Moves(solution).to_string(),
                claimed = claimed.to_string(),
            ),
        }
    }

    /// What to do about it.
    fn help(&self) -> Phrase {
        match self {
            Self::NoStart => say!(flaw_no_start_help),
            Self::NoGoal => say!(flaw_no_goal_help),
            Self::WrongPar { solution, .. } => say!(flaw_wrong_par_help, par = solution.len()),
            Self::Unwinnable(Shortfall::TooLong(_)) => say!(flaw_too_long_help),
            _ => say!(flaw_help),
        }
    }
}

impl Level {
    pub fn new(kind: Kind, name: impl Into<String>, layout: Layout) -> Self {
        Self {
            kind,
            name: name.into(),
            author: String::new(),
            note: String::new(),
            par: None,
            layout,
        }
    }

    pub fn from_recipe(recipe: Recipe) -> Self {
        Self::new(Kind::Maze, recipe.title(), recipe.generate().layout())
    }

    /// The level under its rules, whether or not it can be finished.
    pub fn puzzle(&self) -> Result<Puzzle, Flaw> {
        self.layout.start().ok_or(Flaw::NoStart)?;
        self.layout.goal().ok_or(Flaw::NoGoal)?;
        let puzzle = match self.kind {
            Kind::Curling => Board::from_layout(&self.layout).map(Box::new).map(Puzzle::Curling),
            Kind::Maze if !self.layout.is_classic() => return Err(Flaw::PiecesInMaze),
            Kind::Maze => Maze::from_layout(&self.layout).map(Puzzle::Maze),
        };
        puzzle.ok_or(Flaw::TooLarge(self.kind.max_side()))
    }

    /// A shortest solution, whatever par it claims.
    pub fn solve(&self) -> Result<Vec<Dir>, Flaw> {
        self.puzzle()?.solve(Method::Shortest)
    }

    /// For its author to try, be it winnable or not. If it is not, its solution is empty.
    pub fn on_trial(&self) -> Result<Playable, Flaw> {
        let puzzle = self.puzzle()?;
        let solution = puzzle.solve(Method::Shortest).unwrap_or_default();
        Ok(Playable { level: self.clone(), puzzle, solution })
    }

    /// Solves the level and checks its claims.
    pub fn prove(&self) -> Result<Playable, Flaw> {
        let puzzle = self.puzzle()?;
        let solution = puzzle.solve(Method::Shortest)?;
        match self.par {
            Some(claimed) if claimed != solution.len() => Err(Flaw::WrongPar { claimed, solution }),
            _ => Ok(Playable { level: self.clone(), puzzle, solution }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Curling(Box<Board>),
    Maze(Maze),
}

impl Puzzle {
    /// The throws or steps that finish it. Only mazes have a choice of method.
    pub fn solve(&self, method: Method) -> Result<Vec<Dir>, Flaw> {
        match self {
            Self::Curling(board) => rink::prove(board).map_err(Flaw::Unwinnable),
            Self::Maze(maze) => maze.route(method).ok_or(Flaw::NoRoute),
        }
    }
}

/// A level that the solver has finished. The game accepts nothing else, but [`Level::on_trial`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playable {
    level: Level,
    puzzle: Puzzle,
    solution: Vec<Dir>,
}

impl Playable {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A shortest one, so its length is par.
    pub fn solution(&self) -> &[Dir] {
        &self.solution
    }
}
