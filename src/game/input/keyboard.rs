//! Keys. Movement goes by where a key is, and shortcuts by the letter on it.

use super::{Context, Input, bindings};
use crate::{
    game::{
        action::{Action, Editing},
        screen::{Menu, Screen},
    },
    grid::Dir,
};
use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::TextEdit,
};

/// Tracked from the events themselves, as one frame can hold all of "Ctrl down, S, Ctrl up".
#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    /// Ctrl, or a Mac's Command.
    control: bool,
    shift: bool,
    alt: bool,
}

pub(super) struct Press {
    event: KeyboardInput,
    modifiers: Modifiers,
}

impl Modifiers {
    pub fn read(&mut self, event: &KeyboardInput, push: &mut impl FnMut(Input)) {
        let down = event.state.is_pressed();
        let press = Press { event: event.clone(), modifiers: *self };
        match event.logical_key {
            Key::Control | Key::Super => self.control = down,
            Key::Shift => self.shift = down,
            // With Shift down, X11 calls the Alt key Meta.
            Key::Alt | Key::Meta => self.alt = down,
            _ => {
                if let Some(dir) = press.dir().filter(|_| !(event.repeat || down && self.control)) {
                    push(Input::Hold(dir, down));
                }
                if down && !self.alt {
                    push(Input::Key(press));
                }
            }
        }
    }
}

impl Press {
    pub fn dir(&self) -> Option<Dir> {
        match (self.event.key_code, &self.event.logical_key) {
            (KeyCode::KeyD, _) | (_, Key::ArrowRight) => Some(Dir::Right),
            (KeyCode::KeyS, _) | (_, Key::ArrowDown) => Some(Dir::Down),
            (KeyCode::KeyA, _) | (_, Key::ArrowLeft) => Some(Dir::Left),
            (KeyCode::KeyW, _) | (_, Key::ArrowUp) => Some(Dir::Up),
            _ => None,
        }
    }

    /// The character on the key, in capitals. Where a layout has no Latin letters, or needs Shift
    /// for digits, it is the one that an American keyboard has there.
    pub fn letter(&self) -> Option<char> {
        let Key::Character(typed) = &self.event.logical_key else { return None };
        let place = format!("{:?}", self.event.key_code);
        let by_place = |prefix| place.strip_prefix(prefix)?.parse().ok();
        let typed =
            typed.chars().next().filter(char::is_ascii).map(|letter| letter.to_ascii_uppercase());
        by_place("Digit")
            .filter(|digit| ('1'..='4').contains(digit))
            .or(typed)
            .or_else(|| by_place("Key"))
    }

    /// As the bindings spell it: "Ctrl Shift S".
    fn name(&self) -> Option<String> {
        let Modifiers { control, shift, .. } = self.modifiers;
        let key = match self.event.logical_key {
            Key::Enter => "Enter".into(),
            Key::Space => "Space".into(),
            Key::Escape => "Esc".into(),
            Key::Tab if shift => "Shift Tab".into(),
            Key::Tab => "Tab".into(),
            Key::Backspace => "Bksp".into(),
            Key::Delete => "Del".into(),
            Key::PageUp => "PgUp".into(),
            Key::PageDown => "PgDn".into(),
            Key::F11 => "F11".into(),
            _ => self.letter()?.to_string(),
        };
        Some(match (control, shift) {
            (true, true) => format!("Ctrl Shift {key}"),
            (true, false) => format!("Ctrl {key}"),
            (false, _) => key,
        })
    }

    fn text_edit(&self) -> Option<TextEdit> {
        let Modifiers { control, shift, .. } = self.modifiers;
        Some(match (&self.event.logical_key, control) {
            (Key::Backspace, false) => TextEdit::Backspace,
            (Key::Backspace, true) => TextEdit::BackspaceWord,
            (Key::Delete, _) => TextEdit::Delete,
            (Key::ArrowLeft, false) => TextEdit::Left(shift),
            (Key::ArrowRight, false) => TextEdit::Right(shift),
            (Key::ArrowLeft, true) => TextEdit::WordLeft(shift),
            (Key::ArrowRight, true) => TextEdit::WordRight(shift),
            (Key::Home, _) => TextEdit::TextStart(shift),
            (Key::End, _) => TextEdit::TextEnd(shift),
            (Key::Character(_) | Key::Space, false) => TextEdit::Insert(self.event.text.clone()?),
            (_, false) => return None,
            (_, true) => match self.letter()? {
                'A' => TextEdit::SelectAll,
                'C' => TextEdit::Copy,
                'X' => TextEdit::Cut,
                'V' => TextEdit::Paste,
                _ => return None,
            },
        })
    }
}

pub(super) fn translate(press: &Press, context: Context) -> Option<Action> {
    let Modifiers { control, shift, .. } = press.modifiers;
    let typing = (context.menu == Menu::Prompt).then(|| press.text_edit()).flatten();
    let action = match (typing, press.dir().filter(|_| !control)) {
        (Some(edit), _) => Action::Type(edit),
        (_, Some(dir)) if shift && context.screen == Screen::Editor && context.is_on_board() => {
            Action::Edit(Editing::Shift(dir))
        }
        (_, Some(dir)) => Action::Move(dir),
        _ => bindings::for_key(&press.name()?, context)?,
    };
    (!press.event.repeat || bindings::repeats(&action, context)).then_some(action)
}
