//! Which key or button asks for what. The labels on buttons come from the same table.

use super::{Verb, keyboard::Press};
use crate::{game::platform, grid::Dir};
use bevy::prelude::*;
use serde::Deserialize;

pub fn plugin(app: &mut App) {
    let device = if platform::is_touch_first() { Device::Touch } else { Device::Keyboard };
    let mut keymap = Keymap::usual();
    for (dir, letter) in
        Dir::ALL.into_iter().zip(platform::movement_letters().unwrap_or_default().chars())
    {
        keymap.movement_letters[dir as usize] = letter.to_ascii_uppercase();
    }
    app.insert_resource(device).insert_resource(keymap);
}

/// What the player used last, so that labels and advice can match it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Deserialize)]
struct Binding(Verb, Vec<String>, Vec<String>);

#[derive(Resource)]
pub struct Keymap {
    bindings: Vec<Binding>,
    /// The letters on the four movement keys, which therefore do nothing else.
    movement_letters: [char; 4],
    is_mac: bool,
}

impl Keymap {
    fn usual() -> Self {
        let bindings = ron::from_str(include_str!("../../../assets/keymap.ron"));
        let bindings = bindings.expect("the tests have read it");
        Self { bindings, movement_letters: ['D', 'S', 'A', 'W'], is_mac: platform::is_mac() }
    }

    fn bound_to(&self, key: &str) -> Vec<Verb> {
        let bound =
            self.bindings.iter().filter(|Binding(_, keys, _)| keys.iter().any(|it| it == key));
        bound.map(|binding| binding.0).collect()
    }

    /// A key goes by its place if that is bound, and else by its name. Shift is ignored unless it
    /// makes a difference.
    pub(super) fn verbs_for_key(&self, press: &Press) -> Vec<Verb> {
        let verbs_for = |key: Option<String>| -> Vec<Verb> {
            key.iter().flat_map(|key| press.chords(key)).flat_map(|it| self.bound_to(&it)).collect()
        };
        Some(verbs_for(press.place()))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| verbs_for(press.name()))
    }

    /// The way that a key moves, whatever else is held with it.
    pub(super) fn dir_of(&self, press: &Press) -> Option<Dir> {
        let verbs =
            [press.place(), press.name()].into_iter().flatten().flat_map(|key| self.bound_to(&key));
        verbs.into_iter().find_map(|verb| if let Verb::Move(dir) = verb { Some(dir) } else { None })
    }

    pub(super) fn verbs_for_button(&self, button: &str) -> Vec<Verb> {
        let bound =
            self.bindings.iter().filter(|Binding(.., all)| all.iter().any(|it| it == button));
        bound.map(|binding| binding.0).collect()
    }

    /// Notes the letter on a movement key, for a system that does not tell its layout.
    pub(super) fn learn(&mut self, dir: Dir, letter: char) {
        self.movement_letters[dir as usize] = letter;
        // One key is enough to know AZERTY, where the other is as much in the way.
        if matches!((dir, letter), (Dir::Up, 'Z') | (Dir::Left, 'Q')) {
            self.movement_letters[Dir::Left as usize] = 'Q';
            self.movement_letters[Dir::Up as usize] = 'Z';
        }
    }

    /// What is printed on the key or button for a verb, if it has one.
    pub fn label(&self, verb: Verb, device: Device) -> Option<String> {
        let Binding(_, keys, buttons) = self.bindings.iter().find(|binding| binding.0 == verb)?;
        let moves =
            |key: &str| key.parse().is_ok_and(|letter| self.movement_letters.contains(&letter));
        match device {
            Device::Touch => None,
            Device::Gamepad => buttons.first().cloned(),
            Device::Keyboard => {
                let key = keys.iter().find(|key| !moves(key))?;
                Some(if self.is_mac { key.replace("Ctrl", "Cmd") } else { key.clone() })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_common_layout_leaves_a_verb_without_a_key() {
        for layout in ["DSAW", "DSQZ", "SRAW", "EOA,"] {
            let mut keymap = Keymap::usual();
            keymap.movement_letters = std::array::from_fn(|at| layout.as_bytes()[at].into());
            for Binding(verb, ..) in keymap.bindings.iter().filter(|it| !it.1.is_empty()) {
                assert!(keymap.label(*verb, Device::Keyboard).is_some(), "{verb:?} on {layout}");
            }
        }
    }

    #[test]
    fn a_mac_says_cmd() {
        let keymap = Keymap { is_mac: true, ..Keymap::usual() };
        assert_eq!(keymap.label(Verb::Save, Device::Keyboard).unwrap(), "Cmd S");
    }
}
