//! What decides a generated maze.

use super::{BadEnd, MAX_SIDE, Maze, Outline, Shape, Style};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    say,
    words::Phrase,
};

/// The same recipe gives the same maze on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    shape: Shape,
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
    /// For its shape.
    TooSmall,
    End(BadEnd),
    SameEnds(Pos),
}

impl BadRecipe {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Size => say!(recipe_size, side = MAX_SIDE),
            Self::TooSmall => say!(recipe_too_small, side = Shape::MIN_SIDE),
            Self::End(end) => end.phrase(),
            Self::SameEnds(pos) => say!(recipe_same_ends, pos = pos.to_string()),
        }
    }
}

pub(super) fn checked_ends(size: Size, ends: [Pos; 2]) -> Result<[Pos; 2], BadRecipe> {
    match ends.into_iter().find(|&pos| !size.contains(pos)) {
        Some(pos) => Err(BadRecipe::End(BadEnd::Outside(pos, size))),
        None if ends[0] == ends[1] => Err(BadRecipe::SameEnds(ends[0])),
        None => Ok(ends),
    }
}

impl Recipe {
    /// A rectangle. Unless they are chosen, the entrance is the top left tile and the exit the
    /// bottom right.
    pub fn new(
        style: Style,
        size: Size,
        seed: u64,
        entrance: Option<Pos>,
        exit: Option<Pos>,
    ) -> Result<Self, BadRecipe> {
        Self::shaped(Shape::Rectangle, style, size, seed, entrance, exit)
    }

    /// In any shape but a rectangle, ends that are not chosen lie far apart on the rim.
    pub fn shaped(
        shape: Shape,
        style: Style,
        size: Size,
        seed: u64,
        entrance: Option<Pos>,
        exit: Option<Pos>,
    ) -> Result<Self, BadRecipe> {
        if !size.is_within(MAX_SIDE) {
            return Err(BadRecipe::Size);
        }
        let [entrance, exit] = if shape == Shape::Rectangle {
            checked_ends(size, [entrance.unwrap_or_default(), exit.unwrap_or(size.last())])?
        } else {
            shape.outline(size).ok_or(BadRecipe::TooSmall)?.ends(entrance, exit)?
        };
        Ok(Self { shape, style, size, seed, entrance, exit })
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    /// `None` for a rectangle. It is traced anew, so keep it.
    pub fn outline(self) -> Option<Outline> {
        self.shape.outline(self.size)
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

    /// Its style and size, in the player's language.
    pub fn name(self) -> Phrase {
        say!(maze_name, style = self.style.title(), size = self.size.to_string())
    }

    /// "Winding 21 x 31, seed 7", or "Winding heart 41 x 41, seed 7".
    pub fn title(self) -> String {
        let Self { style, size, seed, .. } = self;
        match self.shape {
            Shape::Rectangle => format!("{} {size}, seed {seed}", style.title()),
            shape => format!("{} {} {size}, seed {seed}", style.title(), shape.id()),
        }
    }

    pub fn generate(self) -> Maze {
        let mut maze = Maze::solid(self.size, self.entrance, self.exit);
        self.style.carve(&mut maze, self.outline().as_ref(), &mut Dice::new(self.seed));
        maze
    }
}
