//! Levels made on the spot, for endless play and the daily level.

use super::generate::Brief;
use crate::grid::{Layout, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The two pars that its levels have.
    pub fn pars(self) -> [usize; 2] {
        [3, 4].map(|par| par + 2 * self as usize)
    }

    /// A good level. The same seed gives the same one on every platform.
    pub fn level(self, seed: u64) -> Layout {
        let (side, par) = (5 + self as u16, self.pars()[(seed % 2) as usize]);
        let brief = Brief::new(Size::new(side, side), par).expect("each tier has room for its par");
        let board = (0..).find_map(|round| brief.round(seed, round));
        board.expect("most rounds find a level").layout()
    }
}

/// The level that everyone gets on a date.
pub fn daily_level(date: Date) -> Layout {
    let digits =
        10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
    Tier::Hard.level(digits.cast_unsigned())
}
