//! Gathers all input, in the order that it came.

use super::{
    Gesture,
    gamepad::{self, Stroke},
    keyboard::{Modifiers, Press},
    pointer::Tracker,
};
use crate::game::{
    base::{Clock, Step},
    platform::{Arrival, Inbox},
};
use bevy::{a11y::ActionRequest, prelude::*, window::WindowEvent};
use std::{collections::VecDeque, path::PathBuf, time::Duration};

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>().add_message::<ActionRequest>();
    let collect = (collect_window_events, gamepad::collect, collect_arrivals).chain();
    app.add_systems(PreUpdate, collect.in_set(Step::Input).in_set(Collecting));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Collecting;

pub(super) enum Input {
    /// A key going down or coming up.
    Key(Press),
    Button(&'static str, Stroke),
    Gesture(Gesture),
    Arrival(Arrival),
    Dropped(PathBuf),
    Close,
}

/// Input that has not been acted on, each with the time that it arrived.
#[derive(Resource, Default)]
pub struct Queue(pub(super) VecDeque<(Input, Duration)>);

impl Queue {
    pub(super) fn push(&mut self, input: Input, when: Duration) {
        self.0.push_back((input, when));
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Default)]
struct Devices {
    modifiers: Modifiers,
    pointer: Tracker,
}

fn collect_window_events(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
    mut devices: Local<Devices>,
) {
    let now = clock.now();
    for event in events.read() {
        for gesture in devices.pointer.read(event, window.scale_factor()) {
            queue.push(Input::Gesture(gesture), now);
        }
        let input = match event {
            // Repeats that piled up would go on after the key was let go.
            WindowEvent::KeyboardInput(key) if key.repeat && !queue.0.is_empty() => None,
            WindowEvent::KeyboardInput(key) => devices.modifiers.read(key).map(Input::Key),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                devices.modifiers = default();
                Some(Input::Arrival(Arrival::Away))
            }
            WindowEvent::WindowCloseRequested(_) => Some(Input::Close),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Input::Dropped(path_buf.clone()))
            }
            _ => None,
        };
        queue.0.extend(input.map(|input| (input, now)));
    }
}

fn collect_arrivals(
    mut requests: MessageReader<ActionRequest>,
    inbox: Res<Inbox>,
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
) {
    for request in requests.read() {
        match (request.action, Entity::try_from_bits(request.target_node.0)) {
            (accesskit::Action::Click, Some(control)) => inbox.post(Arrival::Press(control)),
            (accesskit::Action::Focus, Some(control)) => inbox.post(Arrival::Focus(control)),
            _ => {}
        }
    }
    for (arrival, when) in inbox.take() {
        // It may have come before some of the window's events of this frame.
        let when = clock.at(when);
        let is_early = matches!(arrival, Arrival::Typed(..) | Arrival::Focus(_) | Arrival::Away);
        let place = queue.0.partition_point(|&(_, queued)| !is_early || queued <= when);
        queue.0.insert(place, (Input::Arrival(arrival), when));
    }
}
