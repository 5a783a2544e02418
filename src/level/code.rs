//! The share code of one level, which is [sealed](super::seal).
//!
//! | Prefix | Contents |
//! |---|---|
//! | `curl1-`, `maze1-` | rows, columns, start, goal, then a bit for each square |
//! | `curl2-` | the same, with three bits for each [square](super::squares) |
//! | `seed1-` | rows, columns, entrance, exit, style, seed |
//! | `seed2-` | the same, then a shape other than a rectangle |
//!
//! A position is its place in reading order, and each number a [varint](super::varint).

use super::{
    Kind, Level, SHARED_NAME,
    pack_code::PACK,
    seal::{PREFIX_LENGTH, seal, unseal},
    squares::Width,
    varint::{put_number, take_number},
};
use crate::{
    grid::{Layout, Pos, Size, Tile},
    maze::{Recipe, Shape, Style},
    say,
    words::{Phrase, shortened},
};
use std::{fmt, str::FromStr};

/// The largest drawing that is shared as a code.
const MAX_SIDE: u16 = 64;
const CURLING: &str = "curl1-";
const WITH_PIECES: &str = "curl2-";
const DRAWN_MAZE: &str = "maze1-";
const RECIPE: &str = "seed1-";
const WITH_SHAPE: &str = "seed2-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(Contents);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Contents {
    Drawn { kind: Kind, layout: Layout, ends: [Pos; 2] },
    Generated(Recipe),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum BadCode {
    NotACode,
    Damaged,
    Newer,
    Unfinished,
    TooLarge,
    PiecesInMaze,
    PackTooLarge,
    /// A level of a pack, by its name, has no code.
    InPack(String, Box<BadCode>),
}

impl BadCode {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotACode => say!(code_not_a_code),
            Self::Damaged => say!(code_damaged),
            Self::Newer => say!(code_newer),
            Self::Unfinished => say!(code_unfinished),
            Self::TooLarge => say!(code_too_large, side = MAX_SIDE),
            Self::PiecesInMaze => say!(flaw_pieces_in_maze),
            Self::PackTooLarge => say!(code_pack_too_large),
            Self::InPack(name, bad) => {
                say!(code_in_pack, name = shortened(name, 40), cause = bad.phrase())
            }
        }
    }
}

impl Code {
    pub fn of(level: &Level) -> Result<Self, BadCode> {
        let Level { kind, layout, .. } = level;
        if !layout.size().is_within(MAX_SIDE) {
            return Err(BadCode::TooLarge);
        }
        if *kind == Kind::Maze && !layout.is_classic() {
            return Err(BadCode::PiecesInMaze);
        }
        let ends = layout.start().zip(layout.goal()).ok_or(BadCode::Unfinished)?.into();
        Ok(Self(Contents::Drawn { kind: *kind, layout: layout.clone(), ends }))
    }

    /// The recipe, if this is the code of a generated maze.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.0 {
            Contents::Generated(recipe) => Some(recipe),
            Contents::Drawn { .. } => None,
        }
    }

    pub fn level(&self) -> Level {
        match &self.0 {
            Contents::Drawn { kind, layout, .. } => Level::new(*kind, SHARED_NAME, layout.clone()),
            Contents::Generated(recipe) => Level::from_recipe(*recipe),
        }
    }
}

impl From<Recipe> for Code {
    fn from(recipe: Recipe) -> Self {
        Self(Contents::Generated(recipe))
    }
}

fn width(prefix: &str) -> Width {
    if prefix == WITH_PIECES { Width::WithPieces } else { Width::Classic }
}

impl Code {
    /// With its prefix.
    pub(super) fn contents(&self) -> (&'static str, Vec<u8>) {
        let (prefix, size, ends) = match &self.0 {
            Contents::Drawn { kind: Kind::Curling, layout, ends } => {
                (if layout.is_classic() { CURLING } else { WITH_PIECES }, layout.size(), *ends)
            }
            Contents::Drawn { kind: Kind::Maze, layout, ends } => {
                (DRAWN_MAZE, layout.size(), *ends)
            }
            Contents::Generated(recipe) => {
                let prefix = if recipe.shape() == Shape::Rectangle { RECIPE } else { WITH_SHAPE };
                (prefix, recipe.size(), recipe.ends())
            }
        };
        let mut bytes = Vec::new();
        let [start, goal] = ends.map(|pos| size.index(pos) as u64);
        for number in [size.rows.into(), size.cols.into(), start, goal] {
            put_number(&mut bytes, number);
        }
        match &self.0 {
            Contents::Drawn { layout, .. } => bytes.extend(width(prefix).pack(layout)),
            Contents::Generated(recipe) => {
                put_number(&mut bytes, recipe.style() as u64);
                put_number(&mut bytes, recipe.seed());
                if prefix == WITH_SHAPE {
                    put_number(&mut bytes, recipe.shape() as u64);
                }
            }
        }
        (prefix, bytes)
    }

    pub(super) fn from_contents(prefix: &str, contents: &[u8]) -> Result<Self, BadCode> {
        decode(kind_of(prefix)?, prefix, contents).unwrap_or(Err(BadCode::Damaged)).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (prefix, contents) = self.contents();
        f.write_str(&seal(prefix, &contents))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Ignores what mail and chat add: line breaks, quotes around it and a change of case.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let code: String = text.split_whitespace().collect();
        let code = code.trim_matches(['"', '\'', '`', '“', '”', '.']);
        let (head, body) = code.split_at_checked(PREFIX_LENGTH).ok_or(BadCode::NotACode)?;
        let prefix = head.to_ascii_lowercase();
        kind_of(&prefix)?;
        Self::from_contents(&prefix, &unseal(&prefix, body)?)
    }
}

/// `None` for a recipe.
fn kind_of(prefix: &str) -> Result<Option<Kind>, BadCode> {
    let is_known = |name: &[u8]| {
        [CURLING, DRAWN_MAZE, RECIPE, PACK].iter().any(|it| it.as_bytes()[..4] == *name)
    };
    match (prefix, prefix.as_bytes()) {
        (CURLING | WITH_PIECES, _) => Ok(Some(Kind::Curling)),
        (DRAWN_MAZE, _) => Ok(Some(Kind::Maze)),
        (RECIPE | WITH_SHAPE, _) => Ok(None),
        (_, [name @ .., b'2'..=b'9', b'-']) if is_known(name) => Err(BadCode::Newer),
        _ => Err(BadCode::NotACode),
    }
}

/// The contents of a drawing of some kind, or else of a recipe. `None` if they make no sense.
fn decode(kind: Option<Kind>, prefix: &str, mut bytes: &[u8]) -> Option<Result<Contents, BadCode>> {
    let mut side = || u16::try_from(take_number(&mut bytes)?).ok();
    let size = Size::new(side()?, side()?);
    let mut pos = || {
        take_number(&mut bytes)
            .filter(|&at| at < size.area() as u64)
            .map(|at| size.pos(at as usize))
    };
    let ends @ [start, goal] = [pos()?, pos()?];
    let Some(kind) = kind else {
        let style = Style::ALL.get(usize::try_from(take_number(&mut bytes)?).ok()?);
        let seed = take_number(&mut bytes)?;
        let shape = if prefix == WITH_SHAPE { take_number(&mut bytes)? } else { 0 };
        // The checksum is right, so whoever wrote this knew more styles or shapes.
        let Some((&style, &shape)) = style.zip(Shape::ALL.get(usize::try_from(shape).ok()?)) else {
            return Some(Err(BadCode::Newer));
        };
        let recipe = Recipe::shaped(shape, style, size, seed, Some(start), Some(goal));
        return recipe.ok().filter(|_| bytes.is_empty()).map(Contents::Generated).map(Ok);
    };
    let width = width(prefix);
    if !size.is_within(MAX_SIDE) || start == goal || bytes.len() != width.bytes_for(size) {
        return None;
    }
    let Some(mut layout) = width.unpack(size, bytes) else { return Some(Err(BadCode::Newer)) };
    layout.set(start, Tile::Start);
    layout.set(goal, Tile::Goal);
    Some(Ok(Contents::Drawn { kind, layout, ends }))
}
