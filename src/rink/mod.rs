//! Curling: the rules, and everything that reasons about them.

mod bits;
mod board;
mod critique;
mod crux;
mod daily;
mod difficulty;
mod endless;
mod game;
mod generate;
mod hint;
mod ideas;
mod idle;
mod reach;
mod revise;
mod rule;
mod solver;
mod throw;
mod traps;
mod trial;
mod tuning;
mod twins;
mod verdict;

pub use bits::MAX_SIDE;
pub use board::Board;
pub use critique::Critique;
pub use crux::Crux;
pub use daily::{daily_level, daily_pieces_level, daily_pieces_size};
pub use endless::{Coach, Tier};
pub use game::{Ending, Game};
pub use generate::{Aim, Brief, Impossible};
pub use hint::{Detail, Hint, Outlook};
pub use ideas::Idea;
pub use reach::{make_winnable, reach};
pub use revise::{par_if_toggled, tidy};
pub use solver::{par, solutions, solve};
pub use throw::{Halt, Roll, Slide, Throw};
pub use tuning::{make_easier, make_harder};
pub use twins::{Signature, Twins};
pub use verdict::{Shortfall, prove};

/// A game has at most this many throws.
pub const THROW_LIMIT: usize = 10;
