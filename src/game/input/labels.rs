//! Keys as the player reads them, on a button or within a sentence.

use super::{Controller, Device, Keymap, Verb, gamepad::STICK};
use crate::{say, words::Phrase};

impl Keymap {
    /// What is printed on the key or button for a verb, if it has one.
    pub fn label(&self, verb: Verb, device: Device) -> Option<Phrase> {
        let controller = match device {
            Device::Keyboard => Controller::Keyboard,
            Device::Gamepad => Controller::Gamepad,
            Device::Touch => return None,
        };
        // A usual key that the player has given to another verb asks for that one.
        let (binding, conflicts) = (self.binding(verb)?, self.conflicts(verb, controller));
        let is_lost = |key: &String| {
            binding.is_usual(controller, key) && conflicts.iter().any(|it| it.1 == *key)
        };
        Some(self.name(self.keys(verb, controller).iter().find(|key| !is_lost(key))?))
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

    /// The four keys that move, as a message names them, and a second four if there are as many.
    pub fn movement(&self, controller: Controller) -> Phrase {
        let keys = Verb::MOVES.map(|verb| self.keys(verb, controller));
        let four = |at: usize| {
            let [right, down, left, up] = keys
                .each_ref()
                .map(|keys| keys.get(at).map_or_else(|| say!(no_key), |key| self.name(key)));
            say!(four_keys, up = up, left = left, down = down, right = right)
        };
        let is_stick =
            keys.iter().zip(STICK).all(|(keys, way)| keys.get(1).is_some_and(|it| it == way));
        match keys.iter().all(|keys| keys.len() > 1) {
            true if is_stick => say!(either, first = four(0), second = self.name("Stick")),
            true => say!(either, first = four(0), second = four(1)),
            false => four(0),
        }
    }

    pub fn zoom_advice(&self) -> Phrase {
        say!(
            zoom_advice,
            closer = self.key_for(Verb::ZoomIn),
            farther = self.key_for(Verb::ZoomOut)
        )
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
        assert_eq!(keymap.movement(Controller::Keyboard).to_string(), "↑ ← ↓ → or Z Q S D");
    }
}
