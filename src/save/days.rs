//! How each daily level has gone.

use crate::{
    grid::Layout,
    rink::{daily_level, daily_pieces_level, daily_pieces_size},
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// One of the two levels of a date. It is saved as `2027-01-05`, or as `2027-01-05 pieces`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Daily {
    pub date: Date,
    pub has_pieces: bool,
}

impl Daily {
    pub fn both(date: Date) -> [Self; 2] {
        [false, true].map(|has_pieces| Self { date, has_pieces })
    }

    /// A game that was opened on its date may run past midnight.
    pub fn is_on_time(self, opened: Date, won: Date) -> bool {
        won == self.date || opened == self.date && won.yesterday().is_ok_and(|eve| eve == opened)
    }

    /// The one of a date that is this very board. Making one can outlast a frame, so the size is
    /// compared first.
    pub fn with_layout(date: Date, layout: &Layout) -> Option<Self> {
        let daily = Self { date, has_pieces: !layout.is_classic() };
        let may_be = !daily.has_pieces || layout.size() == daily_pieces_size(date);
        (may_be && daily.level() == *layout).then_some(daily)
    }

    pub fn level(self) -> Layout {
        if self.has_pieces { daily_pieces_level(self.date) } else { daily_level(self.date) }
    }
}

impl From<Daily> for String {
    fn from(daily: Daily) -> Self {
        format!("{}{}", daily.date, if daily.has_pieces { " pieces" } else { "" })
    }
}

impl TryFrom<String> for Daily {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        let date = text.strip_suffix(" pieces");
        Ok(Self { date: date.unwrap_or(&text).parse()?, has_pieces: date.is_some() })
    }
}

/// The best win of a daily level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub over_par: usize,
    pub hinted: bool,
    /// Whether it was ever won on its own date, which is what a streak counts.
    pub on_the_day: bool,
}

impl DayResult {
    pub fn is_perfect(self) -> bool {
        self.over_par == 0 && !self.hinted
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    results: BTreeMap<Daily, DayResult>,
    /// A result is shown to others, so playing a day again does not wipe out the help taken.
    helped: BTreeSet<Daily>,
}

impl Days {
    pub fn result(&self, daily: Daily) -> Option<DayResult> {
        self.results.get(&daily).copied()
    }

    /// The wins of a date: none, one or two.
    pub fn results_on(&self, date: Date) -> impl Iterator<Item = DayResult> {
        Daily::both(date).into_iter().filter_map(|daily| self.result(daily))
    }

    pub fn note_help(&mut self, daily: Daily) {
        self.helped.insert(daily);
    }

    pub fn add(&mut self, daily: Daily, win: DayResult) {
        let hinted = win.hinted || self.helped.contains(&daily);
        self.keep_best(daily, DayResult { hinted, ..win });
    }

    fn keep_best(&mut self, daily: Daily, new: DayResult) {
        let old = self.result(daily).unwrap_or(new);
        let best = std::cmp::min_by_key(old, new, |it| (it.over_par, it.hinted));
        self.results
            .insert(daily, DayResult { on_the_day: old.on_the_day || new.on_the_day, ..best });
    }

    pub(super) fn absorb(&mut self, theirs: Self) {
        theirs.results.into_iter().for_each(|(daily, result)| self.keep_best(daily, result));
        self.helped.extend(theirs.helped);
    }

    pub fn solved(&self) -> usize {
        self.results.len()
    }

    pub fn perfect(&self) -> usize {
        self.results.values().filter(|result| result.is_perfect()).count()
    }

    /// The days in a row on which either level was won. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |&date: &Date| self.results_on(date).any(|result| result.on_the_day);
        let back = std::iter::successors(Some(today), |date| date.yesterday().ok());
        back.skip(usize::from(!counts(&today))).take_while(counts).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn a_streak_counts_only_wins_on_their_own_day() {
        let mut days = Days::default();
        let mut win = |date, has_pieces, on_the_day| {
            days.add(
                Daily { date, has_pieces },
                DayResult { over_par: 1, hinted: false, on_the_day },
            );
        };
        win(date(2026, 12, 30), false, false);
        win(date(2026, 12, 31), true, true);
        win(date(2027, 1, 1), false, true);
        win(date(2027, 1, 1), false, false);
        assert_eq!([1, 2, 3].map(|day| days.streak(date(2027, 1, day))), [2, 2, 0]);
        assert_eq!(ron::from_str(&ron::to_string(&days).unwrap()), Ok(days));
    }

    #[test]
    fn only_a_game_opened_on_its_date_may_end_on_the_next() {
        let daily = Daily { date: date(2027, 1, 5), has_pieces: false };
        let is_on_time =
            |[opened, won]: [i8; 2]| daily.is_on_time(date(2027, 1, opened), date(2027, 1, won));
        assert_eq!([[5, 5], [5, 6], [6, 6], [5, 7]].map(is_on_time), [true, true, false, false]);
    }
}
