//! A verb's keys: the usual ones, the player's own, and those that cannot be taken away.

use super::{Keymap, Verb, gamepad, keyboard};
use crate::{grid::Dir, save::Settings};
use serde::Deserialize;

/// More would not fit in a row of the list.
pub const MOST_KEYS: usize = 4;

const CONFIRMERS: [&str; 2] = ["Enter", "A"];
/// What these keys and buttons do among controls, whatever the player has chosen.
const IN_MENUS: [(Verb, [&str; 2]); 6] = [
    (Verb::Move(Dir::Right), ["Right", "Right"]),
    (Verb::Move(Dir::Down), ["Down", "Down"]),
    (Verb::Move(Dir::Left), ["Left", "Left"]),
    (Verb::Move(Dir::Up), ["Up", "Up"]),
    (Verb::Confirm, CONFIRMERS),
    (Verb::NextControl, ["Tab", "Select"]),
];

/// What has keys to bind. A gamepad's buttons are called keys here too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Keyboard,
    Gamepad,
}

impl Controller {
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Gamepad];

    /// It always asks for [`Verb::Back`] and for nothing else, so there is always a way to a menu.
    pub fn way_out(self) -> &'static str {
        ["Esc", "Start"][self as usize]
    }

    /// It always presses the control that has the focus.
    pub fn confirmer(self) -> &'static str {
        CONFIRMERS[self as usize]
    }

    pub(super) fn verb_in_menus(self, key: &str) -> Option<Verb> {
        IN_MENUS.iter().find(|(_, keys)| keys[self as usize] == key).map(|&(verb, _)| verb)
    }

    fn has(self, key: &str) -> bool {
        match self {
            Self::Keyboard => keyboard::is_chord(key),
            Self::Gamepad => gamepad::is_button(key),
        }
    }
}

/// The screens that answer much the same verbs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Scope {
    Curling,
    Maze,
    Search,
    Editor,
    PackEditor,
    /// Any other screen.
    Menus,
}

pub(super) struct Binding {
    pub verb: Verb,
    /// Empty for a verb that any screen may answer.
    pub scopes: Vec<Scope>,
    /// These two are by [`Controller`].
    usual: [Vec<String>; 2],
    now: [Vec<String>; 2],
}

impl Binding {
    pub fn usual() -> Vec<Self> {
        let rows: Vec<(Verb, Vec<String>, Vec<String>, Vec<Scope>)> =
            ron::from_str(include_str!("../../../assets/keymap.ron"))
                .expect("the tests have read it");
        let binding = |(verb, keys, buttons, scopes)| {
            let usual = [keys, buttons];
            Self { verb, scopes, now: Clone::clone(&usual), usual }
        };
        rows.into_iter().map(binding).collect()
    }

    pub fn keys(&self, controller: Controller) -> &[String] {
        &self.now[controller as usize]
    }

    pub fn is_usual(&self, controller: Controller, key: &String) -> bool {
        self.usual[controller as usize].contains(key)
    }

    pub fn is_changed(&self, controller: Controller) -> bool {
        self.keys(controller) != self.usual[controller as usize]
    }

    /// The verb's name in saved settings, where it must not change.
    fn id(&self) -> String {
        format!("{:?}", self.verb)
    }

    /// Keys that this release does not know are passed over.
    pub fn follow(&mut self, settings: &Settings) {
        for (controller, saved) in
            Controller::ALL.into_iter().zip([&settings.keys, &settings.buttons])
        {
            let way_out = String::from(controller.way_out());
            let saved = saved.get(&self.id());
            let is_allowed = |key: &&String| {
                controller.has(key) && (**key != way_out || self.verb == Verb::Back)
            };
            let mut keys: Vec<_> =
                saved.into_iter().flatten().filter(is_allowed).take(MOST_KEYS).cloned().collect();
            if keys.is_empty() && saved.is_none_or(|saved| !saved.is_empty()) {
                keys.clone_from(&self.usual[controller as usize]);
            }
            if self.verb == Verb::Back && !keys.contains(&way_out) {
                keys.push(way_out);
            }
            self.now[controller as usize] = keys;
        }
    }

    fn meets(&self, other: &Self) -> bool {
        self.scopes.is_empty()
            || other.scopes.is_empty()
            || self.scopes.iter().any(|scope| other.scopes.contains(scope))
    }
}

impl Keymap {
    /// Gives a verb some keys, or with `None` its usual ones. Only what is unusual is kept.
    pub fn rebind(
        &self,
        settings: &mut Settings,
        verb: Verb,
        controller: Controller,
        keys: Option<Vec<String>>,
    ) {
        let Some(binding) = self.binding(verb) else { return };
        let saved = match controller {
            Controller::Keyboard => &mut settings.keys,
            Controller::Gamepad => &mut settings.buttons,
        };
        match keys.filter(|keys| *keys != binding.usual[controller as usize]) {
            Some(keys) => saved.insert(binding.id(), keys),
            None => saved.remove(&binding.id()),
        };
    }

    pub fn is_changed(&self, verb: Verb, controller: Controller) -> bool {
        self.binding(verb).is_some_and(|binding| binding.is_changed(controller))
    }

    /// The other verbs that one of a verb's keys asks for on the same screen, each with that key.
    /// Where the usual bindings share a key they take turns by design, which is no conflict.
    pub fn conflicts(&self, verb: Verb, controller: Controller) -> Vec<(Verb, String)> {
        let Some(own) = self.binding(verb) else { return Vec::new() };
        let is_rival = |other: &&Binding| {
            (own.is_changed(controller) || other.is_changed(controller))
                && other.verb != verb
                && other.meets(own)
        };
        let shared_key = |other: &Binding| {
            let theirs = self.keys(other.verb, controller);
            let key = self.keys(verb, controller).into_iter().find(|key| {
                theirs.iter().any(|it| self.printed(it) == self.printed(key))
                    && !(own.is_usual(controller, key) && other.is_usual(controller, key))
            });
            Some((other.verb, key?))
        };
        self.bindings.iter().filter(is_rival).filter_map(shared_key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Controller::*, *};

    fn following(saved: &[(&str, &[&str])]) -> Keymap {
        let entry = |&(verb, keys): &(&str, &[&str])| {
            (verb.into(), keys.iter().map(|&it| it.into()).collect())
        };
        let settings = Settings { keys: saved.iter().map(entry).collect(), ..Settings::default() };
        let mut keymap = Keymap::usual();
        keymap.bindings.iter_mut().for_each(|binding| binding.follow(&settings));
        keymap
    }

    #[test]
    fn every_usual_key_is_one_that_can_be_saved() {
        for binding in Binding::usual() {
            for controller in Controller::ALL {
                assert!(
                    binding.keys(controller).iter().all(|key| controller.has(key)),
                    "{:?}",
                    binding.verb
                );
            }
        }
    }

    #[test]
    fn what_is_unknown_or_reserved_is_passed_over() {
        let keymap = following(&[
            ("Teleport", &["T"]),
            ("Hint", &["Hyper 9", "K", ""]),
            ("Restart", &["Esc", "Warp"]),
            ("Redo", &[]),
            ("Back", &[]),
        ]);
        assert_eq!(keymap.keys(Verb::Hint, Keyboard), ["K"]);
        assert_eq!(keymap.keys(Verb::Restart, Keyboard), ["R", "Home"]);
        assert_eq!(keymap.keys(Verb::Redo, Keyboard), [""; 0]);
        assert_eq!(keymap.keys(Verb::Back, Keyboard), ["Esc"]);
    }

    #[test]
    fn verbs_conflict_only_where_one_screen_answers_both() {
        let keymap =
            following(&[("Hint", &["T"]), ("Rewind", &["R", "W"]), ("Paint", &["Space", "K"])]);
        assert_eq!(keymap.conflicts(Verb::Hint, Keyboard), [], "T tidies only in the editor");
        assert_eq!(keymap.conflicts(Verb::Paint, Keyboard), [], "Space is shared by design");
        let rivals = [(Verb::Move(Dir::Up), "W".into()), (Verb::Restart, "R".into())];
        assert_eq!(keymap.conflicts(Verb::Rewind, Keyboard), rivals);
        assert_eq!(keymap.conflicts(Verb::Restart, Keyboard), [(Verb::Rewind, "R".into())]);
        assert_eq!(keymap.conflicts(Verb::Rewind, Gamepad), []);
        assert_eq!(keymap.key_for(Verb::Restart).to_string(), "Home", "R now rewinds");
    }
}
