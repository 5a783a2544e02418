//! Gamepads. The left stick is four more buttons.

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
const NAMES: [(GamepadButton, &str); 16] = {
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
        (LeftThumb, "L3"),
        (RightThumb, "R3"),
    ]
};
pub(super) const STICK: [&str; 4] = ["Stick Right", "Stick Down", "Stick Left", "Stick Up"];

pub(super) fn is_button(name: &str) -> bool {
    STICK.contains(&name) || NAMES.iter().any(|&(_, own)| own == name)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Down,
    Repeat,
    Up,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// A button of a gamepad, by its place in [`NAMES`].
    Button(Entity, usize),
    Stick(Dir),
}

impl Part {
    fn input(self, stroke: Stroke) -> Input {
        match self {
            Self::Button(_, index) => Input::Button(NAMES[index].1, stroke),
            Self::Stick(dir) => Input::Button(STICK[dir as usize], stroke),
        }
    }

    /// Only directions do.
    fn repeats(self) -> bool {
        !matches!(self, Self::Button(_, 4..))
    }
}

#[derive(Default)]
pub(super) struct Steering {
    /// Oldest first.
    held: Vec<Part>,
    /// When the newest of them next repeats.
    due: Duration,
}

impl Steering {
    fn press(&mut self, part: Part, now: Duration, queue: &mut Queue) {
        self.held.push(part);
        self.due = now + FIRST_REPEAT;
        queue.push(part.input(Stroke::Down), now);
    }

    fn release(&mut self, is_let_go: impl Fn(Part) -> bool, now: Duration, queue: &mut Queue) {
        for part in self.held.extract_if(.., |&mut part| is_let_go(part)) {
            queue.push(part.input(Stroke::Up), now);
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
        return steering.release(|_| true, now, &mut queue);
    }
    for change in changes.read() {
        let Some(index) = NAMES.iter().position(|&(own, _)| own == change.button) else { continue };
        let part = Part::Button(change.entity, index);
        match change.state.is_pressed() {
            true => steering.press(part, now, &mut queue),
            false => steering.release(|it| it == part, now, &mut queue),
        }
    }
    // It takes more to engage than to hold, so a stick that trembles does not throw twice.
    let tilt = flip(gamepads.iter().map(Gamepad::left_stick).sum());
    let is_let_go = |part| match part {
        Part::Button(gamepad, _) => !gamepads.contains(gamepad),
        Part::Stick(dir) => tilt.dot(heading(dir)) <= 0.35,
    };
    steering.release(is_let_go, now, &mut queue);
    if tilt.length() > 0.65 && !steering.held.iter().any(|part| matches!(part, Part::Stick(_))) {
        steering.press(Part::Stick(dir_of(tilt)), now, &mut queue);
    }
    if let Some(&part) = steering.held.iter().rfind(|part| part.repeats()) {
        redraw.soon();
        if now >= steering.due && queue.0.is_empty() {
            steering.due = now + LATER_REPEATS;
            queue.push(part.input(Stroke::Repeat), now);
        }
    }
}
