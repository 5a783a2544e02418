//! Playing a daily level, and noting how it went.

use super::{
    Current, Share,
    choosing::generated,
    opening::Opened,
    playing::{Claimed, Helped},
};
use crate::{
    attempt::Claim,
    game::{base::Records, platform, theme::Words},
    save::{Daily, DayResult, Days, Origin},
    say,
    words::Phrase,
};
use bevy::prelude::*;
use jiff::civil::Date;

pub fn plugin(app: &mut App) {
    app.add_observer(play_daily).add_observer(note_help).add_observer(note_result);
    app.add_observer(|_: On<Opened>, mut commands: Commands| {
        commands.insert_resource(OpenedOn(today()));
    });
}

/// The date on which the game that is showing was opened.
#[derive(Resource)]
struct OpenedOn(Date);

#[derive(Event)]
pub struct PlayDaily(pub Daily);

pub fn today() -> Date {
    platform::time_zone().to_datetime(jiff::Timestamp::now()).date()
}

pub fn month_name(date: Date) -> Phrase {
    say!(month, month = date.month() as usize)
}

pub fn date_name(date: Date) -> Phrase {
    say!(
        date,
        day = date.day().to_string(),
        month = month_name(date),
        year = date.year().to_string()
    )
}

/// It gives away nothing of either board.
pub fn day_results(date: Date, days: &Days) -> Phrase {
    let [classic, pieces] = Daily::both(date).map(|daily| match days.result(daily) {
        None => say!(not_yet_won),
        Some(DayResult { over_par, hinted, .. }) => {
            let score = say!(day_score, over = over_par);
            Phrase::list([score].into_iter().chain(hinted.then(|| say!(with_hints))))
        }
    });
    say!(day_results, date = date_name(date), classic = classic, pieces = pieces)
}

impl Share {
    pub fn day(date: Date, days: &Days, words: &Words) -> Self {
        let mut lines = vec![say!(shared_result, results = day_results(date, days))];
        if date == today() {
            lines.push(say!(shared_streak, streak = days.streak(date)));
        }
        Self::Result(lines.iter().map(|line| words.text(line)).collect::<Vec<_>>().join("\n"))
    }
}

fn play_daily(play: On<PlayDaily>, mut commands: Commands) {
    let daily = play.0;
    commands.spawn(generated(date_name(daily.date), Origin::Daily(daily), move || daily.level()));
}

/// Which daily level a game is. It may have come as a code, from a friend for whom it is still
/// yesterday.
fn daily_of(current: &Current) -> Option<Daily> {
    match current.origin {
        Origin::Daily(daily) => Some(daily),
        Origin::Shared => {
            let layout = &current.subject.playable()?.level().layout;
            [today(), today().yesterday().ok()?]
                .into_iter()
                .find_map(|date| Daily::with_layout(date, layout))
        }
        _ => None,
    }
}

fn note_help(_: On<Helped>, current: Res<Current>, mut records: ResMut<Records>) {
    if let Some(daily) = daily_of(&current) {
        records.days.note_help(daily);
    }
}

fn note_result(
    claimed: On<Claimed>,
    current: Res<Current>,
    opened: Res<OpenedOn>,
    mut records: ResMut<Records>,
) {
    if let Claim::Won { throws, hinted } = claimed.0
        && let Some(daily) = daily_of(&current)
    {
        let (over_par, on_the_day) =
            (throws - current.subject.par(), daily.is_on_time(opened.0, today()));
        records.days.add(daily, DayResult { over_par, hinted, on_the_day });
    }
}
