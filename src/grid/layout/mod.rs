//! A grid of tiles with no rules attached.

mod reshape;

use super::{Pos, Size, Tile};
use std::{collections::BTreeMap, fmt};

/// What a level looks like. It has at most one start and one goal; a draft may lack either.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Layout {
    size: Size,
    solid: Vec<bool>,
    start: Option<Pos>,
    goal: Option<Pos>,
    /// Rock, water, snow and red stones, on squares that are not solid.
    pieces: BTreeMap<Pos, Tile>,
}

impl Layout {
    /// All ice.
    pub fn open(size: Size) -> Self {
        Self::from_solids(size, vec![false; size.area()])
    }

    /// From whether each square is solid, in reading order.
    pub fn from_solids(size: Size, solid: Vec<bool>) -> Self {
        assert_eq!(solid.len(), size.area());
        Self { size, solid, start: None, goal: None, pieces: BTreeMap::new() }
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

    /// Rock, water, snow and red stones, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.pieces.iter().map(|(&pos, &piece)| (pos, piece))
    }

    /// Whether it has only ice, blocks, a start and a goal.
    pub fn is_classic(&self) -> bool {
        self.pieces.is_empty()
    }

    /// With ice in place of rock, water, snow and red stones.
    pub fn without_pieces(&self) -> Self {
        Self { pieces: BTreeMap::new(), ..self.clone() }
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        match self.solid[self.size.index(pos)] {
            true => Tile::Solid,
            false if self.start == Some(pos) => Tile::Start,
            false if self.goal == Some(pos) => Tile::Goal,
            false => self.pieces.get(&pos).copied().unwrap_or(Tile::Open),
        }
    }

    /// Replaces what is on a square. A start or a goal moves from where it was.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.solid[self.size.index(pos)] = tile == Tile::Solid;
        match tile.is_classic() {
            true => self.pieces.remove(&pos),
            false => self.pieces.insert(pos, tile),
        };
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
    fn a_start_moves_and_can_be_painted_over() {
        let mut layout = Layout::from_art("S.G");
        layout.set(Pos::new(0, 1), Tile::Start);
        layout.set(Pos::new(0, 2), Tile::Solid);
        assert_eq!(layout, Layout::from_art(".S#"));
    }
}
