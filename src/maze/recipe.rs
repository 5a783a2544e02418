//! The five things that decide a generated maze.

use super::{BadEnd, MAX_SIDE, Maze, Style};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    say,
    words::Phrase,
};

/// The same recipe gives the same maze on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    style: Style,
    size: Size,
    seed: u64,
    entrance: Pos,
    exit: Pos,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum BadRecipe {
    Size,
    End(BadEnd),
    SameEnds(Pos),
}

impl BadRecipe {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Size => say!(recipe_size, side = MAX_SIDE),
            Self::End(end) => end.phrase(),
            Self::SameEnds(pos) => say!(recipe_same_ends, pos = pos.to_string()),
        }
    }
}

impl Recipe {
    /// Unless they are chosen, the entrance is the top left tile and the exit the bottom right.
    pub fn new(
        style: Style,
        size: Size,
        seed: u64,
        entrance: Option<Pos>,
        exit: Option<Pos>,
    ) -> Result<Self, BadRecipe> {
        if !size.is_within(MAX_SIDE) {
            return Err(BadRecipe::Size);
        }
        let (entrance, exit) = (entrance.unwrap_or_default(), exit.unwrap_or(size.last()));
        match [entrance, exit].into_iter().find(|&pos| !size.contains(pos)) {
            Some(pos) => Err(BadRecipe::End(BadEnd::Outside(pos, size))),
            None if entrance == exit => Err(BadRecipe::SameEnds(exit)),
            None => Ok(Self { style, size, seed, entrance, exit }),
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn style(self) -> Style {
        self.style
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The entrance and the exit.
    pub fn ends(self) -> [Pos; 2] {
        [self.entrance, self.exit]
    }

    /// Whether it is entered at the top left and left at the bottom right.
    pub fn is_corner_to_corner(self) -> bool {
        self.ends() == [Pos::default(), self.size.last()]
    }

    /// "Winding 21 x 31, seed 7".
    pub fn title(self) -> String {
        format!("{} {}, seed {}", self.style.title(), self.size, self.seed)
    }

    pub fn generate(self) -> Maze {
        let mut maze = Maze::solid(self.size, self.entrance, self.exit);
        self.style.carve(&mut maze, &mut Dice::new(self.seed));
        maze
    }
}
