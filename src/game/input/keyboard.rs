//! Keys. Movement goes by where a key is, and shortcuts by the letter on it.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::TextEdit,
};

/// The keys that are bound by where they are, for right, down, left and up.
pub(super) const MOVEMENT_PLACES: [&str; 4] = ["@D", "@S", "@A", "@W"];

/// As the keymap spells the keys that type nothing.
static NAMES: [(Key, &str); 27] = {
    use Key::*;
    [
        (ArrowRight, "Right"),
        (ArrowDown, "Down"),
        (ArrowLeft, "Left"),
        (ArrowUp, "Up"),
        (Enter, "Enter"),
        (Space, "Space"),
        (Escape, "Esc"),
        (Tab, "Tab"),
        (Backspace, "Bksp"),
        (Delete, "Del"),
        (Insert, "Ins"),
        (Home, "Home"),
        (End, "End"),
        (PageUp, "PgUp"),
        (PageDown, "PgDn"),
        (F1, "F1"),
        (F2, "F2"),
        (F3, "F3"),
        (F4, "F4"),
        (F5, "F5"),
        (F6, "F6"),
        (F7, "F7"),
        (F8, "F8"),
        (F9, "F9"),
        (F10, "F10"),
        (F11, "F11"),
        (F12, "F12"),
    ]
};

/// Whether a press could ever be spelt so.
pub(super) fn is_chord(chord: &str) -> bool {
    let key =
        ["Ctrl ", "Shift "].iter().fold(chord, |it, held| it.strip_prefix(held).unwrap_or(it));
    let is_letter = |letter: char| !letter.is_whitespace() && !letter.is_ascii_lowercase();
    key.parse().is_ok_and(is_letter)
        || MOVEMENT_PLACES.contains(&key)
        || NAMES.iter().any(|&(_, name)| name == key)
}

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
    /// for 1 to 4, it is the one that an American keyboard has there.
    pub fn letter(&self) -> Option<char> {
        let Key::Character(typed) = &self.event.logical_key else { return None };
        let typed = typed.chars().next()?;
        let latin = typed.is_ascii().then(|| typed.to_ascii_uppercase());
        let tool = self.american("Digit").filter(|digit| ('1'..='4').contains(digit));
        tool.or(latin).or_else(|| self.american("Key")).or_else(|| typed.to_uppercase().next())
    }

    pub fn name(&self) -> Option<String> {
        let named = NAMES.iter().find(|(key, _)| *key == self.event.logical_key);
        named.map(|&(_, name)| name.into()).or_else(|| self.letter().map(String::from))
    }

    /// As it would be bound. A sign needs Shift or not as the layout has it, so there that is left out.
    pub fn chord(&self) -> Option<String> {
        let name = self.name()?;
        let is_sign = name.parse().is_ok_and(|letter: char| !letter.is_alphabetic());
        let mut chords = self.chords(&name).into_iter();
        if is_sign { chords.next_back() } else { chords.next() }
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
