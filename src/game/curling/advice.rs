//! What is said about a round: its hint, its result, and each throw.

use crate::{
    attempt::{Attempt, Claim, Round},
    game::play::Current,
    grid::{Dir, Tile},
    rink::{Crux, Detail, Ending, Hint, Outlook, Slide, Throw},
    save::{Origin, Progress, Record, Standing},
    say,
    words::Phrase,
};

fn way(dir: Dir) -> Phrase {
    say!(way, dir = dir.name())
}

pub fn throw_label(dir: Dir) -> Phrase {
    say!(throw_label, dir = dir.name())
}

pub fn hint_label(round: &Round) -> Phrase {
    match round.hint().map(|hint| hint.detail) {
        _ if round.is_known_lost() => say!(rewind),
        None => say!(hint),
        Some(Detail::Outlook) => say!(hint_more),
        Some(Detail::Crux) => say!(hint_which_throw),
        Some(Detail::Throw) => say!(hint_show_all),
        Some(Detail::Solution) => say!(stop),
    }
}

pub fn advice(hint: &Hint, round: &Round) -> Phrase {
    let made = round.game().throws();
    let finish = match &hint.outlook {
        Outlook::Winnable(finish) => finish,
        &Outlook::Lost { winnable_after } => {
            let way = made.get(winnable_after).copied().map_or_default(way);
            return say!(hint_lost, number = winnable_after + 1, way = way);
        }
    };
    let count = finish.len();
    match hint.detail {
        Detail::Outlook if made.len() + count == round.par() => say!(hint_par, count = count),
        Detail::Outlook => {
            let number = round.par_lost_after().unwrap_or(0) + 1;
            say!(hint_win, number = number, count = count)
        }
        Detail::Crux => match hint.crux(round.game()) {
            Some(Crux::Keep(pos)) => say!(hint_keep, pos = pos.to_string()),
            Some(Crux::LastThrowFrom(pos)) => say!(hint_last_throw, pos = pos.to_string()),
            None => Phrase::blank(),
        },
        Detail::Throw => say!(hint_throw, dir = finish.first().map_or("", |dir| dir.name())),
        Detail::Solution => {
            let ways = finish.iter().copied().map(way);
            let ways = ways.reduce(|first, second| say!(two_ways, first = first, second = second));
            say!(hint_solution, ways = ways.unwrap_or_default())
        }
    }
}

pub fn refusal(obstacle: Tile) -> Phrase {
    say!(refused, piece = obstacle.id())
}

pub fn stars(round: &Round) -> usize {
    match round.claim() {
        Some(Claim::Won { throws, hinted }) => Record { throws, hinted }.stars(round.par()),
        _ => 0,
    }
}

pub fn verdict(round: &Round) -> Phrase {
    match round.ending() {
        _ if round.claim() == Some(Claim::Seen) => say!(verdict_seen),
        Some(Ending::Won { throws }) if throws == round.par() => say!(verdict_par),
        Some(Ending::Won { throws }) => say!(verdict_over_par, count = throws - round.par()),
        Some(Ending::Fell) => say!(verdict_fell),
        Some(Ending::Drowned) => say!(verdict_drowned),
        Some(Ending::RedScored) => say!(verdict_red_scored),
        Some(Ending::OutOfThrows) => say!(verdict_out_of_throws),
        None => Phrase::blank(),
    }
}

/// The line under the verdict.
pub fn particulars(round: &Round, current: &Current, progress: &Progress) -> Phrase {
    match round.claim() {
        _ if let Some(it) = current.bookmark.as_ref().filter(|_| current.has_finished_pack) => {
            say!(pack_finished, pack = it.shelved.pack.name.as_str())
        }
        Some(Claim::Won { throws, hinted }) => {
            let facts = [say!(throws, count = throws), say!(par, par = round.par())];
            let best = (current.standing == Some(Standing::NewBest)).then(|| say!(new_best));
            let is_endless = matches!(current.origin, Origin::Endless { .. });
            let run = Some(progress.endless.run).filter(|&run| is_endless && run > 1);
            let notes =
                [best, run.map(|run| say!(run_is, run = run)), hinted.then(|| say!(with_hints))];
            Phrase::list(facts.into_iter().chain(notes.into_iter().flatten()))
        }
        Some(_) => say!(seen_detail),
        None => round.hint().map_or_else(|| say!(lost_detail), |hint| advice(hint, round)),
    }
}

/// A throw in a sentence, for those who cannot see it.
pub fn account(slide: Slide, round: &Round) -> Option<Phrase> {
    let count = round.game().throws_left();
    match slide.throw {
        Throw::Stopped { stop } => Some(say!(told_stopped, stop = stop.to_string(), count = count)),
        Throw::Hit { stop, block } => {
            Some(say!(told_hit, stop = stop.to_string(), block = block.to_string(), count = count))
        }
        // The caption or the result tells of these.
        _ => None,
    }
}
