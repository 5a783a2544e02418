//! Randomness that a seed fixes for good.
//!
//! Seeds are shared between players, so they must mean the same on every platform and in every
//! release. `rand` promises that for its named generators, but not for its ranges or shuffles.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A seeded source of random choices.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated sequences under one seed, so that work can be split between threads.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).bits().wrapping_add(stream))
    }

    /// Sixty-four coin tosses.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

/// A new seed, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}
