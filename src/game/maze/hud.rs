//! The clock, the buttons and the result of a run.

use super::{
    Playing,
    map::map,
    result::{message, readouts},
    steering,
};
use crate::{
    attempt::{Act, Attempt, Guide, Run},
    game::{
        base::{Clock, Go, Preferences, Redraw, Screen, Step, children},
        input::{Asked, Panes, Verb, answer, usable},
        platform::Arrival,
        play::{Current, Do, acts, game_heading, game_verbs, next_game, pause_menu},
        stage::{handles, porthole},
        ui::{self, Area, Shape, area, button, does, shown},
    },
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Maze), spawn_hud);
    app.add_observer(pause_when_away.run_if(in_state(Screen::Maze)));
    app.add_systems(Update, keep_clock_moving.in_set(Step::Animate).run_if(in_state(Screen::Maze)));
}

fn spawn_hud(current: Res<Current>, mut commands: Commands) {
    commands.spawn((
        ui::board_frame(),
        children![
            game_heading(&current),
            readouts(&current),
            map(),
            (area(Area::Board), children![porthole()]),
            ui::message([3, 3, 3], message(&current)),
            actions(),
            (area(Area::Corner), children![(button(say!(menu)), does(Verb::Back))]),
            handles(|dir| say!(step_label, dir = dir.name())),
            verbs(),
        ],
    ));
}

fn verbs() -> impl Bundle {
    let toggle_fog = |_: On<Asked>, mut preferences: ResMut<Preferences>| preferences.fog ^= true;
    let watch = |_: On<Asked>, clock: Res<Clock>, mut commands: Commands| {
        commands.trigger(Do(Act::Peek, clock.last_input));
        commands.trigger(Go(Screen::Search));
    };
    (
        ui::hidden(),
        children![
            steering::steps(),
            acts::<Run>(Verb::Undo, Act::Undo),
            acts::<Run>(Verb::Restart, Act::Restart),
            acts::<Run>(Verb::Hint, Act::Hint),
            acts::<Run>(Verb::GiveUp, Act::GiveUp),
            (
                answer([Verb::Fog], toggle_fog),
                usable(|run: &Playing| run.ending().is_none() && run.rung().is_none())
            ),
            answer([Verb::Watch], watch),
            (answer([Verb::Confirm], next_game), usable(|run: &Playing| run.ending().is_some())),
            answer([Verb::Back], |_: On<Asked>, mut commands: Commands| commands
                .run_system_cached(pause)),
            game_verbs(),
        ],
    )
}

fn pause(current: Res<Current>, run: Res<Playing>, mut commands: Commands) {
    let mut items = vec![(say!(restart), Verb::Restart)];
    items.extend(run.can(Act::GiveUp).then(|| (say!(give_up), Verb::GiveUp)));
    items.push((say!(watch), Verb::Watch));
    commands.spawn(pause_menu(say!(paused), items, Some(&current)));
}

fn pause_when_away(
    arrival: On<Arrival>,
    run: Res<Playing>,
    panes: Res<Panes>,
    mut commands: Commands,
) {
    if matches!(*arrival, Arrival::Away) && run.is_on_the_clock() && panes.is_on_board() {
        commands.run_system_cached(pause);
    }
}

fn keep_clock_moving(run: Res<Playing>, mut redraw: ResMut<Redraw>) {
    if run.is_on_the_clock() {
        redraw.soon();
    }
}

/// What the first two buttons are for just now.
fn slots(run: &Run, fog: bool) -> [(Phrase, Verb); 2] {
    match run.ending() {
        None if run.rung().is_some() => {
            [(say!(give_up), Verb::GiveUp), (say!(restart), Verb::Restart)]
        }
        None => [
            (say!(give_up), Verb::GiveUp),
            (if fog { say!(fog_on) } else { say!(fog_off) }, Verb::Fog),
        ],
        Some(_) if run.is_finished() => [(say!(watch), Verb::Watch), (say!(again), Verb::Restart)],
        Some(_) => [(say!(go_on), Verb::Undo), (say!(show_way), Verb::Hint)],
    }
}

fn actions() -> impl Bundle {
    let slot = |index: usize| {
        let label = move |run: &Playing, it: &Preferences| slots(run, it.fog)[index].0.clone();
        (button(label), does(move |run: &Playing| slots(run, false)[index].1))
    };
    let onward = |run: &Playing, current: &Current| match run.guide() {
        _ if run.ending().is_some() => current.next_label(),
        Guide::Steps(_) => say!(all_the_way),
        _ => say!(hint),
    };
    let onward_verb =
        |run: &Playing| if run.ending().is_some() { Verb::Confirm } else { Verb::Hint };
    let wide = |run: &Playing| if run.is_finished() { Verb::Share } else { Verb::Watch };
    let wide_label = |run: &Playing| if run.is_finished() { say!(share) } else { say!(watch) };
    let wide = (button(wide_label), does(wide), shown(Shape::is_wide));
    (
        area(Area::Actions(3, 4)),
        children![slot(0), slot(1), wide, (ui::primary(onward), does(onward_verb))],
    )
}
