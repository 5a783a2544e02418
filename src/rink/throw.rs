//! What can be said of a throw.

use crate::grid::{Dir, Pos};

/// What a throw does, all stones taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// A block, a rock or a red stone touches the stone, so nothing moves and no throw is spent.
    Refused {
        block: Pos,
    },
    /// The stone comes to rest, and it or a red stone breaks a block.
    Hit {
        stop: Pos,
        block: Pos,
    },
    /// The stone comes to rest, and nothing breaks.
    Stopped {
        stop: Pos,
    },
    Won,
    Fell,
    Drowned,
    /// The stone comes to rest, but a red one enters the goal.
    RedScored {
        stop: Pos,
    },
}

impl Throw {
    /// Where the next throw would be from, if this one is allowed and the game goes on.
    #[inline(always)]
    pub fn rest(self) -> Option<Pos> {
        match self {
            Self::Hit { stop, .. } | Self::Stopped { stop } => Some(stop),
            _ => None,
        }
    }
}

/// A throw together with where it began and ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Pos,
    pub dir: Dir,
    /// The last square of the board that the stone is on.
    pub to: Pos,
    pub throw: Throw,
}

impl Slide {
    /// The squares that the stone enters.
    pub fn squares(self) -> impl Iterator<Item = Pos> {
        self.from.ray(self.dir).take(self.from.distance(self.to).into())
    }

    /// The block that breaks, by whichever stone.
    pub fn broken(self) -> Option<Pos> {
        match self.throw {
            Throw::Hit { block, .. } => Some(block),
            _ => None,
        }
    }
}

/// What one stone does in a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub from: Pos,
    /// The last square of the board that the stone is on.
    pub to: Pos,
    pub halt: Halt,
}

/// What ends a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The block on this square, which breaks.
    Block(Pos),
    Rock,
    Snow,
    /// A red stone, which rolls next.
    Strike,
    Water,
    Edge,
    Goal,
}

impl Roll {
    /// Whether the stone stops short of what it meets, and not in or on it.
    #[inline(always)]
    pub(super) fn is_stopped_short(self) -> bool {
        matches!(self.halt, Halt::Block(_) | Halt::Rock | Halt::Strike)
    }

    /// The square of what the stone meets, having gone that way. The edge has none.
    pub fn met(self, dir: Dir) -> Option<Pos> {
        match self.halt {
            Halt::Edge => None,
            _ if self.is_stopped_short() => Some(self.to.step(dir)),
            _ => Some(self.to),
        }
    }

    /// Whether the stone is on the board afterwards.
    #[inline(always)]
    pub fn stays(self) -> bool {
        !matches!(self.halt, Halt::Water | Halt::Edge)
    }
}
