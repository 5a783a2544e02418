//! Moving the start and the goal of a search.

use super::{Watch, easel::Easel};
use crate::{
    game::{
        base::{Screen, square_at},
        input::{Asked, Verb, answer},
        stage::Pointing,
    },
    grid::Dir,
    maze::End,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(point.run_if(in_state(Screen::Search)));
}

/// A tap picks an end up, and another puts it down. A tap on its own moves the goal.
fn point(
    pointing: On<Pointing>,
    easel: Res<Easel>,
    mut watch: If<ResMut<Watch>>,
    mut dragged: Local<Option<(End, bool)>>,
) {
    let size = watch.maze().size();
    let tile = |at| square_at(easel.locate(at)?.1, size);
    match (*pointing, *dragged) {
        (Pointing::Press(at, _), _) => {
            *dragged = tile(at).and_then(|pos| watch.end_at(pos)).map(|end| (end, false));
        }
        (Pointing::Drag(at), Some((end, _))) => {
            if tile(at).is_some_and(|pos| watch.move_end(end, pos)) {
                (*dragged, watch.held) = (Some((end, true)), None);
            }
        }
        (Pointing::Tap(_), Some((end, false))) => {
            watch.held = Some(end).filter(|&end| watch.held != Some(end));
        }
        (Pointing::Tap(at), None) => {
            let end = watch.held.unwrap_or(End::Exit);
            if tile(at).is_some_and(|pos| watch.move_end(end, pos)) {
                watch.held = None;
            }
        }
        (Pointing::Gone | Pointing::Hover(_), _) => *dragged = None,
        _ => {}
    }
}

/// The movement keys take the goal to the next free tile, and with Shift the start.
pub fn keys() -> impl Bundle {
    let nudge = |asked: On<Asked>, mut watch: ResMut<Watch>| {
        let (end, dir) = match asked.verb {
            Verb::Move(dir) => (watch.held.unwrap_or(End::Exit), dir),
            Verb::Shift(dir) => (End::Entrance, dir),
            _ => return,
        };
        let size = watch.maze().size();
        let mut ahead = watch.end(end).ray(dir).take_while(|&pos| size.contains(pos));
        ahead.any(|pos| watch.move_end(end, pos));
    };
    answer([Verb::MOVES, Dir::ALL.map(Verb::Shift)].concat(), nudge)
}
