//! The mouse and fingers, as one pointer.
//!
//! Bevy's picking is fed from the queue and not from the window, so a click on a button keeps its
//! place among the keys, and a second finger or another mouse button never presses one.

use super::Panes;
use bevy::{
    camera::NormalizedRenderTarget,
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    picking::{
        input::PointerInputSettings,
        pointer::{Location, PointerAction, PointerId, PointerInput},
    },
    prelude::*,
    window::{WindowEvent, WindowRef},
};
use std::time::Duration;

/// How far a touchpad scrolls for one notch of a wheel, in logical pixels.
const NOTCH: f32 = 60.0;
/// Two clicks that are as close as this, in time and in logical pixels, are one gesture.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(400), 12.0);
const NOWHERE: Vec2 = Vec2::splat(-100.0);

/// How far a finger strays, in logical pixels, without meaning to drag.
pub const SLOP: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: false });
    app.add_message::<Gesture>();
}

/// Points are in the window's logical pixels.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Move(Vec2),
    Press(Vec2, Hand),
    Release(Vec2),
    /// The press under way was not meant, or has become a pinch.
    Cancel,
    Gone,
    /// In notches, with up positive.
    Wheel(Vec2, f32),
    /// Two fingers, as the point between them before and after, and how much they spread.
    Pinch {
        from: Vec2,
        to: Vec2,
        spread: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    RightButton,
    Finger,
}

impl Gesture {
    /// Whether it comes in floods, and changes the meaning of nothing after it.
    pub(super) fn streams(self) -> bool {
        !matches!(self, Self::Press(..) | Self::Release(_) | Self::Cancel)
    }
}

/// Turns the window's events into gestures.
#[derive(Default)]
pub(super) struct Tracker {
    cursor: Vec2,
    button: Option<MouseButton>,
    fingers: Vec<(u64, Vec2)>,
    /// Whether a second finger has come down since none was.
    is_pinching: bool,
}

impl Tracker {
    pub fn read(&mut self, event: &WindowEvent, density: f32) -> Vec<Gesture> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                vec![Gesture::Move(self.cursor)]
            }
            WindowEvent::CursorLeft(_) if self.button.is_none() => vec![Gesture::Gone],
            WindowEvent::MouseButtonInput(click) => {
                self.click(click.button, click.state.is_pressed())
            }
            WindowEvent::MouseWheel(wheel) => {
                let notch = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { NOTCH * density };
                vec![Gesture::Wheel(self.cursor, wheel.y / notch)]
            }
            WindowEvent::TouchInput(touch) => self.touch(touch),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *self = Self { cursor: self.cursor, ..default() };
                vec![Gesture::Cancel]
            }
            _ => Vec::new(),
        }
    }

    fn click(&mut self, button: MouseButton, is_down: bool) -> Vec<Gesture> {
        let hand = match button {
            MouseButton::Left => Hand::Mouse,
            MouseButton::Right => Hand::RightButton,
            _ => return Vec::new(),
        };
        if is_down && self.button.is_none_or(|held| held == button) {
            self.button = Some(button);
            vec![Gesture::Press(self.cursor, hand)]
        } else {
            let released = self.button.take_if(|held| *held == button);
            released.map(|_| Gesture::Release(self.cursor)).into_iter().collect()
        }
    }

    fn touch(&mut self, &TouchInput { id, position, phase, .. }: &TouchInput) -> Vec<Gesture> {
        let index = self.fingers.iter().position(|&(finger, _)| finger == id);
        match (phase, index) {
            (TouchPhase::Started, None) => {
                self.is_pinching = !self.fingers.is_empty();
                self.fingers.push((id, position));
                vec![if self.is_pinching {
                    Gesture::Cancel
                } else {
                    Gesture::Press(position, Hand::Finger)
                }]
            }
            (TouchPhase::Started, Some(_)) | (_, None) => Vec::new(),
            (TouchPhase::Moved, Some(index)) => {
                let before = std::mem::replace(&mut self.fingers[index].1, position);
                match self.fingers[..] {
                    [_, _] => {
                        let other = self.fingers[1 - index].1;
                        let spread =
                            position.distance(other).max(1.0) / before.distance(other).max(1.0);
                        let [from, to] = [before, position].map(|it| it.midpoint(other));
                        vec![Gesture::Pinch { from, to, spread }]
                    }
                    _ if self.is_pinching => Vec::new(),
                    _ => vec![Gesture::Move(position)],
                }
            }
            (_, Some(index)) => {
                self.fingers.remove(index);
                let is_meant = phase == TouchPhase::Ended && !self.is_pinching;
                vec![
                    if is_meant { Gesture::Release(position) } else { Gesture::Cancel },
                    Gesture::Gone,
                ]
            }
        }
    }
}

#[derive(Default)]
struct Memory {
    at: Vec2,
    /// What the press under way was made with. `None` also if it is being ignored.
    hand: Option<Hand>,
    /// When and where the last click ended, and the count of upheavals just before it.
    last_click: Option<(Duration, Vec2, usize)>,
}

/// Passes gestures on, to the widgets and to the board.
#[derive(SystemParam)]
pub(super) struct Courier<'w, 's> {
    memory: Local<'s, Memory>,
    panes: Res<'w, Panes>,
    window: Single<'w, 's, Entity, With<Window>>,
    to_widgets: MessageWriter<'w, PointerInput>,
    to_board: MessageWriter<'w, Gesture>,
}

impl Courier<'_, '_> {
    pub fn deliver(&mut self, gesture: Gesture, when: Duration) {
        let (primary, upheavals) = (PointerButton::Primary, self.panes.upheavals);
        match gesture {
            Gesture::Press(at, _) if self.is_echo(at, when) => return self.memory.hand = None,
            Gesture::Press(at, hand) => {
                self.memory.hand = Some(hand);
                self.move_to(at);
                if hand != Hand::RightButton {
                    self.send(PointerAction::Press(primary));
                }
            }
            Gesture::Release(at) => {
                let Some(hand) = self.memory.hand.take() else { return };
                self.memory.last_click = Some((when, at, upheavals));
                if hand != Hand::RightButton {
                    self.send(PointerAction::Release(primary));
                }
            }
            Gesture::Cancel => {
                let Some(_) = self.memory.hand.take() else { return };
                self.send(PointerAction::Cancel);
            }
            Gesture::Move(at) => self.move_to(at),
            Gesture::Gone => self.move_to(NOWHERE),
            Gesture::Wheel(at, notches) => {
                self.move_to(at);
                let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
                self.send(PointerAction::Scroll { unit, x: 0.0, y: notches * NOTCH, phase });
            }
            Gesture::Pinch { .. } => {}
        }
        self.to_board.write(gesture);
    }

    /// Anything else that the player does parts two clicks.
    pub fn forget_last_click(&mut self) {
        self.memory.last_click = None;
    }

    /// The second half of a double click, when the first has put something else under the pointer.
    fn is_echo(&self, at: Vec2, when: Duration) -> bool {
        self.memory.last_click.is_some_and(|(then, there, upheavals)| {
            when.saturating_sub(then) < DOUBLE_CLICK.0
                && at.distance(there) < DOUBLE_CLICK.1
                && upheavals != self.panes.upheavals
        })
    }

    fn move_to(&mut self, at: Vec2) {
        let delta = at - std::mem::replace(&mut self.memory.at, at);
        self.send(PointerAction::Move { delta });
    }

    fn send(&mut self, action: PointerAction) {
        if let Some(window) = WindowRef::Entity(*self.window).normalize(None) {
            let target = NormalizedRenderTarget::Window(window);
            let location = Location { target, position: self.memory.at };
            self.to_widgets.write(PointerInput::new(PointerId::Mouse, location, action));
        }
    }
}
