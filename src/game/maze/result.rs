//! How a run is going, and how it went.

use super::Playing;
use crate::{
    attempt::{Attempt, Run},
    game::{
        base::{Clock, Records, children},
        play::Current,
        theme::palette,
        ui::{self, Area, Shape, Told, area, bold, shown, text},
    },
    maze::Outcome,
    save::Standing,
    say,
    words::{Phrase, seconds},
};
use bevy::prelude::*;

pub fn readouts(current: &Current) -> impl Bundle + use<> {
    let (recipe, key) = (current.subject.recipe(), current.ticket.key.clone());
    let time = |run: &Playing, clock: &Clock| seconds(run.time(clock.now()));
    let facts = move |run: &Playing, records: &Records| {
        let best = match recipe.filter(|_| run.is_ranked()) {
            Some(recipe) => {
                records.ranked_time(recipe).map(|it| say!(best_at_size, time = seconds(it)))
            }
            None => records.time_in(&key).map(|it| say!(best_in_maze, time = seconds(it))),
        };
        Phrase::list([say!(steps, count = run.walk().steps().len())].into_iter().chain(best))
    };
    let line = ui::by_shape(|shape| match shape {
        Shape::Upright => ui::spread(),
        _ => Node {
            align_items: shape.pick(default(), AlignItems::Start, AlignItems::End),
            ..ui::column(0.0)
        },
    });
    let readouts =
        children![ui::figures(time, 28.0, palette::TEXT), text(facts, 14.0, palette::MUTED)];
    (area(Area::Status), children![(line, readouts)])
}

pub fn message(current: &Current) -> impl Bundle + use<> {
    let note = current.note();
    let verdict = |run: &Playing| match run.ending() {
        Some(Outcome::Escaped(time)) => say!(verdict_escaped, time = seconds(time)),
        Some(Outcome::GaveUp(time)) => say!(verdict_gave_up, time = seconds(time)),
        None => Phrase::blank(),
    };
    let detail = |run: &Playing, current: &Current| match run.ending() {
        Some(_) if run.is_finished() => particulars(run, current.standing),
        Some(_) => say!(gave_up_detail),
        None => Phrase::blank(),
    };
    let when = |is_over: bool| shown(move |run: &Playing| run.ending().is_some() == is_over);
    let caption = move |run: &Playing, clock: &Clock| match run.ending() {
        Some(_) => Phrase::blank(),
        None if let Some(note) = &note => note.clone(),
        None if run.is_on_the_clock() => target(run, clock).unwrap_or_default(),
        None if run.walk().steps().is_empty() => {
            target(run, clock).map_or(say!(clock_starts), |it| say!(ladder_begin, target = it))
        }
        None => say!(clock_resumes),
    };
    (
        ui::column(2.0),
        children![
            (
                Node { flex_wrap: FlexWrap::Wrap, ..ui::centred(ui::row(8.0)) },
                when(true),
                children![
                    (bold(verdict, 23.0, palette::TEXT), Told, ui::wrapping(Justify::Center)),
                    stars()
                ],
            ),
            (text(detail, 15.0, palette::MUTED), ui::wrapping(Justify::Center), when(true), Told),
            (text(caption, 15.0, palette::MUTED), ui::wrapping(Justify::Center), when(false)),
        ],
    )
}

fn particulars(run: &Run, standing: Option<Standing>) -> Phrase {
    let best = match standing {
        Some(Standing::First | Standing::NewBest) if run.is_ranked() => Some(say!(new_best)),
        Some(Standing::NewBest) => Some(say!(new_best_in_maze)),
        _ => None,
    };
    let routes = say!(two_routes, count = run.walk().steps().len(), fewest = run.fewest_steps());
    let help = (run.is_hinted() && run.claim().is_some()).then(|| say!(with_hints));
    Phrase::list([routes].into_iter().chain(best).chain(help).chain(next_star(run)))
}

/// The most stars that a step of the ladder can still earn, and by when.
fn target(run: &Run, clock: &Clock) -> Option<Phrase> {
    let (rung, now) = (run.rung().filter(|_| !run.is_hinted())?, run.time(clock.now()));
    let (time, stars) =
        rung.targets().into_iter().zip([3_usize, 2]).find(|&(time, _)| now <= time)?;
    Some(say!(ladder_target, count = stars, seconds = time.as_secs() as usize))
}

/// What it would take to earn another star.
fn next_star(run: &Run) -> Option<Phrase> {
    let (rung, stars) = run.rung().zip(run.stars()).filter(|&(_, stars)| stars < 3)?;
    if run.is_hinted() {
        return Some(say!(ladder_try_unaided));
    }
    let seconds = rung.targets()[2 - stars].as_secs() as usize;
    Some(say!(ladder_target, count = stars + 1, seconds = seconds))
}

fn stars() -> impl Bundle {
    let name = ui::named(|run: &Playing| say!(ladder_stars, count = run.stars().unwrap_or(0)));
    let is_shown = shown(|run: &Playing| run.stars().is_some());
    (ui::star_row(|run: &Playing| run.stars().unwrap_or(0), 22.0), is_shown, name)
}
