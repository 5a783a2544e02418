//! Levels made on the spot, for endless play and the daily level.

use super::generate::Brief;
use crate::grid::{Layout, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_level_is_pinned_to_its_date() {
        assert_eq!(
            Tier::Hard.level(20270104),
            Layout::from_art("#..##.S ......# .##.#.. #.....# ...#.#. G#..#.. ..#....")
        );
    }
}
