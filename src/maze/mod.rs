//! Mazes: making them, finding a way through them, and walking them.

mod ends;
mod outline;
mod recipe;
mod search;
mod shape;
mod stopwatch;
mod styles;
mod walk;

pub use outline::Outline;
pub use recipe::{BadRecipe, Recipe};
pub use search::{Compass, End, Lesson, Mark, Method, Search, Trace, Visit};
pub use shape::Shape;
pub use stopwatch::Stopwatch;
pub use styles::Style;
pub use walk::{Footing, Outcome, Walk};

use crate::{
    grid::{Dir, Layout, Pos, Size, Tile},
    say,
    words::Phrase,
};

/// The most rows or columns of a maze.
pub const MAX_SIDE: u16 = 2048;

/// Walls and floor inside a closed border, with an entrance and an exit on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    /// In reading order, border included, so that no search has to test for an edge.
    floor: Vec<bool>,
    entrance: Pos,
    exit: Pos,
}

/// A tile that cannot be an entrance or an exit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum BadEnd {
    Outside(Pos, Size),
    Wall(Pos),
    OffShape(Pos),
}

impl BadEnd {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Outside(pos, size) => {
                say!(recipe_outside, pos = pos.to_string(), size = size.to_string())
            }
            Self::OffShape(pos) => say!(recipe_off_shape, pos = pos.to_string()),
            Self::Wall(pos) => say!(recipe_wall, pos = pos.to_string()),
        }
    }
}

impl Maze {
    /// All wall, for a style to carve.
    fn solid(size: Size, entrance: Pos, exit: Pos) -> Self {
        let floor = vec![false; Size::new(size.rows + 2, size.cols + 2).area()];
        Self { size, floor, entrance, exit }
    }

    /// `None` if the layout lacks a start or a goal, or is larger than [`MAX_SIDE`].
    pub fn from_layout(layout: &Layout) -> Option<Self> {
        let fits = layout.size().is_within(MAX_SIDE);
        let (entrance, exit) = layout.start().zip(layout.goal()).filter(|_| fits)?;
        Self::with_walls_of(layout, entrance, exit).ok()
    }

    /// For a layout that is within [`MAX_SIDE`], whatever ends it has.
    pub(crate) fn with_walls_of(layout: &Layout, entrance: Pos, exit: Pos) -> Result<Self, BadEnd> {
        let mut maze = Self::solid(layout.size(), entrance, exit);
        for row in 0..layout.size().rows {
            for (floor, solid) in maze.row_mut(row).iter_mut().zip(layout.row(row)) {
                *floor = !solid;
            }
        }
        maze.between(entrance, exit)
    }

    pub fn layout(&self) -> Layout {
        let mut solid = Vec::with_capacity(self.size.area());
        for row in 0..self.size.rows {
            solid.extend(self.row(row).iter().map(|floor| !floor));
        }
        let mut layout = Layout::from_solids(self.size, solid);
        layout.set(self.exit, Tile::Goal);
        layout.set(self.entrance, Tile::Start);
        layout
    }

    /// The same walls between two other floor tiles, which may be one and the same.
    fn between(self, entrance: Pos, exit: Pos) -> Result<Self, BadEnd> {
        match [entrance, exit].into_iter().find(|&pos| !self.is_floor(pos)) {
            Some(pos) if self.size.contains(pos) => Err(BadEnd::Wall(pos)),
            Some(pos) => Err(BadEnd::Outside(pos, self.size)),
            None => Ok(Self { entrance, exit, ..self }),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn entrance(&self) -> Pos {
        self.entrance
    }

    pub fn exit(&self) -> Pos {
        self.exit
    }

    /// False outside the maze.
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.floor[self.index(pos)]
    }

    /// The directions in which a step from a tile meets floor.
    pub fn ways_from(&self, pos: Pos) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| self.is_floor(pos.step(dir)))
    }

    /// The steps from the entrance to the exit, if there is a way.
    pub fn route(&self, method: Method) -> Option<Vec<Dir>> {
        let mut search = Search::new(self, method);
        search.advance(usize::MAX, |_, _| {});
        search.route()
    }

    /// Whether each tile of a row is floor.
    pub fn row(&self, row: u16) -> &[bool] {
        &self.floor[self.index(Pos::new(row, 0))..][..self.size.cols.into()]
    }

    fn row_mut(&mut self, row: u16) -> &mut [bool] {
        let first = self.index(Pos::new(row, 0));
        &mut self.floor[first..][..self.size.cols.into()]
    }

    fn frame(&self) -> Frame {
        Frame::around(self.size)
    }

    fn index(&self, pos: Pos) -> usize {
        self.frame().index(pos)
    }
}

/// Arithmetic on indexes into a grid that is stored with a border one tile thick.
#[derive(Clone, Copy)]
struct Frame {
    stride: usize,
}

impl Frame {
    fn around(size: Size) -> Self {
        Self { stride: usize::from(size.cols) + 2 }
    }

    fn index(self, pos: Pos) -> usize {
        (usize::from(pos.row) + 1) * self.stride + usize::from(pos.col) + 1
    }

    fn pos(self, index: usize) -> Pos {
        // Never zero, but saying so lets the compiler drop a position that nobody looks at.
        let stride = self.stride.max(1);
        Pos::new((index / stride - 1) as u16, (index % stride - 1) as u16)
    }

    /// In the order of [`Dir::ALL`].
    #[inline(always)]
    fn neighbours(self, index: usize) -> [usize; 4] {
        [index + 1, index + self.stride, index - 1, index - self.stride]
    }

    /// What a step each way adds to an index, wrapping. A long walk is quicker with these at hand.
    fn strides(self) -> [usize; 4] {
        self.neighbours(self.stride).map(|next| next.wrapping_sub(self.stride))
    }
}
