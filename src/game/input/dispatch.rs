//! Takes input from the queue, and hands it to whoever answers it.

use super::{
    Held, Panes, WhenHeld,
    meaning::{Interpreter, Meaning},
    pointer::Courier,
    queue::{Collecting, Input, Queue},
};
use crate::game::{
    base::{Busy, Clock, Offer, Quit, Redraw, Screen, Step, once_safe},
    platform::Arrival,
};
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    app.add_systems(PreUpdate, dispatch.in_set(Step::Input).after(Collecting).run_if(is_ready));
}

/// The player has asked for something. It comes just before whatever answers them.
#[derive(Event)]
pub struct Acted;

fn is_ready(
    busy: Query<(), With<Busy>>,
    next: Res<NextState<Screen>>,
    screen: Res<State<Screen>>,
    panes: Res<Panes>,
) -> bool {
    // A slow first opening offers Cancel before there is any screen.
    let is_showing = **screen != Screen::Starting || panes.top().is_some();
    busy.is_empty() && matches!(*next, NextState::Unchanged) && is_showing
}

fn dispatch(
    mut queue: ResMut<Queue>,
    mut interpreter: Interpreter,
    mut courier: Courier,
    mut clock: ResMut<Clock>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let mut is_streaming = false;
    while let Some((input, when)) = queue.0.pop_front() {
        redraw.soon();
        let meaning = interpreter.read(&input);
        let streams = match (&meaning, &input) {
            (Meaning::Nothing, _) => continue,
            (Meaning::Unanswered, _) if !is_streaming => continue,
            (Meaning::Unanswered | Meaning::Prelude(_) | Meaning::Key(_), _) => false,
            (Meaning::Verb(_, when_held), _) => *when_held == WhenHeld::Streams,
            (Meaning::Text(_), _) => true,
            (Meaning::Itself, Input::Arrival(Arrival::Font(_))) => true,
            (Meaning::Itself, input) => matches!(input, Input::Gesture(it) if it.streams()),
        };
        if is_streaming && !streams {
            return queue.0.push_front((input, when));
        }
        clock.last_input = when;
        match meaning {
            Meaning::Verb(asked, _) => {
                courier.forget_last_click();
                commands.trigger(Acted);
                // Steps of one frame each keep the time at which they came.
                commands.queue(move |world: &mut World| {
                    world.resource_mut::<Clock>().last_input = when
                });
                commands.trigger(asked);
            }
            Meaning::Prelude(asked) => {
                commands.trigger(asked);
                queue.0.push_front((input, when));
            }
            Meaning::Text(edited) => commands.trigger(edited),
            Meaning::Key(heard) => commands.trigger(heard),
            _ => pass_on(input, when, &mut courier, &mut commands),
        }
        if !streams {
            return;
        }
        is_streaming = true;
    }
}

fn pass_on(input: Input, when: Duration, courier: &mut Courier, commands: &mut Commands) {
    match input {
        Input::Gesture(gesture) => courier.deliver(gesture, when),
        Input::Arrival(arrival) => {
            if matches!(arrival, Arrival::Pasted(_) | Arrival::Link(_) | Arrival::Upload { .. }) {
                commands.trigger(Acted);
            }
            commands.trigger(arrival);
        }
        Input::Dropped(path) => {
            commands.trigger(Acted);
            commands.queue(once_safe(Offer::File(path)));
        }
        Input::Close => commands.queue(once_safe(Quit)),
        Input::Key(_) | Input::Button(..) => {}
    }
}
