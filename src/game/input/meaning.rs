//! What a key, a button or a gesture means, given what is showing.

use super::{
    Answerers, Asked, Controller, Device, Gesture, Hand, Keymap, Panes, Verb, WhenHeld,
    gamepad::Stroke, keyboard::Press, queue::Input,
};
use crate::{game::platform::Arrival, grid::Dir};
use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit},
};

/// The directions that are being held down, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Held(Vec<Dir>);

#[derive(EntityEvent)]
pub struct TextEdited {
    pub entity: Entity,
    pub edit: TextEdit,
}

/// On a control that opens a prompt. A letter presses it, and then goes into that.
#[derive(Component)]
pub struct TypedInto;

/// On a pane that takes the next key of a controller as it is, and not for what it is bound to.
#[derive(Component)]
pub struct Listening(pub Controller);

/// That key, as the keymap spells it.
#[derive(EntityEvent)]
pub struct Heard {
    pub entity: Entity,
    pub key: String,
}

/// What an input comes to, just now.
pub(super) enum Meaning {
    Nothing,
    /// Nobody answers it, though after what has come before it in this frame somebody might.
    Unanswered,
    Verb(Asked, WhenHeld),
    /// This first, and then the input is read again.
    Prelude(Asked),
    Text(TextEdited),
    Key(Heard),
    /// The input itself is passed on.
    Itself,
}

#[derive(SystemParam)]
pub(super) struct Interpreter<'w, 's> {
    answerers: Answerers<'w, 's>,
    keymap: ResMut<'w, Keymap>,
    device: ResMut<'w, Device>,
    held: ResMut<'w, Held>,
    panes: Res<'w, Panes>,
    focus: Res<'w, InputFocus>,
    fields: Query<'w, 's, Entity, With<EditableText>>,
    typed_into: Query<'w, 's, (), With<TypedInto>>,
    listeners: Query<'w, 's, &'static Listening>,
}

impl Interpreter<'_, '_> {
    /// An input that must wait for the next frame is read again then, to the same effect.
    pub fn read(&mut self, input: &Input) -> Meaning {
        match *input {
            Input::Key(ref press) => self.read_key(press),
            Input::Button(name, stroke) => self.read_button(name, stroke),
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
        self.keymap.learn(press);
        let (verbs, is_down) = (self.keymap.verbs_for_key(press), press.event.state.is_pressed());
        if let Some(dir) = self.keymap.dir_of(press).filter(|_| !press.event.repeat) {
            self.hold(dir, is_down && verbs.contains(&Verb::Move(dir)));
        }
        if !is_down {
            return Meaning::Nothing;
        }
        self.device.set_if_neq(Device::Keyboard);
        match (self.typing(press), press.chord()) {
            (Some(edited), _) => Meaning::Text(edited),
            _ if let Some(asked) = self.opening(press) => Meaning::Prelude(asked),
            (None, key) => self.read_press(Controller::Keyboard, key, verbs, press.event.repeat),
        }
    }

    fn read_button(&mut self, name: &str, stroke: Stroke) -> Meaning {
        let verbs = self.keymap.verbs_for_button(name);
        if let Some(dir) = verbs.iter().find_map(|it| it.dir()).filter(|_| stroke != Stroke::Repeat)
        {
            self.hold(dir, stroke == Stroke::Down);
        }
        if stroke == Stroke::Up {
            return Meaning::Nothing;
        }
        self.device.set_if_neq(Device::Gamepad);
        self.read_press(Controller::Gamepad, Some(name.into()), verbs, stroke == Stroke::Repeat)
    }

    fn read_press(
        &self,
        controller: Controller,
        key: Option<String>,
        mut verbs: Vec<Verb>,
        repeat: bool,
    ) -> Meaning {
        let Some(key) = key.filter(|key| key != controller.way_out()) else {
            return self.ask(&verbs, repeat);
        };
        let listens = |&pane: &Entity| self.listeners.get(pane).is_ok_and(|it| it.0 == controller);
        if let Some(entity) = self.panes.top().filter(listens) {
            return if repeat { Meaning::Nothing } else { Meaning::Key(Heard { entity, key }) };
        }
        if let Some(verb) = controller.verb_in_menus(&key).filter(|_| self.answerers.has_focus()) {
            verbs = vec![verb];
        }
        self.ask(&verbs, repeat)
    }

    /// Letters go to a dialog's text field even while one of its buttons has the focus.
    fn typing(&self, press: &Press) -> Option<TextEdited> {
        let is_on_top = |&field: &Entity| Some(self.answerers.pane_of(field)) == self.panes.top();
        let (entity, edit) = (self.fields.iter().find(is_on_top)?, press.text_edit()?);
        let works_buttons = matches!(press.name().as_deref(), Some("Space" | "Left" | "Right"));
        (self.focus.get() == Some(entity) || !works_buttons).then_some(TextEdited { entity, edit })
    }

    fn opening(&self, press: &Press) -> Option<Asked> {
        let row = self.focus.get().filter(|&focused| self.typed_into.contains(focused))?;
        let is_letter =
            press.letter().is_some() && matches!(press.text_edit()?, TextEdit::Insert(_));
        let is_on_top = Some(self.answerers.pane_of(row)) == self.panes.top();
        Some(self.answerers.for_key(&[Verb::Confirm]).filter(|_| is_letter && is_on_top)?.0)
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
