//! From verbs and the pointer to acts.

use super::{AtRest, Happened, Playing, guides::throw_toward};
use crate::{
    attempt::{Act, Attempt, Change, Round},
    game::{
        base::{Clock, Motion, Preferences, Screen, Step},
        input::{Asked, Panes, Verb, WhenHeld, answer, usable},
        play::{Current, Do, acts, game_verbs, next_game, pause_menu},
        stage::Pointing,
        ui::{self, Shape},
    },
    grid::Dir,
    say,
};
use bevy::prelude::*;

/// The pause between throws while a solution plays itself, in seconds.
const DEMONSTRATION_PAUSE: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_observer(throw_by_pointer.run_if(in_state(Screen::Curling)));
    let by_itself = (demonstrate, warn_of_dead_end).chain().run_if(in_state(Screen::Curling));
    app.add_systems(PreUpdate, by_itself.in_set(Step::Rules));
}

pub fn verbs() -> impl Bundle {
    let throws = Dir::ALL.into_iter().map(|dir| acts::<Round>(Verb::Move(dir), Act::Move(dir)));
    let others = (
        Spawn((acts::<Round>(Verb::Undo, Act::Undo), WhenHeld::Repeats)),
        Spawn((acts::<Round>(Verb::Redo, Act::Redo), WhenHeld::Repeats)),
        Spawn(acts::<Round>(Verb::Restart, Act::Restart)),
        Spawn(acts::<Round>(Verb::Hint, Act::Hint)),
        Spawn(acts::<Round>(Verb::Rewind, Act::Rewind)),
        Spawn(answer([Verb::Next], next_game)),
        // Enter goes on from a game that has ended, whether or not its animation has.
        Spawn((answer([Verb::Confirm], next_game), usable(|round: &Playing| round.is_finished()))),
        Spawn((answer([Verb::Confirm], try_again), usable(|round: &Playing| is_lost(round)))),
        Spawn(answer([Verb::Back], pause)),
        Spawn(game_verbs()),
    );
    (ui::hidden(), Children::spawn((SpawnIter(throws), others)))
}

pub fn is_lost(round: &Round) -> bool {
    round.ending().is_some() && !round.is_finished()
}

fn try_again(_: On<Asked>, clock: Res<Clock>, mut commands: Commands) {
    commands.trigger(Do(Act::Restart, clock.last_input));
}

fn pause(_: On<Asked>, current: Res<Current>, shape: Res<Shape>, mut commands: Commands) {
    let mut items = vec![(say!(restart), Verb::Restart)];
    items.extend(shape.is_narrow().then(|| (say!(redo), Verb::Redo)));
    items.extend(current.has_next_level().then(|| (say!(skip), Verb::Next)));
    commands.spawn(pause_menu(say!(paused), items, Some(&current)));
}

fn throw_by_pointer(
    pointing: On<Pointing>,
    round: Res<Playing>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let dir = match *pointing {
        Pointing::Swipe(dir) => Some(dir),
        Pointing::Tap(at) => throw_toward(at, round.game()),
        _ => None,
    };
    if let Some(dir) = dir {
        commands.trigger(Do(Act::Move(dir), clock.last_input));
    }
}

/// Plays a hinted solution out, a throw at a time.
fn demonstrate(
    round: Res<Playing>,
    at_rest: Res<AtRest>,
    panes: Res<Panes>,
    mut motion: Motion,
    mut commands: Commands,
    mut waited: Local<f32>,
) {
    let is_waiting = round.can(Act::Demonstrate) && at_rest.0 && panes.is_on_board();
    *waited = if is_waiting { *waited + motion.advance() } else { 0.0 };
    if *waited >= DEMONSTRATION_PAUSE {
        *waited = 0.0;
        commands.trigger(Do(Act::Demonstrate, default()));
    }
}

fn warn_of_dead_end(
    mut changes: MessageReader<Happened>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let has_moved = changes.read().filter(|it| it.0 != Change::Hinted).count() > 0;
    if has_moved && preferences.dead_end_warning {
        commands.trigger(Do(Act::Warn, default()));
    }
}
