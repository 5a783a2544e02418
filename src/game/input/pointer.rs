//! The mouse and the finger, on the board. Buttons hear of them through Bevy's picking.

use super::{Context, Input};
use crate::game::{
    action::{Action, Pointing},
    stage::{View, dir_of},
};
use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

/// How far a press must travel to be a swipe, in logical pixels.
const SWIPE: f32 = 24.0;
/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const NOTCH: f32 = 60.0;

/// Points are in the window's logical pixels.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Moved(Vec2),
    Pressed { at: Vec2, secondary: bool },
    Released(Vec2),
    Gone,
    Scrolled(i8),
}

#[derive(Default)]
pub(super) struct Tracker {
    cursor: Vec2,
    scrolled: f32,
}

impl Tracker {
    pub fn read(&mut self, event: &WindowEvent, push: &mut impl FnMut(Input)) {
        let mut push = |event| push(Input::Pointer(event));
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                push(Event::Moved(self.cursor));
            }
            WindowEvent::CursorLeft(_) => push(Event::Gone),
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                push(Event::Pressed {
                    at: self.cursor,
                    secondary: click.button != MouseButton::Left,
                });
            }
            WindowEvent::MouseButtonInput(_) => push(Event::Released(self.cursor)),
            WindowEvent::MouseWheel(wheel) => {
                self.scrolled +=
                    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / NOTCH };
                if self.scrolled.abs() >= 1.0 {
                    push(Event::Scrolled(std::mem::take(&mut self.scrolled).signum() as i8));
                }
            }
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => {
                    push(Event::Pressed { at: touch.position, secondary: false })
                }
                TouchPhase::Moved => push(Event::Moved(touch.position)),
                TouchPhase::Ended => {
                    [Event::Released(touch.position), Event::Gone].into_iter().for_each(push)
                }
                TouchPhase::Canceled => push(Event::Gone),
            },
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Board<'w, 's> {
    view: Res<'w, View>,
    /// Where a press began, if that was on the board.
    pressed_at: Local<'s, Option<Vec2>>,
}

impl Board<'_, '_> {
    pub fn translate(&mut self, event: Event, context: Context) -> Option<Action> {
        if !context.is_on_board() {
            return self.pressed_at.take().map(|_| Action::Point(Pointing::Gone));
        }
        let view = &self.view;
        Some(Action::Point(match event {
            Event::Scrolled(notches) => return Some(Action::Zoom(notches)),
            Event::Moved(at) if view.area.contains(at) || self.pressed_at.is_some() => {
                Pointing::Hover(view.to_board(at))
            }
            Event::Moved(_) => Pointing::Gone,
            Event::Pressed { at, secondary } => {
                *self.pressed_at = Some(at).filter(|&at| view.area.contains(at));
                Pointing::Press { at: view.to_board((*self.pressed_at)?), secondary }
            }
            Event::Released(at) => {
                let travel = at - self.pressed_at.take()?;
                Pointing::Release {
                    at: view.to_board(at),
                    swipe: (travel.length() >= SWIPE).then(|| dir_of(travel)),
                }
            }
            Event::Gone => Pointing::Gone,
        }))
    }
}
