//! The board, and the one rule for a throw.

use super::bits::{MAX_SIDE, Masks, Square, transpose};
use crate::grid::{Dir, Layout, Pos, Size, Tile};

/// What a throw does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// The block touches the stone, so nothing moves and no throw is spent.
    Refused {
        block: Pos,
    },
    /// The stone stops before the block, which breaks.
    Hit {
        stop: Pos,
        block: Pos,
    },
    Won,
    Fell,
}

/// How far a throw gets.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The nearest block or goal, and the square before it. They mean nothing if the stone falls.
    pub stopper: Square,
    pub stop: Square,
    pub falls: bool,
    pub wins: bool,
    pub hits: bool,
}

/// A throw together with where it began and ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Pos,
    pub dir: Dir,
    /// The last square of the board that the stone is on.
    pub to: Pos,
    pub throw: Throw,
}

impl Slide {
    /// The squares that the stone enters.
    pub fn squares(self) -> impl Iterator<Item = Pos> {
        self.from.ray(self.dir).take(self.from.distance(self.to).into())
    }

    pub fn broken(self) -> Option<Pos> {
        match self.throw {
            Throw::Hit { block, .. } => Some(block),
            _ => None,
        }
    }
}

/// A position: the blocks still standing, the stone and the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    // Both hold whatever stops a stone: the blocks and the goal.
    rows: Masks,
    cols: Masks,
    stone: Pos,
    goal: Pos,
}

impl Board {
    /// `None` if the layout lacks a start or a goal, or is larger than [`MAX_SIDE`].
    pub fn from_layout(layout: &Layout) -> Option<Self> {
        let size = Some(layout.size()).filter(|size| size.is_within(MAX_SIDE))?;
        let mut blocks = [0; _];
        for block in layout.solids() {
            blocks[usize::from(block.row)] |= 1 << block.col;
        }
        Some(Self::from_masks(size, blocks, layout.start()?, layout.goal()?))
    }

    /// From a mask of blocks for each row, in which bit 0 is the leftmost square.
    #[inline]
    pub(crate) fn from_masks(size: Size, mut rows: Masks, stone: Pos, goal: Pos) -> Self {
        rows[usize::from(goal.row)] |= 1 << goal.col;
        let mut board = Self { size, rows, cols: rows, stone, goal };
        transpose(&mut board.cols, size.longest_side().into());
        board
    }

    pub fn layout(&self) -> Layout {
        let solid = self.size.squares().map(|pos| self.is_block(pos)).collect();
        let mut layout = Layout::from_solids(self.size, solid);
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

    pub fn is_block(&self, pos: Pos) -> bool {
        self.size.contains(pos)
            && pos != self.goal
            && self.rows[usize::from(pos.row)] >> pos.col & 1 == 1
    }

    pub fn blocks(&self) -> impl Iterator<Item = Pos> {
        self.size.squares().filter(|&pos| self.is_block(pos))
    }

    pub fn block_count(&self) -> usize {
        let stoppers: u32 = self.stoppers().iter().map(|row| row.count_ones()).sum();
        stoppers as usize - 1
    }

    /// For each row, the squares that stop a stone: its blocks and the goal.
    pub(super) fn stoppers(&self) -> &[u64] {
        &self.rows[..self.size.rows.into()]
    }

    /// Moves the goal to a square of ice.
    pub(super) fn move_goal(&mut self, to: Pos) {
        self.toggle(self.goal);
        self.toggle(to);
        self.goal = to;
    }

    /// Turns ice into a block, or a block into ice.
    #[inline(always)]
    pub(super) fn toggle(&mut self, square: impl Into<Square>) {
        let square = square.into();
        self.rows[square.row()] ^= 1 << square.col();
        self.cols[square.col()] ^= 1 << square.row();
    }

    /// What a throw would do if the stone stood at `from`.
    #[inline(always)]
    pub fn throw_from(&self, from: Pos, dir: Dir) -> Throw {
        match self.reach(from.into(), dir) {
            Reach { wins: true, .. } => Throw::Won,
            Reach { hits: true, stop, stopper, .. } => {
                Throw::Hit { stop: stop.into(), block: stopper.into() }
            }
            Reach { falls: true, .. } => Throw::Fell,
            Reach { stopper, .. } => Throw::Refused { block: stopper.into() },
        }
    }

    /// The rule itself. It has no branches, as the solver's time goes in mispredicting them.
    #[inline(always)]
    pub(super) fn reach(&self, from: Square, dir: Dir) -> Reach {
        let (line, at, stride) = match dir.is_horizontal() {
            true => (self.rows[from.row()], from.col(), 1),
            false => (self.cols[from.col()], from.row(), Square::ROW),
        };
        let forward = matches!(dir, Dir::Right | Dir::Down);
        let ahead = if forward { line >> at >> 1 } else { line << (63 - at) << 1 };
        let free = if forward { ahead.trailing_zeros() } else { ahead.leading_zeros() } as usize;
        let step = if forward { stride } else { stride.wrapping_neg() };
        let stop = from.offset(free.wrapping_mul(step));
        let stopper = stop.offset(step);
        let falls = ahead == 0;
        let wins = !falls & (stopper == self.goal.into());
        Reach { stopper, stop, falls, wins, hits: !falls & !wins & (free > 0) }
    }

    /// What a throw would do, and where the stone would get to.
    pub fn preview(&self, dir: Dir) -> Slide {
        let from = self.stone;
        let throw = self.throw_from(from, dir);
        let to = match throw {
            Throw::Refused { .. } => from,
            Throw::Hit { stop, .. } => stop,
            Throw::Won => self.goal,
            Throw::Fell => {
                from.ray(dir).take_while(|&pos| self.size.contains(pos)).last().unwrap_or(from)
            }
        };
        Slide { from, dir, to, throw }
    }

    /// Makes a throw. The stone is left on the last square that it was on.
    pub fn play(&mut self, dir: Dir) -> Slide {
        let slide = self.preview(dir);
        self.stone = slide.to;
        if let Some(block) = slide.broken() {
            self.toggle(block);
        }
        slide
    }

    /// What each of a series of throws does.
    pub fn replay(&self, throws: &[Dir]) -> Vec<Slide> {
        let mut board = self.clone();
        throws.iter().map(|&dir| board.play(dir)).collect()
    }

    /// The position after a series of throws.
    pub fn after(&self, throws: &[Dir]) -> Self {
        let mut board = self.clone();
        for &dir in throws {
            board.play(dir);
        }
        board
    }
}

/// A board written in a test.
#[cfg(test)]
pub(super) fn board(art: &str) -> Board {
    Board::from_layout(&Layout::from_art(art)).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_throw_ends_in_one_of_four_ways() {
        let board = board("..#.. ..... .#S.G .....");
        let throws = Dir::ALL.map(|dir| board.preview(dir).throw);
        let refused = Throw::Refused { block: Pos::new(2, 1) };
        let hit = Throw::Hit { stop: Pos::new(1, 2), block: Pos::new(0, 2) };
        assert_eq!(throws, [Throw::Won, Throw::Fell, refused, hit]);
    }

    #[test]
    fn a_hit_breaks_its_block_and_no_other() {
        assert_eq!(board("S.##G").after(&[Dir::Right]), board(".S.#G"));
    }
}
