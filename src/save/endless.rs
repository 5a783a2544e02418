//! What endless play remembers.

use crate::{
    grid::Layout,
    level::Code,
    rink::{Coach, Tier},
};
use serde::{Deserialize, Serialize};

/// How many levels a new one is kept from resembling.
const MOST_RECENT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    /// `None` lets the coach choose.
    pub tier: Option<Tier>,
    pub with_pieces: bool,
    /// The levels that have been made. The last has this number.
    pub count: usize,
    /// Levels in a row that were won at par without help.
    pub run: usize,
    pub best_run: usize,
    /// The number of the last level to have counted toward the run.
    judged: usize,
    coach: Coach,
    /// As share codes, oldest first.
    recent: Vec<String>,
}

impl Endless {
    pub fn level(&self, seed: u64) -> Layout {
        let codes = self.recent.iter().filter_map(|code| code.parse::<Code>().ok());
        let recent: Vec<_> = codes.map(|code| code.level().layout).collect();
        match self.tier {
            Some(tier) => tier.fresh_level(seed, self.with_pieces, &recent),
            None => self.coach.level(seed, self.with_pieces, &recent),
        }
    }

    /// Notes that a level has been opened. One that was only resumed is known already.
    pub fn open(&mut self, number: usize, code: Option<String>) {
        if number > self.count {
            self.count = number;
            self.recent.extend(code);
            self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
        }
    }

    /// Whether a level has yet to count toward the run.
    pub fn is_at_stake(&self, number: usize) -> bool {
        number > self.judged
    }

    /// Only the first word on a level counts: its first win, a hint, or giving it up.
    pub fn judge(&mut self, number: usize, tier: Option<Tier>, is_perfect: bool) {
        if self.is_at_stake(number) {
            self.judged = number;
            self.run = if is_perfect { self.run + 1 } else { 0 };
            self.best_run = self.best_run.max(self.run);
            if tier.is_none() {
                self.coach.learn(is_perfect);
            }
        }
    }

    pub(super) fn absorb(&mut self, theirs: Self, base: &Self) {
        let best_run = self.best_run.max(theirs.best_run);
        let choices = |it: &Self| (it.tier, it.with_pieces);
        let chosen = choices(if choices(self) == choices(base) { &theirs } else { self });
        if (theirs.judged, theirs.count) > (self.judged, self.count) {
            *self = theirs;
        }
        (self.best_run, (self.tier, self.with_pieces)) = (best_run, chosen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_copies_the_one_that_has_played_on_is_kept() {
        let base = Endless::default();
        let mut theirs = base.clone();
        for number in 1..=3 {
            theirs.open(number, None);
            theirs.judge(number, None, true);
        }
        let mut ours = Endless { with_pieces: true, ..base.clone() };
        ours.open(1, None);
        ours.absorb(theirs.clone(), &base);
        assert_eq!(ours, Endless { with_pieces: true, ..theirs });
    }
}
