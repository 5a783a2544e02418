//! The styles of maze, a file each. Tests pin seeds to mazes: a change here must keep them.

mod braided;
mod branching;
mod lattice;
mod scatter;
mod uniform;
mod winding;

use super::{Maze, Outline, ends};
use crate::{dice::Dice, say, words::Phrase};
use lattice::Lattice;
use serde::{Deserialize, Serialize};

/// Share codes hold a style's place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Style {
    Scatter,
    #[default]
    Winding,
    Branching,
    Uniform,
    Braided,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Scatter, Self::Winding, Self::Branching, Self::Uniform, Self::Braided];

    /// What the command line and saved records call it, whatever the screen does.
    pub fn id(self) -> &'static str {
        match self {
            Self::Scatter => "scatter",
            Self::Winding => "winding",
            Self::Branching => "branching",
            Self::Uniform => "uniform",
            Self::Braided => "braided",
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Scatter => say!(style_scatter),
            Self::Winding => say!(style_winding),
            Self::Branching => say!(style_branching),
            Self::Uniform => say!(style_uniform),
            Self::Braided => say!(style_braided),
        }
    }

    pub fn summary(self) -> Phrase {
        match self {
            Self::Scatter => say!(about_scatter),
            Self::Winding => say!(about_winding),
            Self::Branching => say!(about_branching),
            Self::Uniform => say!(about_uniform),
            Self::Braided => say!(about_braided),
        }
    }

    /// Whether its floor is a tree: one route, and only one, between any two tiles.
    pub fn is_perfect(self) -> bool {
        matches!(self, Self::Winding | Self::Branching | Self::Uniform)
    }

    pub(super) fn carve(self, maze: &mut Maze, outline: Option<&Outline>, dice: &mut Dice) {
        let link = match self {
            Self::Scatter => return scatter::carve(maze, outline, dice),
            Self::Winding => winding::link,
            Self::Branching => branching::link,
            Self::Uniform => uniform::link,
            Self::Braided => braided::link,
        };
        let mut lattice = Lattice::within(maze.size, outline);
        link(&mut lattice, dice);
        lattice.draw(maze, dice);
        if ends::dig_out(maze) && self.is_perfect() {
            ends::restore_tree(maze, outline);
        }
    }
}
