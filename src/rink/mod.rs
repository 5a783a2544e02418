//! Curling: the rules, and everything that reasons about them.

mod bits;
mod board;
mod bound;
mod critique;
mod endless;
mod game;
mod generate;
mod hint;
mod ideas;
mod revise;
mod solver;
mod verdict;

pub use bits::MAX_SIDE;
pub use board::{Board, Slide, Throw};
pub use critique::{Critique, idle_blocks};
pub use endless::{Tier, daily_level};
pub use game::{Ending, Game};
pub use generate::{Brief, Impossible};
pub use hint::{Detail, Hint, Outlook};
pub use ideas::Idea;
pub use revise::{make_harder, par_if_toggled, tidy};
pub use solver::{par, solutions, solve};
pub use verdict::{Shortfall, prove};

/// A game has at most this many throws.
pub const THROW_LIMIT: usize = 10;
