//! What is said about a round: its buttons and its result.

use crate::{
    attempt::{Attempt, Claim, Round},
    game::play::Current,
    grid::Dir,
    narration::hints,
    rink::Detail,
    save::{Origin, Progress, Record, Standing},
    say,
    words::Phrase,
};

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

pub fn stars(round: &Round) -> usize {
    match round.claim() {
        Some(Claim::Won { throws, hinted }) => Record { throws, hinted }.stars(round.par()),
        _ => 0,
    }
}

/// The line under the verdict.
pub fn particulars(round: &Round, current: &Current, progress: &Progress) -> Phrase {
    match round.claim() {
        _ if let Some(it) = current.bookmark.as_ref().filter(|_| current.has_finished_pack) => {
            say!(pack_finished, pack = it.shelved.name(40))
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
        None => hints::shown(round).unwrap_or_else(|| say!(lost_detail)),
    }
}
