//! Rebinding, and the keyboard on the screen.

use super::*;
use crate::{
    game::{
        base::Preferences,
        editor::Editor,
        input::{Answerers, Controller, Held, Keymap, Scope, Verb},
    },
    level::Draft,
};
use GamepadButton::*;

fn playing() -> Rig {
    Rig::new(shared(Kind::Curling, ALL_SIX))
}

impl Rig {
    /// From the list of keys, and back to it.
    fn rebind(&mut self, command: &str, key: &str) -> &mut Self {
        self.choose(command).choose("Change").keys(key).keys("Esc")
    }

    fn give(&mut self, verb: Verb, controller: Controller, keys: &[&str]) -> &mut Self {
        let keys = keys.iter().map(|&key| key.into()).collect();
        self.app.world_mut().resource_scope(|world, keymap: Mut<Keymap>| {
            keymap.rebind(&mut world.resource_mut::<Preferences>(), verb, controller, Some(keys));
        });
        self.catch_up()
    }

    /// Goes to a control with the directional pad, and presses it.
    #[track_caller]
    fn pad_to(&mut self, pad: Entity, label: &str) -> &mut Self {
        let wanted = self.control(label);
        for _ in 0..30 {
            let now = self.get::<InputFocus>().get().unwrap();
            let [from, to] = [now, wanted]
                .map(|it| self.app.world().get::<UiGlobalTransform>(it).unwrap().translation);
            let button = match to - from {
                _ if now == wanted => return self.pad(pad, &[South]).catch_up(),
                way if way.y.abs() > 10.0 => {
                    if way.y > 0.0 {
                        DPadDown
                    } else {
                        DPadUp
                    }
                }
                way => {
                    if way.x > 0.0 {
                        DPadRight
                    } else {
                        DPadLeft
                    }
                }
            };
            self.pad(pad, &[button]).catch_up();
        }
        panic!("the pad does not reach {label:?}")
    }
}

#[test]
fn a_new_key_works_shows_and_is_kept_and_the_old_one_stops() {
    let mut rig = playing();
    rig.choose("Menu > Settings > Keys").rebind("Undo", "Ctrl+u").rebind("Move right", "k");
    rig.choose("Undo > Add another").keys("u").check_says("Ctrl U, U").keys("Esc Esc Esc Esc");
    assert_eq!(rig.check_says("Ctrl U").keys("d Right k w z").throws(), "RU");
    assert_eq!(rig.keys("u Ctrl+u").throws(), "");
    rig.choose("Menu > How to play").check_says("↑ ← ↓ K move");

    let mut rig = rig.reopened(shared(Kind::Curling, ALL_SIX));
    assert_eq!(Vec::from_iter(rig.get::<Preferences>().keys.keys()), ["Move(Right)", "Undo"]);
    assert_eq!(rig.keys("k").throws(), "R");
    rig.choose("Menu > Settings > Keys > Undo > Reset").check_says("Z, Bksp, Ctrl Z");
    assert_eq!(rig.get::<Preferences>().keys.len(), 1);
    rig.choose("Back > Reset all > Reset all").keys("Esc Esc Esc");
    assert!(rig.get::<Preferences>().keys.is_empty());
    assert_eq!(rig.keys("z k d").throws(), "R");
}

#[test]
fn a_conflict_is_shown_and_the_players_choice_wins_it() {
    let mut rig = playing();
    rig.keys("d w").choose("Menu > Settings > Keys").rebind("Restart", "t");
    assert!(!rig.says("✗"), "T is used only in the editor");
    rig.rebind("Restart", "z").check_says("Conflicts: Undo, Restart");
    rig.check_says("Z is also “Undo”").check_says("Z is also “Restart”");
    assert_eq!(rig.keys("Esc Esc Esc z").throws(), "");
}

#[test]
fn the_way_out_cancels_and_is_given_to_nothing_else() {
    let mut rig = playing();
    rig.choose("Menu > Settings > Keys").rebind("Hint", "Esc").rebind("Redo", "Enter");
    assert_eq!(Vec::from_iter(rig.get::<Preferences>().keys.keys()), ["Redo"]);
}

#[test]
fn no_choice_locks_a_player_out_of_the_menus() {
    // Every command on the keys that work menus, and then every command on none.
    for keys in [["Enter", "Down", "Up", "Tab", "Esc"].as_slice(), &[]] {
        let mut rig = playing();
        let buttons: &[&str] = if keys.is_empty() { &[] } else { &["A", "Down", "Start", "Up"] };
        let verbs: Vec<_> = rig.get::<Keymap>().commands().map(|it| it.0).collect();
        for verb in verbs {
            rig.give(verb, Controller::Keyboard, keys).give(verb, Controller::Gamepad, buttons);
        }
        rig.keys("Esc").choose("Settings > Keys").keys("Esc Esc Esc");
        assert_eq!(rig.showing().1, 0);
        let pad = rig.plug_in();
        rig.pad(pad, &[Start]).catch_up().pad_to(pad, "Settings").pad_to(pad, "Back");
        rig.keys("Up Down Enter").choose("Keys > Reset all > Reset all");
        assert_eq!(**rig.get::<Preferences>(), default());
    }
}

#[test]
fn a_gamepad_rebinds_its_own_buttons_and_runs_with_them() {
    let mut rig = Rig::new(shared(Kind::Maze, "S..............................G"));
    let pad = rig.plug_in();
    rig.choose("Menu > Settings").focus_on("Keys").pad(pad, &[South]).catch_up();
    rig.pad_to(pad, "Move right").pad(pad, &[South, RightThumb]).catch_up().check_says("R3");
    rig.pad(pad, &[Start, Start, Start, Start, DPadRight]).catch_up();
    assert!(rig.run().walk().steps().is_empty());
    rig.set_button(pad, RightThumb, 1.0).until(|rig| rig.run().walk().steps().len() > 2);
    assert!(rig.set_button(pad, RightThumb, 0.0).catch_up().get::<Held>().is_empty());
}

#[test]
fn keys_travel_with_exported_data() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("all.ron").display().to_string();
    let mut giver = playing();
    giver.give(Verb::Move(Dir::Right), Controller::Keyboard, &["K"]);
    giver.choose("Menu > Settings > Export data").answer(&backup).check_says("Saved");
    let mut taker = playing();
    taker.give(Verb::Move(Dir::Up), Controller::Keyboard, &["I"]);
    taker.choose("Menu > Settings > Import data").answer(&backup).check_says("added to yours");
    assert_eq!(taker.keys("k i").throws(), "RU");
}

/// Conflicts are worked out from the keymap's last column.
#[test]
fn no_screen_answers_a_verb_that_the_keymap_keeps_to_others() {
    let strays = |answerers: Answerers,
                  panes: Res<Panes>,
                  keymap: Res<Keymap>,
                  screen: Res<State<Screen>>| {
        let scope = match **screen {
            Screen::Curling => Scope::Curling,
            Screen::Maze => Scope::Maze,
            Screen::Search => Scope::Search,
            Screen::Editor => Scope::Editor,
            Screen::PackEditor => Scope::PackEditor,
            _ => Scope::Menus,
        };
        let elsewhere =
            keymap.commands().filter(|(_, all)| !all.is_empty() && !all.contains(&scope));
        let is_answered =
            |&verb: &Verb| answerers.for_control(panes.top().unwrap(), verb).is_some();
        elsewhere.map(|it| it.0).filter(is_answered).collect::<Vec<_>>()
    };
    Rig::new(Opening::Menu).tour(|rig, place| {
        assert_eq!(rig.app.world_mut().run_system_once(strays).unwrap(), [], "after {place:?}");
    });
}

#[test]
fn a_gamepad_types_a_name_and_so_does_a_mouse() {
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
    let pad = rig.plug_in();
    rig.choose("Details").focus_on("Name").pad(pad, &[South]).catch_up();
    rig.pad_to(pad, "Select all");
    for key in [
        "Other letters",
        "O",
        "Other letters",
        "Other letters",
        "k",
        "x",
        "Delete",
        "Space",
        "2",
        "OK",
    ] {
        rig.pad_to(pad, key);
    }
    assert_eq!(rig.get::<Editor>().level().name, "Ok 2");

    rig.choose("Author").choose("On-screen keyboard").rest();
    for key in ["b", "Cursor left", "a", "OK"] {
        rig.click(key);
    }
    assert_eq!(rig.get::<Editor>().level().author, "ab");
}
