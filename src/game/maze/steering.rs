//! Turns taps, held keys and the pointer into steps.

use super::Playing;
use crate::{
    attempt::{Act, Attempt, Run},
    game::{
        base::{Clock, Redraw, Screen, Step, dir_of, middle},
        input::{Asked, Hand, Held, Panes, Verb, WhenHeld, answer, usable},
        play::Do,
        stage::Pointing,
    },
    grid::Dir,
};
use bevy::prelude::*;
use std::time::Duration;

/// How long a key must be held before it runs, which is what lets a tap step just once.
const RUN_AFTER: Duration = Duration::from_millis(190);
const STRIDE_TIME: Duration = Duration::from_millis(70);
/// How long a finger is given to be joined by another, before the walker sets off toward it.
const PINCH_GRACE: Duration = Duration::from_millis(120);

pub fn plugin(app: &mut App) {
    app.init_resource::<Reins>().add_observer(lead.run_if(in_state(Screen::Maze)));
    app.add_systems(OnEnter(Screen::Maze), |mut reins: ResMut<Reins>| *reins = default());
    app.add_systems(PreUpdate, keep_running.in_set(Step::Rules).run_if(in_state(Screen::Maze)));
}

#[derive(Resource, Default)]
struct Reins {
    /// When the next stride is due. `None` while standing.
    due: Option<Duration>,
    /// The board point that the pointer is leading to.
    target: Option<Vec2>,
    is_dragging: bool,
}

pub fn steps() -> impl Bundle {
    (answer(Verb::MOVES, step), WhenHeld::Streams, usable(|run: &Playing| run.ending().is_none()))
}

fn step(
    asked: On<Asked>,
    held: Res<Held>,
    clock: Res<Clock>,
    mut reins: ResMut<Reins>,
    mut commands: Commands,
) {
    let Verb::Move(dir) = asked.verb else { return };
    commands.trigger(Do(Act::Move(dir), clock.last_input));
    let wait = if held.len() > 1 && reins.due.is_some() { STRIDE_TIME } else { RUN_AFTER };
    *reins = Reins { due: Some(clock.now() + wait), ..default() };
}

fn lead(pointing: On<Pointing>, clock: Res<Clock>, mut reins: ResMut<Reins>) {
    match *pointing {
        Pointing::Press(at, hand @ (Hand::Mouse | Hand::Finger)) => {
            let wait = if hand == Hand::Finger { PINCH_GRACE } else { Duration::ZERO };
            *reins = Reins { due: Some(clock.now() + wait), target: Some(at), is_dragging: true };
        }
        Pointing::Drag(at) if reins.is_dragging => reins.target = Some(at),
        Pointing::Cancel => *reins = default(),
        Pointing::Tap(_) | Pointing::Swipe(_) | Pointing::Release => reins.is_dragging = false,
        _ => {}
    }
}

fn keep_running(
    run: Res<Playing>,
    held: Res<Held>,
    clock: Res<Clock>,
    panes: Res<Panes>,
    mut reins: ResMut<Reins>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let (Some(due), now) = (reins.due, clock.now()) else { return };
    let dir = match reins.target {
        Some(target) => toward(&run, target),
        None => run.walk().steer(run.maze(), &held),
    };
    let is_let_go = dir.is_none() && held.is_empty() && !reins.is_dragging;
    if is_let_go || run.ending().is_some() || !panes.is_on_board() {
        *reins = default();
    } else if let Some(dir) = dir.filter(|_| now >= due) {
        commands.trigger(Do(Act::Move(dir), now));
        // Counted from when it was due, so that the pace does not depend on the frame rate.
        reins.due = Some(due.max(now.saturating_sub(STRIDE_TIME)) + STRIDE_TIME);
    }
    redraw.soon();
}

/// A step that brings the walker nearer to a board point. It finds no way round a wall.
fn toward(run: &Run, target: Vec2) -> Option<Dir> {
    let pos = run.walk().pos();
    let offset = target - middle(pos);
    let mut legs = [offset.with_y(0.0), offset.with_x(0.0)];
    legs.sort_by(|a, b| b.length().total_cmp(&a.length()));
    let mut dirs = legs.into_iter().filter(|leg| leg.length() > 0.5).map(dir_of);
    dirs.find(|&dir| run.maze().is_floor(pos.step(dir)))
}
