//! The tiles that a maze with a shape may use.

use super::{BadEnd, BadRecipe, Maze, Style, recipe::checked_ends};
use crate::{
    dice::Dice,
    grid::{Dir, Patches, Pos, Size},
};

/// A region in one piece, whose edge follows the corridors, so that every style can fill it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    size: Size,
    /// In reading order.
    inside: Vec<bool>,
}

impl Outline {
    /// The region within the tiles that a shape `covers`. `None` if that is too thin for a maze.
    pub fn trace(size: Size, covers: impl Fn(Pos) -> bool) -> Option<Self> {
        let covered = Self { size, inside: size.squares().map(covers).collect() };
        // Corridors meet on every other tile. Two such cells must not face each other over a gap.
        let lattice = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2));
        let is_cell = |cell: Pos| {
            let tile = Pos::new(2 * cell.row, 2 * cell.col);
            let faces_gap = |dir| {
                !covered.contains(tile.step(dir)) && covered.contains(tile.step(dir).step(dir))
            };
            covered.contains(tile) && !faces_gap(Dir::Right) && !faces_gap(Dir::Down)
        };
        let patches = Patches::of(lattice, is_cell);
        let (largest, cells) = patches.largest()?;
        let is_kept = |row, col| patches.at(Pos::new(row, col)) == Some(largest);
        let is_inside = |pos @ Pos { row, col }| {
            let among_cells = [row / 2, row.div_ceil(2)]
                .iter()
                .all(|&row| is_kept(row, col / 2) && is_kept(row, col.div_ceil(2)));
            among_cells && covered.contains(pos)
        };
        let outline = Self { size, inside: size.squares().map(is_inside).collect() };
        // The tip of a point may break off, but no more. Without posts to go round, there would be
        // no choice of way.
        let posts = outline.tiles().filter(|pos| pos.row & pos.col & 1 == 1).count();
        let is_whole = 20 * cells >= 19 * patches.areas().iter().sum::<usize>();
        (is_whole && posts >= 4.max(cells / 8)).then_some(outline)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a tile may be floor. All others are wall.
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.inside[self.size.index(pos)]
    }

    /// Whether a tile lies beyond even the wall that runs round the shape, and need not be drawn.
    pub fn is_beyond(&self, pos: Pos) -> bool {
        let column = [pos.step(Dir::Up), pos, pos.step(Dir::Down)];
        let mut around =
            column.into_iter().flat_map(|pos| [pos.step(Dir::Left), pos, pos.step(Dir::Right)]);
        !around.any(|pos| self.contains(pos))
    }

    /// A maze inside it, between two [`Self::ends`].
    pub fn maze(&self, style: Style, seed: u64, [entrance, exit]: [Pos; 2]) -> Maze {
        let mut maze = Maze::solid(self.size, entrance, exit);
        style.carve(&mut maze, Some(self), &mut Dice::new(seed));
        maze
    }

    /// The entrance and the exit. Those that are not chosen lie far apart on the rim.
    pub fn ends(&self, entrance: Option<Pos>, exit: Option<Pos>) -> Result<[Pos; 2], BadRecipe> {
        let ends = match (entrance, exit) {
            (Some(entrance), Some(exit)) => [entrance, exit],
            (Some(entrance), None) => [entrance, self.farthest_from(entrance)],
            (None, Some(exit)) => [self.farthest_from(exit), exit],
            (None, None) => {
                let one = self.farthest_from(Pos::default());
                let other = self.farthest_from(one);
                [one.min(other), one.max(other)]
            }
        };
        match checked_ends(self.size, ends)?.into_iter().find(|&pos| !self.contains(pos)) {
            Some(pos) => Err(BadRecipe::End(BadEnd::OffShape(pos))),
            None => Ok(ends),
        }
    }

    /// As the crow flies, which makes it a corner of the outer rim.
    fn farthest_from(&self, from: Pos) -> Pos {
        let squared = |a: u16, b: u16| u64::from(a.abs_diff(b)).pow(2);
        let distance = |pos: &Pos| squared(pos.row, from.row) + squared(pos.col, from.col);
        self.tiles().max_by_key(distance).unwrap_or(from)
    }

    fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.size.squares().zip(&self.inside).filter_map(|(pos, inside)| inside.then_some(pos))
    }
}
