//! From devices to actions, losing nothing and keeping the order.
//!
//! All input waits in one queue. A frame takes one item that could change what the next one means,
//! and no more, so that keys pressed at any speed do just what they would do if pressed slowly.

mod bindings;
mod gamepad;
mod keyboard;
mod pointer;

pub use bindings::{Context, Device, Situation};
pub use gamepad::wake_on_gamepads;

use super::{
    Step,
    action::{Action, Pointing},
    redraw::Redraw,
    screen::{Menu, Screen},
    ui::Focus,
};
use crate::grid::Dir;
use bevy::{platform::time::Instant, prelude::*, window::WindowEvent};
use std::{collections::VecDeque, time::Duration};

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<Clicked>()
        .init_resource::<Held>()
        .init_resource::<Busy>()
        .init_resource::<Device>();
    app.insert_resource(Clock { epoch: Instant::now(), last_input: Duration::ZERO });
    let collect = (collect_window_events, gamepad::collect).chain();
    app.add_systems(Update, (collect, dispatch).chain().in_set(Step::Input));
}

enum Input {
    Key(keyboard::Press),
    Pad {
        button: GamepadButton,
        repeat: bool,
    },
    /// A direction went down, or came up. The press itself is queued as well.
    Hold(Dir, bool),
    Pointer(pointer::Event),
    LostFocus,
    Action(Action),
}

/// Input that has not been acted on, each with the time that it arrived.
#[derive(Resource, Default)]
pub struct Queue(VecDeque<(Input, Option<Duration>)>);

impl Queue {
    /// An action that the player has just asked for.
    pub fn push(&mut self, action: Action) {
        self.0.push_back((Input::Action(action), None));
    }

    /// An action that follows from the last one, before anything that was asked for since.
    pub fn follow_with(&mut self, action: Action) {
        self.0.push_front((Input::Action(action), None));
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The actions of the buttons that were pressed in this frame. Each takes the place of its press in
/// the queue, so that the press cannot go on to hit a board that the button brings up.
#[derive(Resource, Default)]
pub struct Clicked(pub VecDeque<Action>);

/// The directions that are being held down, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Held(Vec<Dir>);

/// While something loads, input waits for it.
#[derive(Resource, Default)]
pub struct Busy(pub bool);

/// Real time. The engine's clocks cap a long frame, or lag after a sleep.
#[derive(Resource)]
pub struct Clock {
    epoch: Instant,
    /// When the input that is being acted on arrived.
    pub last_input: Duration,
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.epoch.elapsed()
    }
}

fn collect_window_events(
    mut events: MessageReader<WindowEvent>,
    (mut queue, mut clicked, clock): (ResMut<Queue>, ResMut<Clicked>, Res<Clock>),
    mut modifiers: Local<keyboard::Modifiers>,
    mut tracker: Local<pointer::Tracker>,
) {
    let now = Some(clock.now());
    for event in events.read() {
        let mut push = |input| {
            let is_press =
                matches!(input, Input::Pointer(pointer::Event::Pressed { secondary: false, .. }));
            let click = clicked.0.pop_front_if(|_| is_press);
            queue.0.push_back((click.map_or(input, Input::Action), now));
        };
        match event {
            WindowEvent::KeyboardInput(key) => modifiers.read(key, &mut push),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *modifiers = default();
                push(Input::LostFocus);
            }
            WindowEvent::WindowCloseRequested(_) => push(Input::Action(Action::Quit)),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                push(Input::Action(Action::OpenFile(path_buf.clone())));
            }
            other => tracker.read(other, &mut push),
        }
    }
}

/// Whether the screen is in the middle of changing, so that its buttons are not yet in place.
#[derive(bevy::ecs::system::SystemParam)]
struct Settling<'w> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    next_screen: Res<'w, NextState<Screen>>,
    busy: Res<'w, Busy>,
}

impl Settling<'_> {
    fn is_unsettled(&self) -> bool {
        let leaving = !matches!(*self.next_screen, NextState::Unchanged);
        self.screen.is_changed() || self.menu.is_changed() || leaving || self.busy.0
    }
}

fn dispatch(
    (mut queue, mut held, mut clock): (ResMut<Queue>, ResMut<Held>, ResMut<Clock>),
    (settling, context, mut focus): (Settling, Situation, ResMut<Focus>),
    (mut device, mut redraw): (ResMut<Device>, ResMut<Redraw>),
    mut board: pointer::Board,
    mut actions: MessageWriter<Action>,
) {
    if !queue.0.is_empty() && !settling.busy.0 {
        redraw.soon();
    }
    if settling.is_unsettled() {
        return;
    }
    let context = context.get();
    let mut streaming = false;
    while let Some((input, arrived)) = queue.0.pop_front() {
        let focused = |action| focus.redirect(action, context);
        let action = match input {
            Input::Key(press) => {
                device.set_if_neq(device.after_key(&press));
                keyboard::translate(&press, context).map(focused)
            }
            Input::Pad { button, repeat } => {
                device.set_if_neq(Device { is_gamepad: true, ..*device });
                bindings::for_button(button, context)
                    .filter(|action| !repeat || bindings::repeats(action, context))
                    .map(focused)
            }
            Input::Hold(dir, down) => {
                held.0.retain(|&other| other != dir);
                held.0.extend(down.then_some(dir));
                None
            }
            Input::Pointer(event) => board.translate(event, context),
            Input::LostFocus => {
                held.0.clear();
                context.runs_a_clock.then_some(Action::Show(Menu::Pause))
            }
            Input::Action(action) => Some(action),
        };
        let Some(action) = action else { continue };
        // These come in floods, and none of them changes what the next one means.
        let streams =
            matches!(action, Action::Point(Pointing::Hover(_) | Pointing::Gone) | Action::Type(_))
                || matches!(action, Action::Move(_)) && context.screen == Screen::Maze;
        if streaming && !streams {
            queue.0.push_front((Input::Action(action), arrived));
            return;
        }
        clock.last_input = arrived.unwrap_or(clock.now());
        actions.write(action);
        redraw.soon();
        if !streams {
            return;
        }
        streaming = true;
    }
}
