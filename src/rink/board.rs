//! A position: what stands on each square.

use super::bits::{MAX_SIDE, Masks, Square, transpose};
use crate::grid::{Dir, Layout, Pos, Size, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    // Both hold every square that is not bare ice.
    rows: Masks,
    cols: Masks,
    /// By [`Square::index`]. Empty on a classic board.
    cells: Vec<Cell>,
    stone: Pos,
    goal: Pos,
}

/// What the masks do not tell about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// Ice, a block or the goal.
    Classic,
    Rock,
    Water,
    Snow,
    Red,
    RedOnSnow,
}

impl Board {
    /// `None` if the layout lacks a start or a goal, or is larger than [`MAX_SIDE`].
    pub fn from_layout(layout: &Layout) -> Option<Self> {
        let size = Some(layout.size()).filter(|size| size.is_within(MAX_SIDE))?;
        let mut blocks = [0; _];
        for block in layout.solids() {
            blocks[usize::from(block.row)] |= 1 << block.col;
        }
        let mut board = Self::from_masks(size, blocks, layout.start()?, layout.goal()?);
        layout.pieces().for_each(|(pos, piece)| board.set(pos, piece));
        Some(board)
    }

    /// From a mask of blocks for each row, in which bit 0 is the leftmost square.
    #[inline]
    pub(crate) fn from_masks(size: Size, mut rows: Masks, stone: Pos, goal: Pos) -> Self {
        rows[usize::from(goal.row)] |= 1 << goal.col;
        let mut board = Self { size, rows, cols: rows, cells: Vec::new(), stone, goal };
        transpose(&mut board.cols, size.longest_side().into());
        board
    }

    /// A layout has one tile a square, so in mid-game it loses any snow that a stone lies on.
    pub fn layout(&self) -> Layout {
        let mut layout = Layout::open(self.size);
        self.pieces().for_each(|pos| layout.set(pos, self.tile(pos)));
        layout.set(self.stone, Tile::Start);
        layout.set(self.goal, Tile::Goal);
        layout
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn stone(&self) -> Pos {
        self.stone
    }

    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Whether it has only ever had ice and blocks.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.cells.is_empty()
    }

    /// What a square is, whatever stone lies on it.
    pub fn terrain(&self, pos: Pos) -> Tile {
        match self.cell(pos.into()) {
            _ if !self.is_stopper(pos) => Tile::Open,
            _ if pos == self.goal => Tile::Goal,
            Cell::Classic => Tile::Solid,
            Cell::Rock => Tile::Rock,
            Cell::Water => Tile::Water,
            Cell::Snow | Cell::RedOnSnow => Tile::Snow,
            Cell::Red => Tile::Open,
        }
    }

    /// A red stone, or else the terrain.
    pub(super) fn tile(&self, pos: Pos) -> Tile {
        let is_red = matches!(self.cell(pos.into()), Cell::Red | Cell::RedOnSnow);
        if is_red && self.size.contains(pos) { Tile::Red } else { self.terrain(pos) }
    }

    pub fn reds(&self) -> impl Iterator<Item = Pos> {
        self.occupied().filter(|&pos| self.tile(pos) == Tile::Red)
    }

    pub fn is_block(&self, pos: Pos) -> bool {
        self.is_stopper(pos) && pos != self.goal && self.cell(pos.into()) == Cell::Classic
    }

    pub fn blocks(&self) -> impl Iterator<Item = Pos> {
        self.occupied().filter(|&pos| self.is_block(pos))
    }

    /// The squares of the blocks, rocks, water, snow and red stones.
    pub(super) fn pieces(&self) -> impl Iterator<Item = Pos> {
        self.occupied().filter(|&pos| pos != self.goal)
    }

    fn occupied(&self) -> impl Iterator<Item = Pos> {
        (0..).zip(self.stoppers()).flat_map(|(row, &mask)| {
            let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
            let cols = rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
            cols.map(move |col| Pos::new(row, col as u16))
        })
    }

    fn is_stopper(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.rows[usize::from(pos.row)] >> pos.col & 1 == 1
    }

    /// For each row, the squares that are not bare ice.
    pub(super) fn stoppers(&self) -> &[u64] {
        &self.rows[..self.size.rows.into()]
    }

    /// The same for the row or column that a stone goes along.
    #[inline(always)]
    pub(super) fn line(&self, through: Square, dir: Dir) -> u64 {
        if dir.is_horizontal() { self.rows[through.row()] } else { self.cols[through.col()] }
    }

    #[inline(always)]
    pub(super) fn cell(&self, square: Square) -> Cell {
        self.cells.get(square.index()).copied().unwrap_or(Cell::Classic)
    }

    pub(super) fn move_stone(&mut self, to: Pos) {
        self.stone = to;
    }

    /// Moves the goal to a square of ice.
    pub(super) fn move_goal(&mut self, to: Pos) {
        self.toggle(self.goal);
        self.toggle(to);
        self.goal = to;
    }

    /// Puts ice, a block or another piece on any square but the goal.
    pub(super) fn set(&mut self, pos: Pos, tile: Tile) {
        if self.is_stopper(pos) == (tile == Tile::Open) {
            self.toggle(pos);
        }
        if !tile.is_classic() {
            self.cells.resize(usize::from(self.size.rows) * Square::ROW, Cell::Classic);
        }
        if let Some(cell) = self.cells.get_mut(Square::from(pos).index()) {
            *cell = match tile {
                Tile::Rock => Cell::Rock,
                Tile::Water => Cell::Water,
                Tile::Snow => Cell::Snow,
                Tile::Red => Cell::Red,
                Tile::Open | Tile::Solid | Tile::Start | Tile::Goal => Cell::Classic,
            };
        }
    }

    /// Turns ice into a block, or a block into ice.
    #[inline(always)]
    pub(super) fn toggle(&mut self, square: impl Into<Square>) {
        let square = square.into();
        self.rows[square.row()] ^= 1 << square.col();
        self.cols[square.col()] ^= 1 << square.row();
    }

    /// Puts a red stone on ice, snow or the goal, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle_red(&mut self, pos: Pos) {
        let cell = &mut self.cells[Square::from(pos).index()];
        *cell = match *cell {
            Cell::Snow => Cell::RedOnSnow,
            Cell::RedOnSnow => Cell::Snow,
            Cell::Red => Cell::Classic,
            _ => Cell::Red,
        };
        if matches!(cell, Cell::Classic | Cell::Red) && pos != self.goal {
            self.toggle(pos);
        }
    }
}

/// A board written in a test.
#[cfg(test)]
pub(super) fn board(art: &str) -> Board {
    Board::from_layout(&Layout::from_art(art)).unwrap()
}
