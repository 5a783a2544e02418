//! The styles of maze, a file each. Tests pin seeds to mazes: a change here must keep them.

mod braided;
mod branching;
mod lattice;
mod scatter;
mod uniform;
mod winding;

use super::{Maze, ends};
use crate::dice::Dice;
use lattice::Lattice;
use serde::{Deserialize, Serialize};

/// Share codes hold a style's place in this list, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
pub enum Style {
    /// Each tile is a wall with chance one half
    Scatter,
    /// Long corridors, and one way through
    #[default]
    Winding,
    /// Many short dead ends, and one way through
    Branching,
    /// Any tree is as likely as any other
    Uniform,
    /// Loops, and hardly any dead ends
    Braided,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Scatter, Self::Winding, Self::Branching, Self::Uniform, Self::Braided];

    pub fn title(self) -> String {
        format!("{self:?}")
    }

    /// One line about it, the same as in the command line's help.
    pub fn summary(self) -> String {
        let value = clap::ValueEnum::to_possible_value(&self);
        value.and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
    }

    /// Whether its floor is a tree: one route, and only one, between any two tiles.
    pub fn is_perfect(self) -> bool {
        matches!(self, Self::Winding | Self::Branching | Self::Uniform)
    }

    pub(super) fn carve(self, maze: &mut Maze, dice: &mut Dice) {
        let link = match self {
            Self::Scatter => return scatter::carve(maze, dice),
            Self::Winding => winding::link,
            Self::Branching => branching::link,
            Self::Uniform => uniform::link,
            Self::Braided => braided::link,
        };
        let mut lattice = Lattice::within(maze.size);
        link(&mut lattice, dice);
        lattice.draw(maze, dice);
        if ends::dig_out(maze) && self.is_perfect() {
            ends::restore_tree(maze);
        }
    }
}
