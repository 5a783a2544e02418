//! Turns taps, held keys and the pointer into strides.

use super::{Run, Watch, is_running, run::Walking};
use crate::{
    game::{
        Step,
        action::{Action, Pointing},
        input::{Clock, Held},
        redraw::Redraw,
        screen::Menu,
        stage::{dir_of, middle},
    },
    grid::Dir,
};
use bevy::prelude::*;
use std::time::Duration;

/// How long a key must be held before it runs, which is what lets a tap step just once.
const RUN_AFTER: Duration = Duration::from_millis(190);
const STRIDE_TIME: Duration = Duration::from_millis(70);

pub fn plugin(app: &mut App) {
    app.add_message::<Stride>();
    app.add_systems(Update, steer.in_set(Step::Rules).before(Walking).run_if(is_running));
}

/// A try at a step, and its time by the [`Clock`].
#[derive(Message)]
pub struct Stride {
    pub dir: Dir,
    pub at: Duration,
}

#[derive(Default)]
struct Reins {
    /// When the next stride of a run is due. `None` while standing.
    due: Option<Duration>,
    /// The board point that the pointer is leading to.
    target: Option<Vec2>,
    dragging: bool,
}

fn steer(
    mut actions: MessageReader<Action>,
    (run, held, clock): (Res<Run>, Res<Held>, Res<Clock>),
    (menu, watch, mut redraw): (Res<State<Menu>>, Option<Res<Watch>>, ResMut<Redraw>),
    mut strides: MessageWriter<Stride>,
    mut reins: Local<Reins>,
) {
    if run.is_added() {
        *reins = default();
    }
    if run.outcome.is_some() || watch.is_some() || **menu != Menu::None {
        *reins = default();
        return actions.clear();
    }
    let (now, mut tapped) = (clock.now(), false);
    for action in actions.read() {
        match *action {
            Action::Move(dir) => {
                strides.write(Stride { dir, at: clock.last_input });
                let wait =
                    if held.len() > 1 && reins.due.is_some() { STRIDE_TIME } else { RUN_AFTER };
                (*reins, tapped) = (Reins { due: Some(now + wait), ..default() }, true);
            }
            Action::Point(Pointing::Press { at, .. }) => {
                *reins = Reins { due: Some(now), target: Some(at), dragging: true }
            }
            Action::Point(Pointing::Hover(at)) if reins.dragging => reins.target = Some(at),
            Action::Point(Pointing::Release { .. } | Pointing::Gone) => reins.dragging = false,
            _ => {}
        }
    }
    let Some(due) = reins.due else { return };
    let dir = match reins.target {
        Some(target) => toward(&run, target),
        None => run.walk.steer(&run.maze, &held),
    };
    if dir.is_none() && held.is_empty() && !reins.dragging {
        *reins = default();
    } else if let Some(dir) = dir.filter(|_| now >= due && !tapped) {
        strides.write(Stride { dir, at: now });
        // Counted from when it was due, so that the pace does not depend on the frame rate.
        reins.due = Some(due.max(now - STRIDE_TIME.min(now)) + STRIDE_TIME);
    }
    redraw.soon();
}

/// A step that brings the walker nearer to a board point. It finds no way round a wall.
fn toward(run: &Run, target: Vec2) -> Option<Dir> {
    let offset = target - middle(run.walk.pos());
    let mut legs = [offset.with_y(0.0), offset.with_x(0.0)];
    legs.sort_by(|a, b| b.length().total_cmp(&a.length()));
    let dirs = legs.into_iter().filter(|leg| leg.length() > 0.5).map(dir_of);
    dirs.into_iter().find(|&dir| run.maze.is_floor(run.walk.pos().step(dir)))
}
