//! The ghost of [`super::bound`], for a board with rock, water, snow or red stones.
//!
//! It passes through blocks and red stones at will, but rock, water and snow stop it as they stop
//! any stone. A red stone moves, so the ghost may stop before any square that one could get to.
//! Those squares are found by letting the red stones be ghosts too. Every real throw is then still
//! a ghost's throw, so the bound never overestimates.

use super::layers::{Layers, NEVER, Throws, slide_high, slide_low};
use crate::{
    grid::{Dir, Pos, Tile},
    rink::{bits::Masks, board::Board},
};

pub(super) struct Ghost(Layers);

impl Ghost {
    pub fn new(board: &Board) -> Self {
        let (terrain, mut layers) = (Terrain::of(board), Layers::EMPTY);
        layers.extend_to(NEVER / 2, board.size(), |last, next| terrain.spread(last, next));
        Self(layers)
    }

    /// The fewest throws that could win from a square.
    #[inline(always)]
    pub fn fewest(&self, stone: Pos) -> Throws {
        self.0.first_with(stone.into())
    }
}

struct Terrain {
    rows: usize,
    /// What a ghost slides over.
    open: Masks,
    snow: Masks,
    /// What a ghost may stop before.
    stoppers: Masks,
    goal: Masks,
}

impl Terrain {
    fn of(board: &Board) -> Self {
        let rows = board.stoppers().len();
        let mut terrain = Self { rows, open: [0; _], snow: [0; _], stoppers: [0; _], goal: [0; _] };
        let mut reds: Masks = [0; _];
        terrain.open[..rows].fill(u64::MAX >> (64 - board.size().cols));
        for pos in board.pieces().chain([board.goal()]) {
            let (row, bit) = (usize::from(pos.row), 1 << pos.col);
            let bit_if = |is_so: bool| if is_so { bit } else { 0 };
            let (ground, top) = (board.terrain(pos), board.tile(pos));
            terrain.open[row] ^= bit_if(!matches!(ground, Tile::Open | Tile::Solid));
            terrain.snow[row] |= bit_if(ground == Tile::Snow);
            terrain.goal[row] |= bit_if(ground == Tile::Goal);
            terrain.stoppers[row] |= bit_if(matches!(top, Tile::Solid | Tile::Rock | Tile::Red));
            reds[row] |= bit_if(top == Tile::Red);
        }
        while terrain.scatter(&mut reds) {}
        terrain
    }

    /// Adds the squares that one more strike could leave a red stone on. Says if there were any.
    fn scatter(&mut self, reds: &mut Masks) -> bool {
        let mut found: Masks = [0; _];
        for dir in Dir::ALL {
            let on_entering = |row, entered| found[row] |= entered & self.rests(row, dir);
            self.sweep(dir, |row| reds[row], on_entering);
        }
        let mut growth = 0;
        for row in 0..self.rows {
            growth |= found[row] & !reds[row];
            reds[row] |= found[row];
            self.stoppers[row] |= found[row];
        }
        growth != 0
    }

    /// Adds every square from which a throw ends on the goal or a marked square.
    fn spread(&self, last: &[u64], next: &mut [u64]) {
        for dir in Dir::ALL {
            let ends = |row: usize| last[row] & self.rests(row, dir) | self.goal[row];
            self.sweep(dir.opposite(), ends, |row, entered| next[row] |= entered);
        }
    }

    /// The squares of a row on which a ghost that goes this way may stop.
    #[inline(always)]
    fn rests(&self, row: usize, dir: Dir) -> u64 {
        let stoppers_in = |row: usize| self.stoppers.get(row).copied().unwrap_or(0);
        let before_stopper = match dir {
            Dir::Right => self.stoppers[row] >> 1,
            Dir::Left => self.stoppers[row] << 1,
            Dir::Down => stoppers_in(row + 1),
            Dir::Up => stoppers_in(row.wrapping_sub(1)),
        };
        before_stopper & self.open[row] | self.snow[row]
    }

    /// Sends ghosts off from some squares of each row, and tells which squares they can enter.
    #[inline(always)]
    fn sweep(&self, dir: Dir, from: impl Fn(usize) -> u64, mut tell: impl FnMut(usize, u64)) {
        let mut arriving = 0;
        for step in 0..self.rows {
            let row = if dir == Dir::Up { self.rows - 1 - step } else { step };
            let (from, open) = (from(row), self.open[row]);
            let entered = match dir {
                Dir::Right => slide_high(from, open) << 1,
                Dir::Left => slide_low(from, open) >> 1,
                Dir::Down | Dir::Up => arriving,
            };
            arriving = entered & open | from;
            tell(row, entered & (open | self.snow[row]));
        }
    }
}
