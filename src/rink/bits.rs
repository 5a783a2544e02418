//! A board's squares as bits and plain numbers.

use crate::grid::Pos;

/// The most rows or columns of a board, which lets each be one `u64`.
pub const MAX_SIDE: u16 = 64;

/// One bit for each square: a word for each row, or for each column.
pub(crate) type Masks = [u64; MAX_SIDE as usize];

/// A [`Pos`] as one number, which is what the solver can move and look up fastest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square(usize);

impl Square {
    pub const ROW: usize = MAX_SIDE as usize;
    pub const COUNT: usize = Self::ROW * Self::ROW;

    /// Wraps, so that a step back is a very large one.
    pub fn offset(self, by: usize) -> Self {
        Self(self.0.wrapping_add(by))
    }

    // The remainders change no real square, and spare a bounds check wherever these are used.
    pub fn index(self) -> usize {
        self.0 % Self::COUNT
    }

    pub fn row(self) -> usize {
        self.index() / Self::ROW
    }

    pub fn col(self) -> usize {
        self.0 % Self::ROW
    }
}

impl From<Pos> for Square {
    fn from(pos: Pos) -> Self {
        Self(usize::from(pos.row) * Self::ROW + usize::from(pos.col))
    }
}

impl From<Square> for Pos {
    fn from(square: Square) -> Self {
        Self::new(square.row() as u16, square.col() as u16)
    }
}

/// Turns row masks into column masks, by swapping the off-diagonal quarters of ever larger tiles.
#[inline]
pub fn transpose(masks: &mut Masks, side: usize) {
    #[inline(always)]
    fn swap_quarters<const HALF: usize>(masks: &mut [u64]) {
        let low_halves = u64::MAX / ((1 << HALF) + 1);
        for tile in masks.chunks_exact_mut(2 * HALF) {
            let (upper, lower) = tile.split_at_mut(HALF);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> HALF ^ *lower) & low_halves;
                *upper ^= differences << HALF;
                *lower ^= differences;
            }
        }
    }
    let masks = &mut masks[..side.next_power_of_two()];
    swap_quarters::<1>(masks);
    swap_quarters::<2>(masks);
    swap_quarters::<4>(masks);
    swap_quarters::<8>(masks);
    swap_quarters::<16>(masks);
    swap_quarters::<32>(masks);
}
