//! A grid of tiles with no rules attached, and the ways to reshape one.

use super::{Dir, Pos, Size};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub enum Tile {
    /// Ice, or a maze's floor.
    Open,
    /// A block, or a maze's wall.
    Solid,
    Start,
    Goal,
}

impl Tile {
    pub fn symbol(self) -> char {
        ['.', '#', 'S', 'G'][self as usize]
    }

    /// The tile in the contest's format.
    pub fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '0' => Some(Self::Open),
            '#' | '1' => Some(Self::Solid),
            'S' | 's' | '2' => Some(Self::Start),
            'G' | 'g' | '3' => Some(Self::Goal),
            _ => None,
        }
    }
}

/// What a level looks like. It has at most one start and one goal; a draft may lack either.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Layout {
    size: Size,
    solid: Vec<bool>,
    start: Option<Pos>,
    goal: Option<Pos>,
}

impl Layout {
    /// All ice.
    pub fn open(size: Size) -> Self {
        Self::from_solids(size, vec![false; size.area()])
    }

    /// From whether each square is solid, in reading order.
    pub fn from_solids(size: Size, solid: Vec<bool>) -> Self {
        assert_eq!(solid.len(), size.area());
        Self { size, solid, start: None, goal: None }
    }

    /// From rows written in source code, split by white space. Files go through [`crate::level`].
    ///
    /// # Panics
    /// If the rows differ in length or hold something that is not a tile.
    pub fn from_art(art: &str) -> Self {
        let rows: Vec<&str> = art.split_whitespace().collect();
        let size = Size::new(rows.len() as u16, rows[0].len() as u16);
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        let mut layout = Self::open(size);
        for (pos, symbol) in size.squares().zip(rows.concat().chars()) {
            layout.set(pos, Tile::from_symbol(symbol).expect("a tile"));
        }
        layout
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    pub fn goal(&self) -> Option<Pos> {
        self.goal
    }

    /// Whether each square of a row is solid.
    pub fn row(&self, row: u16) -> &[bool] {
        &self.solid[self.size.index(Pos::new(row, 0))..][..self.size.cols.into()]
    }

    pub fn solids(&self) -> impl Iterator<Item = Pos> {
        (self.size.squares().zip(&self.solid)).filter_map(|(pos, &solid)| solid.then_some(pos))
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        match self.solid[self.size.index(pos)] {
            true => Tile::Solid,
            false if self.start == Some(pos) => Tile::Start,
            false if self.goal == Some(pos) => Tile::Goal,
            false => Tile::Open,
        }
    }

    /// Replaces what is on a square. A start or a goal moves from where it was.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.solid[self.size.index(pos)] = tile == Tile::Solid;
        for (marker, its_tile) in [(&mut self.start, Tile::Start), (&mut self.goal, Tile::Goal)] {
            if tile == its_tile {
                *marker = Some(pos);
            } else if *marker == Some(pos) {
                *marker = None;
            }
        }
    }

    /// A row as it is written in a level file.
    pub fn row_text(&self, row: u16) -> String {
        (0..self.size.cols).map(|col| self.tile(Pos::new(row, col)).symbol()).collect()
    }

    /// Moves every tile to a grid of another size. Those that land outside it are dropped.
    fn rearranged(&self, size: Size, destination: impl Fn(Pos) -> Pos) -> Self {
        let landing = |pos| Some(destination(pos)).filter(|&to| size.contains(to));
        let mut solid = vec![false; size.area()];
        for row in 0..self.size.rows {
            // Ice is copied too, which is quicker than asking of each square what it holds.
            for (col, &is_solid) in (0..).zip(self.row(row)) {
                if let Some(to) = landing(Pos::new(row, col)) {
                    solid[size.index(to)] = is_solid;
                }
            }
        }
        Self { size, solid, start: self.start.and_then(landing), goal: self.goal.and_then(landing) }
    }

    /// The part of the given size whose top left square is `corner`, padded with ice.
    pub fn cropped(&self, corner: Pos, size: Size) -> Self {
        self.rearranged(size, |pos| {
            Pos::new(pos.row.wrapping_sub(corner.row), pos.col.wrapping_sub(corner.col))
        })
    }

    /// Everything moved one square. What leaves by one edge comes back by the other.
    pub fn shifted(&self, dir: Dir) -> Self {
        let Size { rows, cols } = self.size;
        self.rearranged(self.size, |pos| {
            let moved = Pos::new(pos.row + rows, pos.col + cols).step(dir);
            Pos::new(moved.row % rows, moved.col % cols)
        })
    }

    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let Size { rows, cols } = self.size;
        self.rearranged(Size::new(cols, rows), |pos| Pos::new(pos.col, rows - 1 - pos.row))
    }

    /// Mirrored left to right.
    pub fn flipped(&self) -> Self {
        self.rearranged(self.size, |pos| Pos::new(pos.row, self.size.cols - 1 - pos.col))
    }

    /// Without the outer rows and columns that hold only ice.
    pub fn trimmed(&self) -> Self {
        let used = || self.solids().chain(self.start).chain(self.goal);
        let corner = |pick: fn(u16, u16) -> u16| {
            used().reduce(|a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        match corner(u16::min).zip(corner(u16::max)) {
            Some((first, last)) => {
                self.cropped(first, Size::new(last.row - first.row + 1, last.col - first.col + 1))
            }
            None => self.clone(),
        }
    }

    /// The same value for layouts that differ only by rotation or reflection.
    pub fn canonical(&self) -> Self {
        let mirrors = |layout: Self| {
            let (last_row, size) = (layout.size.rows - 1, layout.size);
            let upturned = layout.rearranged(size, |pos| Pos::new(last_row - pos.row, pos.col));
            upturned.flipped().min(upturned).min(layout.flipped()).min(layout)
        };
        mirrors(self.rotated()).min(mirrors(self.clone()))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.size.rows).try_for_each(|row| writeln!(f, "{}", self.row_text(row)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reshaping_moves_every_kind_of_tile() {
        let layout = Layout::from_art("S#. ..G");
        assert_eq!(layout.rotated(), Layout::from_art(".S .# G."));
        assert_eq!(layout.flipped(), Layout::from_art(".#S G.."));
        assert_eq!(layout.shifted(Dir::Left), Layout::from_art("#.S .G."));
        assert_eq!(Layout::from_art(".... .S#. ..G.").trimmed(), Layout::from_art("S# .G"));
    }

    #[test]
    fn only_symmetric_layouts_share_a_canonical_form() {
        let layout = Layout::from_art("S#. ..G");
        for turned in std::iter::successors(Some(layout.clone()), |it| Some(it.rotated())).take(4) {
            assert_eq!(turned.canonical(), layout.canonical());
            assert_eq!(turned.flipped().canonical(), layout.canonical());
        }
        assert_ne!(layout.canonical(), Layout::from_art("G#. ..S").canonical());
    }

    #[test]
    fn a_start_moves_and_can_be_painted_over() {
        let mut layout = Layout::from_art("S.G");
        layout.set(Pos::new(0, 1), Tile::Start);
        layout.set(Pos::new(0, 2), Tile::Solid);
        assert_eq!(layout, Layout::from_art(".S#"));
    }
}
