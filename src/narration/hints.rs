//! What a round's hint says.

use super::{listed, square, way};
use crate::{
    attempt::Round,
    rink::{Crux, Detail, Outlook},
    say,
    words::Phrase,
};

/// As it is written under the board, where a frame marks any square that it speaks of.
pub fn shown(round: &Round) -> Option<Phrase> {
    let (hint, made) = (round.hint()?, round.game().throws());
    let finish = match &hint.outlook {
        Outlook::Winnable(finish) => finish,
        &Outlook::Lost { winnable_after } => {
            let way = made.get(winnable_after).copied().map_or_default(way);
            return Some(say!(hint_lost, number = winnable_after + 1, way = way));
        }
    };
    let count = finish.len();
    Some(match hint.detail {
        Detail::Outlook if made.len() + count == round.par() => say!(hint_par, count = count),
        Detail::Outlook => {
            let number = round.par_lost_after().unwrap_or(0) + 1;
            say!(hint_win, number = number, count = count)
        }
        Detail::Crux => match hint.crux(round.game())? {
            Crux::Keep(_) => say!(hint_keep_marked),
            Crux::LastThrowFrom(_) => say!(hint_last_throw_marked),
        },
        Detail::Throw => say!(hint_throw, dir = finish.first()?.name()),
        Detail::Solution => say!(hint_solution, ways = listed(finish.iter().copied().map(way))),
    })
}

/// The same, with a row and a column in place of the frame.
pub fn spoken(round: &Round) -> Option<Phrase> {
    let hint = round.hint().filter(|hint| hint.detail == Detail::Crux);
    match hint.and_then(|hint| hint.crux(round.game())) {
        Some(Crux::Keep(pos)) => Some(say!(told_keep, square = square(pos))),
        Some(Crux::LastThrowFrom(pos)) => Some(say!(told_last_throw, square = square(pos))),
        None => shown(round),
    }
}
