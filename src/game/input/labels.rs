//! Keys as the player reads them, on a button or within a sentence.

use super::{Controller, Device, Keymap, Verb};
use crate::{say, words::Phrase};

impl Keymap {
    /// What is printed on the key or button for a verb, if it has one.
    pub fn label(&self, verb: Verb, device: Device) -> Option<Phrase> {
        let controller = match device {
            Device::Keyboard => Controller::Keyboard,
            Device::Gamepad => Controller::Gamepad,
            Device::Touch => return None,
        };
        Some(self.name(self.keys(verb, controller).first()?))
    }

    /// One of [`Keymap::keys`], with any that are held with it.
    pub fn name(&self, key: &str) -> Phrase {
        let word =
            |word| say!(key_name, key = if word == "Ctrl" && self.is_mac { "Cmd" } else { word });
        let chord = |first, second| say!(key_chord, first = first, second = second);
        self.printed(key).split(' ').map(word).reduce(chord).unwrap_or_default()
    }

    /// For a message that names the keyboard's key for a verb.
    pub fn key_for(&self, verb: Verb) -> Phrase {
        self.label(verb, Device::Keyboard).unwrap_or_else(|| say!(no_key))
    }

    /// The four that move, as a message names them.
    pub fn movement(&self, device: Device) -> Phrase {
        let [right, down, left, up] =
            Verb::MOVES.map(|verb| self.label(verb, device).unwrap_or_else(|| say!(no_key)));
        say!(four_keys, up = up, left = left, down = down, right = right)
    }

    pub fn zoom_advice(&self) -> Phrase {
        say!(
            zoom_advice,
            closer = self.key_for(Verb::ZoomIn),
            farther = self.key_for(Verb::ZoomOut)
        )
    }

    pub fn paint_advice(&self) -> Phrase {
        say!(paint_advice, moves = self.movement(Device::Keyboard), key = self.key_for(Verb::Paint))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_system_and_the_layout() {
        let keymap =
            Keymap { is_mac: true, movement_letters: ['D', 'S', 'Q', 'Z'], ..Keymap::usual() };
        assert_eq!(keymap.key_for(Verb::Save).to_string(), "Cmd S");
        assert_eq!(keymap.key_for(Verb::Undo).to_string(), "Bksp");
        assert_eq!(keymap.name("Shift @W").to_string(), "Shift Z");
    }
}
