//! A level that someone has handed over, in whatever form.

use super::{Code, Document, Flaw, Kind, Level, Playable, Problem, Refusal};
use crate::{grid::Pos, maze::Maze, say};

/// A level, and the means to point at its flaws.
pub enum Given {
    Ron(Document),
    /// One of the levels in a pack's file.
    Packed {
        origin: String,
        part: Document,
    },
    Other {
        origin: String,
        form: Form,
        level: Level,
    },
}

/// What a level was written as, if not as RON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// The code is kept, as a level does not know the seed that it came from.
    Code(Code),
    /// Tiles that can be read only as the kind that they were.
    Tiles,
    /// A part of a pack, with its own name.
    Bundled,
    /// Bare rows, which do not say what kind of level they are.
    Rows,
}

/// The entrance and exit that were asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends {
    pub from: Option<Pos>,
    pub to: Option<Pos>,
}

impl Ends {
    pub fn are_chosen(self) -> bool {
        self != Self::default()
    }
}

impl Given {
    pub fn level(&self) -> &Level {
        match self {
            Self::Ron(document) | Self::Packed { part: document, .. } => &document.level,
            Self::Other { level, .. } => level,
        }
    }

    /// Where it came from. The third of several levels in a file is `FILE#3`.
    pub fn origin(&self) -> &str {
        match self {
            Self::Ron(document) => &document.source.origin,
            Self::Packed { origin, .. } | Self::Other { origin, .. } => origin,
        }
    }

    pub fn code(&self) -> Option<&Code> {
        match self {
            Self::Other { form: Form::Code(code), .. } => Some(code),
            _ => None,
        }
    }

    /// Whether its form has a place for a name.
    pub fn is_named(&self) -> bool {
        matches!(self, Self::Ron(_) | Self::Packed { .. } | Self::Other { form: Form::Bundled, .. })
    }

    pub fn is_bare_rows(&self) -> bool {
        matches!(self, Self::Other { form: Form::Rows, .. })
    }

    /// For a pack whose text nobody has seen, in which a level is known by its number, not its line.
    pub fn without_place(self) -> Self {
        match self {
            Self::Packed { origin, part } => {
                Self::Other { origin, form: Form::Bundled, level: part.level }
            }
            other => other,
        }
    }

    pub fn prove(&self) -> Result<Playable, Refusal> {
        self.level().prove().map_err(|flaw| self.refuse(&flaw))
    }

    pub fn refuse(&self, flaw: &Flaw) -> Refusal {
        if let Self::Ron(document) | Self::Packed { part: document, .. } = self {
            return document.refuse(flaw);
        }
        let level = self.level();
        let may_be_maze =
            self.is_bare_rows() && level.kind == Kind::Curling && level.layout.is_classic();
        let help = match flaw {
            Flaw::Unwinnable(_) if may_be_maze => say!(rows_as_maze_help),
            _ => flaw.help(),
        };
        Refusal::new(self.origin(), [Problem::new(flaw.phrase()).help(help)])
    }

    /// The maze between other ends, which may be one tile. Bare rows that lack an end take a
    /// corner. `None` if this is no maze, or there is nothing to change.
    pub fn maze_between(&self, ends: Ends) -> Result<Option<Maze>, Refusal> {
        let Level { kind, layout, .. } = self.level();
        let corner = |pos| self.is_bare_rows().then_some(pos);
        let from = ends.from.or(layout.start()).or(corner(Pos::default()));
        let to = ends.to.or(layout.goal()).or(corner(layout.size().last()));
        let is_changed = *kind == Kind::Maze && (from, to) != (layout.start(), layout.goal());
        let Some((from, to)) = from.zip(to).filter(|_| is_changed) else { return Ok(None) };
        Maze::with_walls_of(layout, from, to).map(Some).map_err(|bad| {
            Refusal::new(self.origin(), [Problem::new(bad.phrase()).help(say!(ends_help))])
        })
    }

    /// With a maze's ends moved as [`Given::maze_between`] moves them. They must differ.
    pub fn between(self, ends: Ends) -> Result<Self, Refusal> {
        let Some(maze) = self.maze_between(ends)? else { return Ok(self) };
        let origin = self.origin().to_owned();
        if maze.entrance() == maze.exit() {
            let problem = Problem::new(say!(recipe_same_ends, pos = maze.exit().to_string()))
                .help(say!(ends_help));
            return Err(Refusal::new(origin, [problem]));
        }
        let level = Level { layout: maze.layout(), ..self.level().clone() };
        Ok(Self::Other { origin, form: Form::Tiles, level })
    }
}
