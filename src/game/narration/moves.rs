//! Tells what the rules have decided, without waiting for it to be shown.

use super::Open;
use crate::{
    attempt::{Attempt, Change, Round, Run, RunChange},
    game::{
        base::{Clock, Redraw, Screen, Step, Tell},
        play::{Happened, Playing},
    },
    narration::{self, Scene, hints},
};
use bevy::prelude::*;
use std::time::Duration;

/// A step is told once no other has followed it for this long, so a run is told only where it ends.
const STANDING: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    let tell =
        (tell_round.run_if(in_state(Screen::Curling)), tell_run.run_if(in_state(Screen::Maze)));
    app.add_systems(Update, tell.in_set(Step::Show));
}

/// An ending is told by the result, as it appears.
fn tell_round(
    mut changes: MessageReader<Happened<Round>>,
    round: Res<Playing<Round>>,
    mut commands: Commands,
) {
    let changes: Vec<_> = changes.read().map(|change| change.0).collect();
    // The game shows only the last move of a frame, but a warning may have come after that.
    let news = changes.iter().rev().find_map(|change| match *change {
        Change::Thrown(slide) => Some(narration::throw(slide, round.game())),
        Change::Jumped => Some(round.position()),
        Change::Hinted => None,
    });
    let is_hint_due = !changes.is_empty() && round.ending().is_none();
    for phrase in news.into_iter().chain(is_hint_due.then(|| hints::spoken(&round)).flatten()) {
        commands.trigger(Tell(phrase));
    }
}

fn tell_run(
    mut changes: MessageReader<Happened<Run>>,
    open: Open,
    clock: Res<Clock>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
    mut untold: Local<Option<(RunChange, Duration)>>,
) {
    if let Some(change) = changes.read().last() {
        *untold = Some((change.0, clock.now() + STANDING));
    }
    if untold.is_some() {
        redraw.soon();
    }
    let due = untold.take_if(|(_, due)| clock.now() >= *due);
    let (Some((change, _)), Some(sight)) = (due, open.sight()) else { return };
    let hint = narration::way_out(sight.run);
    let news = match change {
        _ if sight.run.ending().is_some() => return,
        RunChange::Redrawn => hint.is_none().then(|| sight.position()),
        _ => Some(narration::step(sight, change == RunChange::Bumped)),
    };
    commands.trigger(Tell(narration::sentences(news.into_iter().chain(hint))));
}
