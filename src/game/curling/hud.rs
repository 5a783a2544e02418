//! The throws left, the buttons, what a hint says, and the result.

use super::{AtRest, Playing, advice, controls, journey::Journey};
use crate::{
    attempt::{Attempt, Round},
    game::{
        base::{Records, Screen, children},
        input::{Device, Keymap, Verb},
        play::{self, Current, Share, game_heading},
        stage::{handles, porthole},
        theme::{Words, palette},
        ui::{self, Area, Icon, Shape, Told, Tone, area, bold, button, does, shown, text, toned},
    },
    narration::{self, hints},
    picture::Piece,
    rink::THROW_LIMIT,
    save::Origin,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), spawn_hud);
}

fn spawn_hud(
    current: Res<Current>,
    round: Res<Playing>,
    records: Res<Records>,
    mut commands: Commands,
) {
    commands.spawn((
        ui::board_frame(),
        children![
            game_heading(&current),
            (area(Area::Status), children![throws(round.par()), tally(&current, round.par())]),
            (area(Area::Board), children![porthole()]),
            ui::message(
                [4, 4, 3],
                (ui::column(0.0), children![caption(&current, &records), result()])
            ),
            actions(),
            (area(Area::Corner), children![(button(say!(menu)), does(Verb::Back))]),
            handles(advice::throw_label),
            controls::verbs(),
        ],
    ));
}

/// A stone for each throw, with a post after the one that makes par.
fn throws(par: usize) -> impl Bundle {
    let stone = move |throw: usize| {
        let look = move |round: &Playing| match throw < round.game().throws().len() {
            true => Icon(Piece::Stone, Color::srgba(0.5, 0.6, 0.7, 0.14)),
            false => Icon(Piece::Stone, Color::WHITE),
        };
        let post = if throw + 1 == par { palette::ACCENT } else { Color::NONE };
        let cell = ui::centred(Node { border: px(2).right(), ..default() });
        let stone =
            (ui::live_icon(look), ui::by_shape(|shape| ui::square(shape.pick(29.0, 25.0, 32.0))));
        (cell, BorderColor::all(post), children![stone])
    };
    (ui::grid(THROW_LIMIT as u16, 0.0), Children::spawn(SpawnIter((0..THROW_LIMIT).map(stone))))
}

fn tally(current: &Current, par: usize) -> impl Bundle + use<> {
    let left = |round: &Playing| say!(throws_left, count = round.game().throws_left());
    let layout = current.subject.level().layout;
    let aims = move |records: &Records| {
        let best = records.record(&layout).map(|record| say!(best, best = record.throws));
        Phrase::list(best.into_iter().chain((par > 0).then(|| say!(par, par = par))))
    };
    let node = Node { padding: px(4).horizontal(), ..ui::spread() };
    (node, children![text(left, 14.0, palette::MUTED), bold(aims, 14.0, palette::ACCENT)])
}

fn shows_result(round: &Playing, at_rest: &AtRest) -> bool {
    at_rest.0 && round.ending().is_some()
}

fn caption(current: &Current, records: &Records) -> impl Bundle + use<> {
    let is_large = current.subject.size().longest_side() > 20;
    // Whoever comes by a friend's link has not been through the first levels.
    let needs_rules = !records.has_won_a_level() && current.keeps_records() && !is_large;
    let note = current.note().or(needs_rules.then(|| say!(rules_in_brief)));
    let caption = move |hint: fn(&Round) -> Option<Phrase>| {
        let note = note.clone();
        move |round: &Playing, device: &Device, keymap: &Keymap| match hint(round).or(note.clone())
        {
            Some(words) => words,
            None if is_large && *device == Device::Touch => say!(pinch_zooms),
            None if is_large => keymap.zoom_advice(),
            None => Phrase::blank(),
        }
    };
    let colour = |round: &Playing| match round.hint() {
        _ if round.is_known_lost() => palette::WARNING,
        Some(_) => palette::ACCENT,
        None => palette::MUTED,
    };
    let words = (
        text(caption(hints::shown), 16.0, palette::MUTED),
        ui::named(caption(hints::spoken)),
        ui::ink(colour),
        ui::wrapping(Justify::Center),
    );
    let refusal = |journey: &Journey| journey.obstacle.map_or_default(narration::refusal);
    let refusal = (
        text(refusal, 15.0, palette::WARNING),
        ui::wrapping(Justify::Center),
        shown(|it: &Journey| it.obstacle.is_some()),
    );
    let words = (words, shown(|it: &Journey| it.obstacle.is_none()));
    let is_new_to_it = |round: &Playing, device: &Device, scale: &ui::TextScale| {
        // Large text makes the panels scroll, and a swipe on them then does that.
        *device == Device::Touch
            && !scale.is_large
            && round.game().throws().is_empty()
            && round.hint().is_none()
    };
    (
        shown(|round: &Playing, at_rest: &AtRest| !shows_result(round, at_rest)),
        ui::column(4.0),
        children![
            words,
            refusal,
            (
                text(say!(swipe_anywhere), 13.0, palette::KICKER),
                ui::wrapping(Justify::Center),
                shown(is_new_to_it)
            )
        ],
    )
}

fn result() -> impl Bundle {
    let stars = (
        shown(|round: &Playing| round.is_finished()),
        ui::named(|round: &Playing| say!(stars_earned, count = advice::stars(round))),
        Told,
        ui::star_row(|round: &Playing| advice::stars(round), 28.0),
    );
    let cross = (
        ui::icon(Piece::Cross, 28.0, palette::WARNING),
        shown(|round: &Playing| controls::is_lost(round)),
    );
    let verdict = (bold(|round: &Playing| play::verdict(round), 23.0, palette::TEXT), Told);
    let particulars = |round: &Playing, current: &Current, records: &Records| {
        advice::particulars(round, current, records)
    };
    (
        shown(shows_result),
        ui::column(2.0),
        children![
            (ui::centred(ui::row(10.0)), children![stars, cross, verdict]),
            (text(particulars, 15.0, palette::MUTED), ui::wrapping(Justify::Center), Told),
        ],
    )
}

/// Each button keeps its place, whatever becomes of the game.
fn actions() -> impl Bundle {
    let again = |round: &Playing| match round.ending() {
        _ if round.is_finished() => (say!(replay), Verb::Restart),
        Some(_) => (say!(try_again), Verb::Confirm),
        None if round.par_lost_after().is_some() => (say!(back_to_par), Verb::Rewind),
        None => (say!(restart), Verb::Restart),
    };
    let again = (
        toned(
            move |round: &Playing| again(round).0,
            |round: &Playing| Tone::primary_if(controls::is_lost(round)),
        ),
        does(move |round: &Playing| again(round).1),
    );
    let onward = |round: &Playing, current: &Current| match round.is_finished() {
        true => current.next_label(),
        false => advice::hint_label(round),
    };
    let onward = (
        toned(onward, |round: &Playing| Tone::primary_if(!controls::is_lost(round))),
        does(|round: &Playing| match round.is_finished() {
            true => Verb::Confirm,
            false if round.is_known_lost() => Verb::Rewind,
            false => Verb::Hint,
        }),
    );
    let share = |_: On<Activate>,
                 current: Res<Current>,
                 records: Res<Records>,
                 words: Res<Words>,
                 mut commands: Commands| {
        won_day(&current, &records)
            .inspect(|&date| commands.trigger(Share::day(date, &records.days, &words)));
    };
    let when_day_is_won = |is_so: bool| {
        shown(move |current: &Current, records: &Records| {
            won_day(current, records).is_some() == is_so
        })
    };
    let share = (button(say!(share)), observe(share), when_day_is_won(true));
    let redo = (button(say!(redo)), does(Verb::Redo), shown(Shape::is_wide));
    (
        area(Area::Actions(3, 4)),
        children![
            (button(say!(undo)), does(Verb::Undo)),
            redo,
            (again, when_day_is_won(false)),
            share,
            onward
        ],
    )
}

/// The date of a daily level whose win is showing.
fn won_day(current: &Current, records: &Records) -> Option<jiff::civil::Date> {
    let Origin::Daily(daily) = current.origin else { return None };
    current.standing.and(records.days.result(daily)).map(|_| daily.date)
}
