//! Positions, directions, sizes and tiles: what curling boards and mazes have in common.

mod layout;
mod patches;
mod tile;

pub use layout::Layout;
pub use patches::Patches;
pub use tile::Tile;

use crate::{say, words::Phrase};
use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

/// A way to throw or step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub enum Dir {
    Right,
    Down,
    Left,
    Up,
}

impl Dir {
    /// In the order that searches try them.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (i16, i16) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    pub fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter)
    }

    pub fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }
}

/// Shows directions as letters: `RULULRR`.
pub struct Moves<'a>(pub &'a [Dir]);

impl fmt::Display for Moves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.iter().map(|dir| dir.letter()).collect::<String>())
    }
}

/// A square, counted from 0 at the top left. People read and type it as `ROW,COL`, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub row: u16,
    pub col: u16,
}

impl Pos {
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The next square. Past the top or left edge it wraps to one that no [`Size`] contains.
    pub fn step(self, dir: Dir) -> Self {
        let (rows, cols) = dir.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// The squares after this one in a direction, without end.
    pub fn ray(self, dir: Dir) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(dir)), move |pos| Some(pos.step(dir)))
    }

    /// This square, and the one reached by each step.
    pub fn along(self, steps: &[Dir]) -> impl Iterator<Item = Self> {
        let later = steps.iter().scan(self, |pos, &dir| {
            *pos = pos.step(dir);
            Some(*pos)
        });
        std::iter::once(self).chain(later)
    }

    /// The number of four-way steps to `other`.
    pub fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The way to `other`, if it is elsewhere in the same row or column.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Equal, Greater) => Some(Dir::Right),
            (Equal, Less) => Some(Dir::Left),
            (Greater, Equal) => Some(Dir::Down),
            (Less, Equal) => Some(Dir::Up),
            _ => None,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", u32::from(self.row) + 1, u32::from(self.col) + 1)
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct BadPos;

impl BadPos {
    pub fn phrase(&self) -> Phrase {
        say!(recipe_position)
    }
}

impl FromStr for Pos {
    type Err = BadPos;

    fn from_str(text: &str) -> Result<Self, BadPos> {
        let index = |number: &str| number.trim().parse::<u16>().ok()?.checked_sub(1);
        let (row, col) = text.split_once(',').ok_or(BadPos)?;
        Ok(Self::new(index(row).ok_or(BadPos)?, index(col).ok_or(BadPos)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    pub rows: u16,
    pub cols: u16,
}

impl Size {
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub fn longest_side(self) -> u16 {
        self.rows.max(self.cols)
    }

    /// Whether there is room for a start and a goal, and no side is longer than `max_side`.
    pub fn is_within(self, max_side: u16) -> bool {
        self.area() >= 2 && self.longest_side() <= max_side
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The bottom right square.
    pub fn last(self) -> Pos {
        Pos::new(self.rows.saturating_sub(1), self.cols.saturating_sub(1))
    }

    /// The last square on the way from `from` to the edge.
    #[inline]
    pub fn edge(self, from: Pos, dir: Dir) -> Pos {
        match dir {
            Dir::Right => Pos::new(from.row, self.last().col),
            Dir::Down => Pos::new(self.last().row, from.col),
            Dir::Left => Pos::new(from.row, 0),
            Dir::Up => Pos::new(0, from.col),
        }
    }

    /// Where a square comes in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.cols) + usize::from(pos.col)
    }

    /// The square that comes at `index` in reading order.
    pub fn pos(self, index: usize) -> Pos {
        let cols = usize::from(self.cols);
        Pos::new((index / cols) as u16, (index % cols) as u16)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_count_positions_from_one() {
        assert_eq!("3, 12".parse(), Ok(Pos::new(2, 11)));
        assert_eq!(Pos::new(2, 11).to_string(), "3,12");
        for bad in ["0,1", "1", "1,2,3", "-1,2", "70000,1", ""] {
            assert_eq!(bad.parse::<Pos>(), Err(BadPos), "{bad}");
        }
    }

    #[test]
    fn a_step_past_any_edge_leaves_the_grid() {
        for dir in Dir::ALL {
            assert!(!Size::new(1, 1).contains(Pos::default().step(dir)));
        }
    }
}
