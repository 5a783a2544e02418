//! Which key or button asks for what. The labels on buttons come from the same table.

use super::{
    Verb,
    binding::{Binding, Controller, Scope},
    keyboard::{MOVEMENT_PLACES, Press},
    queue::Collecting,
};
use crate::{
    game::{
        base::{Preferences, Step},
        platform,
    },
    grid::Dir,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let device = if platform::is_touch_first() { Device::Touch } else { Device::Keyboard };
    let mut keymap = Keymap::usual();
    for (dir, letter) in
        Dir::ALL.into_iter().zip(platform::movement_letters().unwrap_or_default().chars())
    {
        keymap.movement_letters[dir as usize] = letter.to_ascii_uppercase();
    }
    app.insert_resource(device).insert_resource(keymap);
    let follow = follow_preferences.run_if(resource_changed::<Preferences>);
    app.add_systems(PreUpdate, follow.in_set(Step::Input).in_set(Collecting));
}

/// What the player used last, so that labels and advice can match it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Resource)]
pub struct Keymap {
    pub(super) bindings: Vec<Binding>,
    /// The letters that this layout has at the [`MOVEMENT_PLACES`].
    pub(super) movement_letters: [char; 4],
    pub(super) is_mac: bool,
}

fn follow_preferences(preferences: Res<Preferences>, mut keymap: ResMut<Keymap>) {
    keymap.bindings.iter_mut().for_each(|binding| binding.follow(&preferences));
}

impl Keymap {
    pub(super) fn usual() -> Self {
        let (bindings, is_mac) = (Binding::usual(), platform::is_mac());
        Self { bindings, movement_letters: ['D', 'S', 'A', 'W'], is_mac }
    }

    /// Every verb, with the screens that answer it.
    pub fn commands(&self) -> impl Iterator<Item = (Verb, &[Scope])> {
        self.bindings.iter().map(|binding| (binding.verb, &*binding.scopes))
    }

    /// Each binding that has one of some keys, and whether that is as usual.
    fn having(&self, controller: Controller, keys: &[String]) -> Vec<(&Binding, bool)> {
        let mut found = Vec::new();
        for (key, binding) in
            keys.iter().flat_map(|key| self.bindings.iter().map(move |it| (key, it)))
        {
            if binding.keys(controller).contains(key) {
                found.push((binding, binding.is_usual(controller, key)));
            }
        }
        found
    }

    /// A key that is bound by its place does not do what its name usually does. Shift is ignored
    /// unless it makes a difference.
    pub(super) fn verbs_for_key(&self, press: &Press) -> Vec<Verb> {
        let [by_place, mut by_name] = [press.place(), press.name()].map(|key| {
            self.having(Controller::Keyboard, &key.map_or_default(|it| press.chords(&it)))
        });
        by_name.retain(|(it, _)| by_place.is_empty() || it.is_changed(Controller::Keyboard));
        chosen_first(&[by_place, by_name].concat())
    }

    pub(super) fn verbs_for_button(&self, button: &str) -> Vec<Verb> {
        chosen_first(&self.having(Controller::Gamepad, &[button.into()]))
    }

    /// The way that a key moves, whatever else is held with it.
    pub(super) fn dir_of(&self, press: &Press) -> Option<Dir> {
        let keys = [press.place(), press.name()].into_iter().flatten();
        let chords: Vec<_> =
            keys.flat_map(|key| press.chords(&key).into_iter().chain([key])).collect();
        chosen_first(&self.having(Controller::Keyboard, &chords)).into_iter().find_map(Verb::dir)
    }

    /// Notes the letter on a movement key, for a system that does not tell its layout.
    pub(super) fn learn(&mut self, press: &Press) {
        let place = MOVEMENT_PLACES.iter().position(|&it| press.place().as_deref() == Some(it));
        let (Some(place), Some(letter)) = (place, press.letter()) else { return };
        self.movement_letters[place] = letter;
        // One key is enough to know AZERTY, where the other is as much in the way.
        if matches!((Dir::ALL[place], letter), (Dir::Up, 'Z') | (Dir::Left, 'Q')) {
            self.movement_letters[Dir::Left as usize] = 'Q';
            self.movement_letters[Dir::Up as usize] = 'Z';
        }
    }

    /// A key by what this layout has printed on it.
    pub(super) fn printed(&self, key: &str) -> String {
        match MOVEMENT_PLACES.iter().position(|place| key.ends_with(place)) {
            Some(at) => key.replace(MOVEMENT_PLACES[at], &self.movement_letters[at].to_string()),
            None => key.into(),
        }
    }

    /// A verb's keys, less the usual ones that this layout puts under a movement key.
    pub fn keys(&self, verb: Verb, controller: Controller) -> Vec<String> {
        let Some(binding) = self.binding(verb) else { return Vec::new() };
        let mut keys = binding.keys(controller).to_vec();
        if controller == Controller::Keyboard && !binding.is_changed(controller) {
            for (place, letter) in MOVEMENT_PLACES.into_iter().zip(self.movement_letters) {
                keys.retain(|key| {
                    key.parse() != Ok(letter) || self.having(controller, &[place.into()]).is_empty()
                });
            }
        }
        keys
    }

    pub(super) fn binding(&self, verb: Verb) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.verb == verb)
    }
}

/// Where two verbs have one key, the one that the player gave it to has the first say.
fn chosen_first(found: &[(&Binding, bool)]) -> Vec<Verb> {
    let those = |wanted| found.iter().filter(move |it| it.1 == wanted).map(|it| it.0.verb);
    those(false).chain(those(true)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_common_layout_leaves_a_verb_without_a_key_or_with_a_conflict() {
        for layout in ["DSAW", "DSQZ", "SRAW", "EOA,"] {
            let mut keymap = Keymap::usual();
            keymap.movement_letters = std::array::from_fn(|at| layout.as_bytes()[at].into());
            for binding in &keymap.bindings {
                let (verb, keyboard) = (binding.verb, Controller::Keyboard);
                let has_key = keymap.label(verb, Device::Keyboard).is_some();
                assert_eq!(has_key, !binding.keys(keyboard).is_empty(), "{verb:?} on {layout}");
                assert_eq!(keymap.conflicts(verb, keyboard), [], "{verb:?} on {layout}");
            }
        }
    }
}
