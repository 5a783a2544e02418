//! The two levels that everyone gets on a date. Neither may ever change.

use super::{
    endless::{Tier, some_pieces},
    generate::Brief,
};
use crate::grid::{Layout, Size};
use jiff::civil::Date;

/// From Monday to Sunday: the side, par, the deep traps asked for, and the kinds of piece.
const WEEK: [(u16, usize, usize, usize); 7] = [
    (5, 4, 1, 1),
    (5, 5, 2, 1),
    (6, 6, 3, 2),
    (6, 7, 5, 2),
    (6, 8, 6, 2),
    (7, 9, 8, 3),
    (7, 10, 10, 3),
];

pub fn daily_level(date: Date) -> Layout {
    Tier::Hard.level(seed(date))
}

/// The second, which has some of the other pieces, and gets harder from Monday to Sunday.
pub fn daily_pieces_level(date: Date) -> Layout {
    let (_, par, deep_traps, kinds) = plan(date);
    let brief = Brief::new(daily_pieces_size(date), par).expect("each day has room for its par");
    let brief = brief.with_pieces(&some_pieces(kinds, par, seed(date))).with_deep_traps(deep_traps);
    brief.levels(seed(date)).next().expect("there is no end to them").layout()
}

pub fn daily_pieces_size(date: Date) -> Size {
    Size::new(plan(date).0, plan(date).0)
}

fn plan(date: Date) -> (u16, usize, usize, usize) {
    WEEK[date.weekday().to_monday_zero_offset() as usize]
}

fn seed(date: Date) -> u64 {
    let digits =
        10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day());
    digits.cast_unsigned()
}
