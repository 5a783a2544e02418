//! Takes input from the queue, and hands it to whoever answers it.

use super::{
    Answerers, Asked, Device, Gesture, Hand, Keymap, Panes, Verb, WhenHeld,
    keyboard::Press,
    pointer::Courier,
    queue::{Collecting, Input, Queue},
};
use crate::{
    game::{
        base::{Busy, Clock, Offer, Quit, Redraw, Screen, Step, once_safe},
        platform::Arrival,
    },
    grid::Dir,
};
use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit},
};
use std::time::Duration;

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    app.add_systems(PreUpdate, dispatch.in_set(Step::Input).after(Collecting).run_if(is_ready));
}

/// The directions that are being held down, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Held(Vec<Dir>);

/// The player has asked for something. It comes just before whatever answers them.
#[derive(Event)]
pub struct Acted;

#[derive(EntityEvent)]
pub struct TextEdited {
    pub entity: Entity,
    pub edit: TextEdit,
}

fn is_ready(
    busy: Query<(), With<Busy>>,
    next: Res<NextState<Screen>>,
    screen: Res<State<Screen>>,
) -> bool {
    busy.is_empty() && matches!(*next, NextState::Unchanged) && **screen != Screen::Starting
}

/// What an input comes to, just now.
enum Meaning {
    Nothing,
    /// Nobody answers it, though after what has come before it in this frame somebody might.
    Unanswered,
    Verb(Asked, WhenHeld),
    Text(TextEdited),
    /// The input itself is passed on.
    Itself,
}

#[derive(SystemParam)]
struct Interpreter<'w, 's> {
    answerers: Answerers<'w, 's>,
    keymap: ResMut<'w, Keymap>,
    device: ResMut<'w, Device>,
    held: ResMut<'w, Held>,
    panes: Res<'w, Panes>,
    focus: Res<'w, InputFocus>,
    fields: Query<'w, 's, Entity, With<EditableText>>,
}

impl Interpreter<'_, '_> {
    /// An input that must wait for the next frame is read again then, to the same effect.
    fn read(&mut self, input: &Input) -> Meaning {
        match *input {
            Input::Key(ref press) => self.read_key(press),
            Input::Button { name, repeat } => {
                self.device.set_if_neq(Device::Gamepad);
                self.ask(&self.keymap.verbs_for_button(name), repeat)
            }
            Input::Hold(dir, is_down) => {
                self.hold(dir, is_down);
                Meaning::Nothing
            }
            Input::Gesture(Gesture::Press(_, hand)) => {
                let device = if hand == Hand::Finger { Device::Touch } else { Device::Keyboard };
                self.device.set_if_neq(device);
                Meaning::Itself
            }
            Input::Arrival(Arrival::Back) => self.ask(&[Verb::Leave], false),
            Input::Arrival(Arrival::Away) => {
                self.held.0.clear();
                Meaning::Itself
            }
            _ => Meaning::Itself,
        }
    }

    fn read_key(&mut self, press: &Press) -> Meaning {
        let (verbs, is_down) = (self.keymap.verbs_for_key(press), press.event.state.is_pressed());
        if let Some(dir) = self.keymap.dir_of(press).filter(|_| !press.event.repeat) {
            self.hold(dir, is_down && verbs.contains(&Verb::Move(dir)));
            if let Some(letter) = press.letter() {
                self.keymap.learn(dir, letter);
            }
        }
        if !is_down {
            return Meaning::Nothing;
        }
        self.device.set_if_neq(Device::Keyboard);
        self.typing(press).map_or_else(|| self.ask(&verbs, press.event.repeat), Meaning::Text)
    }

    /// Letters go to a dialog's text field even while one of its buttons has the focus.
    fn typing(&self, press: &Press) -> Option<TextEdited> {
        let is_on_top = |&field: &Entity| Some(self.answerers.pane_of(field)) == self.panes.top();
        let (entity, edit) = (self.fields.iter().find(is_on_top)?, press.text_edit()?);
        let works_buttons = matches!(press.name().as_deref(), Some("Space" | "Left" | "Right"));
        (self.focus.get() == Some(entity) || !works_buttons).then_some(TextEdited { entity, edit })
    }

    fn ask(&self, verbs: &[Verb], repeat: bool) -> Meaning {
        let answer = self
            .answerers
            .for_key(verbs)
            .filter(|&(_, when_held)| !repeat || when_held == WhenHeld::Repeats);
        answer.map_or(Meaning::Unanswered, |(asked, when_held)| Meaning::Verb(asked, when_held))
    }

    fn hold(&mut self, dir: Dir, is_down: bool) {
        self.held.0.retain(|&other| other != dir);
        self.held.0.extend(is_down.then_some(dir));
    }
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
            (Meaning::Unanswered, _) => false,
            (Meaning::Verb(_, when_held), _) => *when_held == WhenHeld::Streams,
            (Meaning::Text(_), _) => true,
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
            Meaning::Text(edited) => commands.trigger(edited),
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
        Input::Key(_) | Input::Button { .. } | Input::Hold(..) => {}
    }
}
