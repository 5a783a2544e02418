//! Gamepads. The left stick is one more directional pad.

use super::{Clock, Input, Queue, bindings::DPAD};
use crate::{
    game::{
        redraw::{Redraw, Waker},
        stage::{dir_of, heading},
    },
    grid::Dir,
};
use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};
use std::time::Duration;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct Steering {
    stick: Option<Dir>,
    /// The direction pressed last, while it is held, and when it next repeats.
    repeat: Option<(Dir, Duration)>,
}

pub(super) fn collect(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    (mut queue, mut redraw, clock): (ResMut<Queue>, ResMut<Redraw>, Res<Clock>),
    mut steering: Local<Steering>,
) {
    let now = clock.now();
    let mut buttons: Vec<_> =
        changes.read().map(|change| (change.button, change.state.is_pressed())).collect();

    // It takes more to engage than to hold, so a stick that trembles does not throw twice.
    let tilt = gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>() * Vec2::new(1.0, -1.0);
    let holds = |dir: &Dir| tilt.dot(heading(*dir)) > 0.35;
    let stick = steering.stick.filter(holds).or((tilt.length() > 0.65).then(|| dir_of(tilt)));
    if stick != steering.stick {
        buttons.extend(steering.stick.map(|dir| (DPAD[dir as usize], false)));
        buttons.extend(stick.map(|dir| (DPAD[dir as usize], true)));
        steering.stick = stick;
    }

    let mut push = |input| queue.0.push_back((input, Some(now)));
    for (button, down) in buttons {
        if let Some(dir) = Dir::ALL.into_iter().find(|&dir| DPAD[dir as usize] == button) {
            push(Input::Hold(dir, down));
            steering.repeat = down.then_some((dir, now + FIRST_REPEAT));
        }
        if down {
            push(Input::Pad { button, repeat: false });
        }
    }
    if let Some((dir, due)) = &mut steering.repeat {
        redraw.soon();
        if now >= *due {
            *due = now + LATER_REPEATS;
            push(Input::Pad { button: DPAD[*dir as usize], repeat: true });
        }
    }
}

/// A gamepad does not wake the window, so a thread listens to all of them and does.
pub fn wake_on_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        if let Ok(mut gamepads) = gilrs::GilrsBuilder::new().add_included_mappings(false).build() {
            loop {
                gamepads.next_event_blocking(None).inspect(|_| waker.wake());
            }
        }
    });
}
