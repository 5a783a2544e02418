//! Lower bounds on the throws that a classic position still needs.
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
//! enters the goal, or leaves the stone or a hole in layer `k - 1`. If that is an older hole, we
//! are done, for layers only grow. Otherwise the throw ended on the goal, on a marked square or
//! against a marked block. Trace it backward from there: over original ice we come either to the
//! stone, or to an original block, which the stone was on and so is a hole. Layer `k` marks all
//! such squares.
//!
//! The ghost knows where the stone must be, and the chain which blocks must go first. A row of a
//! layer is one word, so a layer costs a few operations a row.

use super::layers::{Layers, Throws, slide_high, slide_low};
use crate::{
    grid::Size,
    rink::{
        bits::{Masks, Square},
        board::Board,
    },
};

pub(super) struct Bound {
    terrain: Terrain,
    ghost: Layers,
    chain: Layers,
}

impl Bound {
    // Out of line, its tables are made in place. Inline, they are made and then moved.
    #[inline(never)]
    pub fn new(board: &Board) -> Self {
        Self { terrain: Terrain::of(board), ghost: Layers::EMPTY, chain: Layers::EMPTY }
    }

    /// Builds the layers up to `throws`. Most boards are solved before they need many.
    pub fn extend_to(&mut self, throws: Throws) {
        let terrain = &self.terrain;
        self.ghost.extend_to(throws, terrain.size, |last, next| terrain.spread_ghost(last, next));
        self.chain.extend_to(throws, terrain.size, |last, next| terrain.spread_chain(last, next));
    }

    /// The first chain layer that holds a hole, once `block` has become one.
    #[inline(always)]
    pub fn with_hole(&self, hole_layer: Throws, block: Square) -> Throws {
        hole_layer.min(self.chain.first_with(block))
    }

    /// The fewest throws that could win, given the stone and the first chain layer with a hole.
    #[inline(always)]
    pub fn fewest(&self, stone: Square, hole_layer: Throws) -> Throws {
        self.ghost.first_with(stone).max(hole_layer.min(self.chain.first_with(stone)))
    }
}

/// The board as the search found it. Every square is in exactly one of the three masks.
struct Terrain {
    rows: usize,
    size: Size,
    whole_row: u64,
    ice: Masks,
    blocks: Masks,
    goal: Masks,
}

impl Terrain {
    fn of(board: &Board) -> Self {
        let mut terrain = Self {
            rows: board.stoppers().len(),
            size: board.size(),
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
