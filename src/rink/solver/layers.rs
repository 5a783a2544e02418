//! What the bounds are made of: sets of squares that grow backward from the goal.

use crate::{
    grid::Size,
    rink::bits::{MAX_SIDE, Masks, Square},
};

/// A number of throws, or of a layer. Small, so that a table of them stays in cache.
pub(super) type Throws = u8;

/// More throws than any search looks ahead.
pub(super) const NEVER: Throws = 128;

/// Growing sets of squares. Layer 0 is empty.
pub(super) struct Layers {
    last: Masks,
    built: Throws,
    /// For each square, how many layers from 1 on lack it.
    lacking: [Throws; Square::COUNT],
}

impl Layers {
    pub const EMPTY: Self = Self { last: [0; _], built: 0, lacking: [0; _] };

    /// The first layer that holds a square, or else the first that has not been built.
    #[inline(always)]
    pub fn first_with(&self, square: Square) -> Throws {
        self.lacking[square.index()] + 1
    }

    #[inline(always)]
    pub fn extend_to(&mut self, layer: Throws, size: Size, spread: impl Fn(&[u64], &mut [u64])) {
        let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
        while self.built < layer {
            let last = self.last;
            spread(&last, &mut self.last);
            let growth = (0..rows).fold(0, |growth, row| growth | last[row] ^ self.last[row]);
            // A layer that adds nothing stands for all those after it.
            let layers = if growth == 0 { NEVER } else { 1 };
            self.built += layers;
            for (counts, row) in
                self.lacking.chunks_exact_mut(MAX_SIDE.into()).zip(&self.last[..rows])
            {
                let eights = counts.as_chunks_mut().0.iter_mut().take(cols.div_ceil(8));
                for (counts, bits) in eights.zip((!row).to_le_bytes()) {
                    let added = BYTE_FOR_EACH_BIT[usize::from(bits)] * u64::from(layers);
                    *counts = (u64::from_le_bytes(*counts) + added).to_le_bytes();
                }
            }
        }
    }
}

/// Eight bits as eight bytes, so that one addition counts eight squares.
const BYTE_FOR_EACH_BIT: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// Extends each seed toward the high bits for as long as they are `open`, on an addition's carry.
#[inline(always)]
pub(super) fn slide_high(seeds: u64, open: u64) -> u64 {
    let runs = open | seeds;
    seeds | (runs.wrapping_add(seeds) ^ runs) & runs
}

/// Extends each seed toward the low bits for as long as they are `open`, in doubling strides.
#[inline(always)]
pub(super) fn slide_low(mut seeds: u64, mut open: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= open & seeds >> stride;
        open &= open >> stride;
    }
    seeds
}
