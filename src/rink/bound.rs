//! Lower bounds on the throws that a position still needs.
//!
//! Two bounds are worked backward from the goal, once for a whole search. Each is a series of
//! growing sets of squares, in which layer `k` covers every position that wins within `k` throws.
//! Neither ever overestimates, so pruning by them loses no solution.
//!
//! **Ghost.** Let the stone pass through blocks at will, and stop before any block that stood when
//! the search began. Blocks only ever disappear, so every real throw is also a ghost's throw. A
//! stone that wins within `k` throws therefore stands in ghost layer `k`.
//!
//! **Chain.** Call the square of a block that the search has broken a *hole*. A position that wins
//! within `k` throws has its stone *or a hole* in chain layer `k`. By induction: its first throw
//! enters the goal, or leaves the stone or a hole in layer `k - 1`. If that is an older hole, we are
//! done, for layers only grow. Otherwise the throw ended on the goal, on a marked square or against
//! a marked block. Trace it backward from there: over original ice we come either to the stone, or
//! to an original block, which the stone was on and so is a hole. Layer `k` marks all such squares.
//!
//! The ghost knows where the stone must be, and the chain which blocks must go first. A row of a
//! layer is one word, so a layer costs a few operations a row.

use super::board::{Board, Masks};
use crate::grid::Pos;

/// The first chain layer with a hole in it, before any block has been broken.
pub(super) const NO_HOLE: usize = usize::MAX;

pub(super) struct Bound {
    terrain: Terrain,
    ghost: Layers,
    chain: Layers,
}

impl Bound {
    pub fn new(board: &Board) -> Self {
        let terrain = Terrain::of(board);
        Self { ghost: Layers::new(terrain.rows), chain: Layers::new(terrain.rows), terrain }
    }

    /// Builds the layers up to `throws`. Most boards are solved before they need many.
    pub fn extend_to(&mut self, throws: usize) {
        self.ghost.extend_to(throws, |last, next| self.terrain.spread_ghost(last, next));
        self.chain.extend_to(throws, |last, next| self.terrain.spread_chain(last, next));
    }

    /// Whether a win within `left` throws is conceivable for a stone that has just stopped and
    /// broken `block`. `hole_layer` is the first chain layer that holds an older hole.
    #[inline(always)]
    pub fn allows(&self, left: usize, stop: Pos, block: Pos, hole_layer: usize) -> bool {
        let chained =
            (hole_layer <= left) | self.chain.holds(left, stop) | self.chain.holds(left, block);
        chained & self.ghost.holds(left, stop)
    }

    /// The first chain layer that holds a hole, once `block` is one too. Layers from `left` on no
    /// longer matter to the search, and are not looked at.
    #[inline(always)]
    pub fn hole_layer(&self, left: usize, block: Pos, older: usize) -> usize {
        let missing = (1..left).filter(|&layer| !self.chain.holds(layer, block)).count();
        older.min(missing + 1)
    }

    /// Whether no number of throws could win from the search's first position.
    pub fn rules_out(&mut self, stone: Pos) -> bool {
        while !(self.ghost.settled && self.chain.settled) {
            self.extend_to(self.chain.count);
        }
        let last = self.chain.count - 1;
        !(self.ghost.holds(last, stone) && self.chain.holds(last, stone))
    }
}

/// Growing sets of squares, one after another, with a word for each row. Layer 0 is empty.
struct Layers {
    words: Vec<u64>,
    rows: usize,
    count: usize,
    /// The last layer added nothing, so no later one will.
    settled: bool,
}

impl Layers {
    fn new(rows: usize) -> Self {
        let mut words = Vec::with_capacity(rows * super::THROW_LIMIT);
        words.resize(rows, 0);
        Self { words, rows, count: 1, settled: false }
    }

    #[inline(always)]
    fn holds(&self, layer: usize, pos: Pos) -> bool {
        self.words[layer * self.rows + usize::from(pos.row)] >> pos.col & 1 == 1
    }

    #[inline(always)]
    fn extend_to(&mut self, layer: usize, spread: impl Fn(&[u64], &mut [u64])) {
        while self.count <= layer {
            let last = (self.count - 1) * self.rows;
            self.words.extend_from_within(last..);
            self.count += 1;
            if !self.settled {
                let (last, next) = self.words[last..].split_at_mut(self.rows);
                spread(last, next);
                self.settled = last == next;
            }
        }
    }
}

/// The board as the search found it. Every square is in exactly one of the three masks.
struct Terrain {
    rows: usize,
    whole_row: u64,
    ice: Masks,
    blocks: Masks,
    goal: Masks,
}

impl Terrain {
    fn of(board: &Board) -> Self {
        let mut terrain = Self {
            rows: board.stoppers().len(),
            whole_row: u64::MAX >> (64 - board.size().cols),
            ice: [0; _],
            blocks: [0; _],
            goal: [0; _],
        };
        terrain.goal[usize::from(board.goal().row)] = 1 << board.goal().col;
        for (row, stoppers) in board.stoppers().iter().enumerate() {
            terrain.ice[row] = terrain.whole_row & !stoppers;
            terrain.blocks[row] = stoppers & !terrain.goal[row];
        }
        terrain
    }

    /// Adds every square in line behind the goal, or behind a marked square that a block ends.
    fn spread_ghost(&self, last: &[u64], next: &mut [u64]) {
        let rows = self.rows;
        let (last, next) = (&last[..rows], &mut next[..rows]);
        let (blocks, goal) = (&self.blocks[..rows], &self.goal[..rows]);
        let stops = |row: usize, blocks_ahead: u64| last[row] & blocks_ahead | goal[row];
        for row in 0..rows {
            let leftward = stops(row, blocks[row] << 1);
            let rightward = stops(row, blocks[row] >> 1);
            let behind = (leftward | leftward.wrapping_neg()) | slide_low(rightward, u64::MAX);
            next[row] |= behind & self.whole_row;
        }
        let mut sweep = |row: usize, (behind, blocks_ahead): (u64, u64)| {
            next[row] |= behind;
            (behind | stops(row, blocks_ahead), blocks[row])
        };
        (0..rows).fold((0, 0), |carried, row| sweep(row, carried));
        (0..rows).rfold((0, 0), |carried, row| sweep(row, carried));
    }

    /// Traces each useful throw backward over the ice, up to and including the first block.
    fn spread_chain(&self, last: &[u64], next: &mut [u64]) {
        let rows = self.rows;
        let (last, next) = (&last[..rows], &mut next[..rows]);
        let (ice, blocks, goal) = (&self.ice[..rows], &self.blocks[..rows], &self.goal[..rows]);
        // Where a useful throw can stop: before a block, if either of the two squares is marked.
        let stops = |row: usize, blocks_ahead: u64, marked_ahead: u64| {
            blocks_ahead & (last[row] | marked_ahead)
        };
        for row in 0..rows {
            let leftward = stops(row, blocks[row] << 1, last[row] << 1);
            let rightward = stops(row, blocks[row] >> 1, last[row] >> 1);
            let on_holes = (leftward | rightward) & blocks[row];
            let behind = slide_high(leftward & ice[row] | goal[row], ice[row]) << 1
                | slide_low(rightward & ice[row] | goal[row], ice[row]) >> 1;
            next[row] |= on_holes | behind & self.whole_row;
        }
        let mut sweep = |row: usize, (behind, blocks_ahead, marked_ahead): (u64, u64, u64)| {
            let stops = stops(row, blocks_ahead, marked_ahead);
            next[row] |= behind | stops & blocks[row];
            ((behind | stops) & ice[row] | goal[row], blocks[row], last[row])
        };
        (0..rows).fold((0, 0, 0), |carried, row| sweep(row, carried));
        (0..rows).rfold((0, 0, 0), |carried, row| sweep(row, carried));
    }
}

/// Extends each seed toward the high bits for as long as they are `open`, on an addition's carry.
#[inline(always)]
fn slide_high(seeds: u64, open: u64) -> u64 {
    let runs = open | seeds;
    seeds | (runs.wrapping_add(seeds) ^ runs) & runs
}

/// Extends each seed toward the low bits for as long as they are `open`, in doubling strides.
#[inline(always)]
fn slide_low(mut seeds: u64, mut open: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= open & seeds >> stride;
        open &= open >> stride;
    }
    seeds
}
