//! Keys. Movement goes by where a key is, and shortcuts by the letter on it.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::TextEdit,
};

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    /// Ctrl, or a Mac's Command.
    Control,
    Shift,
    Alt,
}

/// Tracked from the events themselves, as one frame can hold all of "Ctrl down, S, Ctrl up".
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Modifier)>);

pub(super) struct Press {
    pub event: KeyboardInput,
    control: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    /// `None` for a modifier going down.
    pub fn read(&mut self, event: &KeyboardInput) -> Option<Press> {
        // A key can come up under another name than it went down, so this goes by where it is.
        self.0.retain(|&(code, _)| code != event.key_code);
        let modifier = match event.logical_key {
            Key::Control | Key::Super => Some(Modifier::Control),
            Key::Shift => Some(Modifier::Shift),
            // With Shift down, X11 calls the Alt key Meta.
            Key::Alt | Key::Meta => Some(Modifier::Alt),
            _ => None,
        };
        if let Some(modifier) = modifier.filter(|_| event.state.is_pressed()) {
            self.0.push((event.key_code, modifier));
            return None;
        }
        let is_down = |wanted| self.0.iter().any(|&(_, modifier)| modifier == wanted);
        let [control, shift, alt] =
            [Modifier::Control, Modifier::Shift, Modifier::Alt].map(is_down);
        Some(Press { event: event.clone(), control, shift, alt })
    }
}

impl Press {
    /// As the keymap spells where a letter key is: "@W".
    pub fn place(&self) -> Option<String> {
        Some(format!("@{}", self.american("Key")?))
    }

    fn american(&self, kind: &str) -> Option<char> {
        format!("{:?}", self.event.key_code).strip_prefix(kind)?.parse().ok()
    }

    /// The character on the key, in capitals. Where a layout has no Latin letters, or needs Shift
    /// for digits, it is the one that an American keyboard has there.
    pub fn letter(&self) -> Option<char> {
        let Key::Character(typed) = &self.event.logical_key else { return None };
        let typed = typed.chars().next().filter(char::is_ascii).map(|it| it.to_ascii_uppercase());
        let tool = self.american("Digit").filter(|digit| ('1'..='4').contains(digit));
        tool.or(typed).or_else(|| self.american("Key"))
    }

    pub fn name(&self) -> Option<String> {
        let name = match self.event.logical_key {
            Key::ArrowRight => "Right",
            Key::ArrowDown => "Down",
            Key::ArrowLeft => "Left",
            Key::ArrowUp => "Up",
            Key::Enter => "Enter",
            Key::Space => "Space",
            Key::Escape => "Esc",
            Key::Tab => "Tab",
            Key::Backspace => "Bksp",
            Key::Delete => "Del",
            Key::Home => "Home",
            Key::End => "End",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::F11 => "F11",
            _ => return self.letter().map(String::from),
        };
        Some(name.into())
    }

    /// A key with the modifiers that are down, then without Shift. Alt belongs to the desktop.
    pub fn chords(&self, key: &str) -> Vec<String> {
        let control = if self.control { "Ctrl " } else { "" };
        let shifted = self.shift.then(|| format!("{control}Shift {key}"));
        shifted.into_iter().chain([format!("{control}{key}")]).filter(|_| !self.alt).collect()
    }

    pub fn text_edit(&self) -> Option<TextEdit> {
        let shift = self.shift;
        Some(match (&self.event.logical_key, self.control) {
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
