//! The daily levels, a month at a time.

use crate::{
    game::{
        base::{Go, Records, Screen, children},
        input::{Asked, Verb, answer, usable},
        play::{PlayDaily, Share, date_name, day_results, month_name, today},
        theme::{Words, palette},
        ui::{self, Area, Tone, area, bold, does, text},
    },
    grid::Dir,
    save::{Daily, Days},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::civil::Date;
use std::cmp::Ordering;

pub fn plugin(app: &mut App) {
    app.insert_resource(ChosenDay(today())).add_systems(OnEnter(Screen::Daily), spawn_screen);
    app.add_systems(OnEnter(Screen::Title), |mut day: ResMut<ChosenDay>| day.0 = today());
}

#[derive(Resource)]
struct ChosenDay(Date);

fn spawn_screen(chosen: Res<ChosenDay>, records: Res<Records>, mut commands: Commands) {
    let (first, days) = (chosen.0.first_of_month(), &records.days);
    let month = say!(month_of_year, month = month_name(first), year = first.year().to_string());
    let page = Node {
        width: percent(100),
        max_width: px(460),
        margin: Val::Auto.all(),
        ..ui::column(8.0)
    };
    let play = |label, has_pieces| {
        let daily = move |day: &ChosenDay| Daily { date: day.0, has_pieces };
        let is_next = move |day: &ChosenDay, it: &Records| {
            let unwon =
                Daily::both(day.0).into_iter().find(|&daily| it.days.result(daily).is_none());
            Tone::primary_if(unwon == Some(daily(day)))
        };
        let play = move |_: On<Activate>, day: Res<ChosenDay>, mut commands: Commands| {
            commands.trigger(PlayDaily(daily(&day)));
        };
        (ui::toned(label, is_next), observe(play))
    };
    let has_result = usable(|day: &ChosenDay, it: &Records| it.days.results_on(day.0).count() > 0);
    let results = |day: &ChosenDay, it: &Records| day_results(day.0, &it.days);
    let later = chosen.0.last_of_month().tomorrow().ok().filter(|&date| date <= today());
    let is_all_won = |day: &ChosenDay, records: &Records| {
        Tone::primary_if(records.days.results_on(day.0).count() == 2)
    };
    commands.spawn((
        ui::page_frame(),
        children![
            ui::heading(say!(daily_level), month),
            (
                area(Area::Page),
                children![ui::scrolling((page, children![tallies(days), month_grid(first, days)]))]
            ),
            ui::message(
                [3, 4, 3],
                (text(results, 15.0, palette::TEXT), ui::wrapping(Justify::Center), ui::Told)
            ),
            (
                area(Area::Actions(3, 3)),
                children![
                    play(say!(daily_classic), false),
                    play(say!(daily_pieces), true),
                    (ui::toned(say!(share), is_all_won), does(Verb::Share)),
                ],
            ),
            ui::way_back(Screen::Title),
            (answer([Verb::Share], share_result), has_result),
            turns_to(Verb::EarlierPage, first.yesterday().ok()),
            turns_to(Verb::LaterPage, later),
        ],
    ));
}

fn turns_to(verb: Verb, date: Option<Date>) -> impl Bundle {
    let turn = move |_: On<Asked>, mut day: ResMut<ChosenDay>, mut commands: Commands| {
        day.0 = date.unwrap_or(day.0);
        commands.trigger(Go(Screen::Daily));
    };
    (answer([verb], turn), usable(date.is_some()))
}

/// Three figures, between the buttons to the other months.
fn tallies(days: &Days) -> impl Bundle + use<> {
    let tally = |figure: usize, caption: Phrase| {
        let words = children![
            bold(Phrase::verbatim(figure), 22.0, palette::ACCENT),
            (text(caption, 12.0, palette::MUTED), TextLayout::justify(Justify::Center))
        ];
        (ui::centred(Node { flex_grow: 1.0, ..ui::column(0.0) }), words)
    };
    let turn = |verb, dir, name| (ui::arrow_button(dir, name), does(verb));
    (
        ui::row(2.0),
        children![
            turn(Verb::EarlierPage, Dir::Left, say!(earlier_month)),
            tally(days.streak(today()), say!(day_streak)),
            tally(days.solved(), say!(solved)),
            tally(days.perfect(), say!(at_par)),
            turn(Verb::LaterPage, Dir::Right, say!(later_month)),
        ],
    )
}

fn month_grid(first: Date, days: &Days) -> impl Bundle + use<> {
    let weekday = |day: usize| {
        (
            bold(say!(weekday_initial, day = day), 13.0, palette::KICKER),
            TextLayout::justify(Justify::Center),
        )
    };
    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
    let cells: Vec<_> =
        dates.take(first.days_in_month() as usize).map(|date| day_cell(date, days)).collect();
    (
        ui::grid(7, 1.0),
        Children::spawn((SpawnIter((1..=7).map(weekday)), SpawnIter(cells.into_iter()))),
    )
}

/// A star for each level won at par without help, and a tick for any other win.
fn day_cell(date: Date, days: &Days) -> impl Bundle + use<> {
    let marks: String =
        days.results_on(date).map(|it| if it.is_perfect() { '★' } else { '✓' }).collect();
    let node = Node {
        grid_column: GridPlacement::start(date.weekday().to_monday_one_offset().into()),
        height: px(46),
        border: px(2).all(),
        ..ui::centred(ui::column(0.0))
    };
    let is_open = date <= today();
    let (size, colour) = match date.cmp(&today()) {
        Ordering::Less => (16.0, palette::TEXT),
        Ordering::Equal => (21.0, palette::ACCENT),
        Ordering::Greater => (16.0, palette::FAINT),
    };
    let number = bold(Phrase::verbatim(date.day()), size, colour);
    let marks =
        (bold(Phrase::verbatim(&marks), 12.0, palette::ACCENT), ui::shown(!marks.is_empty()));
    (
        (
            ui::pressable(Tone::Plain),
            ui::named(date_name(date)),
            usable(is_open),
            ui::rounded(node, 9.0),
        ),
        ui::chosen(move |day: &ChosenDay| day.0 == date),
        observe(move |_: On<Activate>, mut day: ResMut<ChosenDay>| day.0 = date),
        children![number, marks],
    )
}

fn share_result(
    _: On<Asked>,
    day: Res<ChosenDay>,
    records: Res<Records>,
    words: Res<Words>,
    mut commands: Commands,
) {
    commands.trigger(Share::day(day.0, &records.days, &words));
}
