//! Gamepads. The left stick is one more directional pad.

use super::queue::{Input, Queue};
use crate::{
    game::base::{Clock, Redraw, dir_of, flip, heading},
    grid::Dir,
};
use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};
use std::time::Duration;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(90);

/// As the keymap spells them. The first four are in the order of [`Dir::ALL`].
const NAMES: [(GamepadButton, &str); 14] = {
    use GamepadButton::*;
    [
        (DPadRight, "Right"),
        (DPadDown, "Down"),
        (DPadLeft, "Left"),
        (DPadUp, "Up"),
        (South, "A"),
        (East, "B"),
        (West, "X"),
        (North, "Y"),
        (LeftTrigger, "LB"),
        (RightTrigger, "RB"),
        (LeftTrigger2, "LT"),
        (RightTrigger2, "RT"),
        (Select, "Select"),
        (Start, "Start"),
    ]
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// The directional pad of a gamepad.
    Pad(Entity),
    Stick,
}

#[derive(Default)]
pub(super) struct Steering {
    /// The directions that are held, oldest first.
    held: Vec<(Part, Dir)>,
    /// When the newest of them next repeats.
    due: Duration,
}

impl Steering {
    fn press(&mut self, part: Part, dir: Dir, now: Duration, queue: &mut Queue) {
        self.held.push((part, dir));
        self.due = now + FIRST_REPEAT;
        queue.push(Input::Hold(dir, true), now);
        queue.push(Input::Button { name: NAMES[dir as usize].1, repeat: false }, now);
    }

    fn release(&mut self, is_let_go: impl Fn(Part, Dir) -> bool, now: Duration, queue: &mut Queue) {
        for (_, dir) in self.held.extract_if(.., |&mut (part, dir)| is_let_go(part, dir)) {
            queue.push(Input::Hold(dir, false), now);
        }
    }
}

pub(super) fn collect(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
    mut redraw: ResMut<Redraw>,
    mut steering: Local<Steering>,
) {
    let now = clock.now();
    // A gamepad speaks to every program at once, and is meant for the one that has the focus.
    if !window.focused {
        changes.clear();
        return steering.release(|_, _| true, now, &mut queue);
    }
    for change in changes.read() {
        let Some(index) = NAMES.iter().position(|&(own, _)| own == change.button) else { continue };
        let pad = Part::Pad(change.entity);
        match (Dir::ALL.get(index), change.state.is_pressed()) {
            (Some(&dir), true) => steering.press(pad, dir, now, &mut queue),
            (Some(&dir), false) => {
                steering.release(|it, way| (it, way) == (pad, dir), now, &mut queue)
            }
            (None, true) => queue.push(Input::Button { name: NAMES[index].1, repeat: false }, now),
            (None, false) => {}
        }
    }
    // It takes more to engage than to hold, so a stick that trembles does not throw twice.
    let tilt = flip(gamepads.iter().map(Gamepad::left_stick).sum());
    let is_let_go = |part, dir| match part {
        Part::Pad(gamepad) => !gamepads.contains(gamepad),
        Part::Stick => tilt.dot(heading(dir)) <= 0.35,
    };
    steering.release(is_let_go, now, &mut queue);
    if tilt.length() > 0.65 && steering.held.iter().all(|&(part, _)| part != Part::Stick) {
        steering.press(Part::Stick, dir_of(tilt), now, &mut queue);
    }
    if let Some(&(_, dir)) = steering.held.last() {
        redraw.soon();
        if now >= steering.due {
            steering.due = now + LATER_REPEATS;
            queue.push(Input::Button { name: NAMES[dir as usize].1, repeat: true }, now);
        }
    }
}
