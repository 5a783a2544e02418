//! Keyboards of other layouts, the mouse's other buttons, fingers and gamepads.

use super::{hands::key_named, *};
use crate::{
    game::{editor::Editor, stage::View},
    level::Draft,
};
use bevy::input::{
    ButtonState::{Pressed, Released},
    gamepad::GamepadConnection,
    keyboard::{Key, NativeKey},
    mouse::{MouseScrollUnit, MouseWheel},
    touch::TouchPhase::{Ended, Moved, Started},
};

const CORRIDOR: &str = "S...........................................................G";

fn playing(art: &str) -> Rig {
    Rig::new(shared(Kind::Curling, art))
}

fn letter(code: KeyCode, letter: &str) -> (KeyCode, Key) {
    (code, Key::Character(letter.into()))
}

#[test]
fn a_held_key_throws_once() {
    let mut rig = playing("S.#.#.#G");
    for repeat in [false, true, true, true] {
        rig.key_event(key_named("Right"), Pressed, repeat).catch_up();
    }
    assert_eq!(rig.throws(), "R");
}

#[test]
fn other_layouts_move_by_place_and_keep_a_key_for_each_verb() {
    let mut rig = playing(ALL_SIX);
    rig.keys("d").key_event(letter(KeyCode::KeyW, "z"), Pressed, false).catch_up();
    assert_eq!(rig.check_says("Bksp").throws(), "RU", "AZERTY");
    rig.key_event(letter(KeyCode::KeyR, "к"), Pressed, false).catch_up();
    assert_eq!(rig.throws(), "", "Russian");
    rig.keys("d").key_event(letter(KeyCode::KeyS, "r"), Pressed, false).catch_up();
    assert_eq!(rig.throws(), "RD", "Colemak");
    assert_eq!(rig.keys("z").check_says("Home").keys("Home").throws(), "");
}

#[test]
fn switching_layouts_leaves_the_keys_alive() {
    let mut rig = playing(ALL_SIX);
    rig.key_event(key_named("Alt"), Pressed, false).key_event(key_named("Shift"), Pressed, false);
    assert_eq!(rig.keys("d").throws(), "", "Alt belongs to the desktop");
    rig.key_event((KeyCode::AltLeft, Key::Unidentified(NativeKey::Unidentified)), Released, false);
    assert_eq!(rig.key_event(key_named("Shift"), Released, false).keys("d").throws(), "R");
}

#[test]
fn a_letter_made_with_option_is_typed() {
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
    rig.choose("Details > Name").keys("Alt+å Alt+ß Enter");
    assert_eq!(rig.get::<Editor>().level().name, "åß");
}

#[test]
fn only_the_left_button_throws_or_presses() {
    let mut rig = playing(ALL_SIX);
    let (in_line, menu) = (rig.pixel([2.5, 4.5]), rig.pixel_of("Menu"));
    for button in [MouseButton::Middle, MouseButton::Right, MouseButton::Back, MouseButton::Forward]
    {
        rig.drag_with(button, in_line, in_line).drag_with(button, in_line, in_line + 90.0);
        rig.drag_with(button, menu, menu).catch_up();
    }
    assert_eq!((rig.throws(), rig.showing()), (String::new(), (Screen::Curling, 0)));
    rig.drag([2.5, 2.5], [2.5, 2.5]).drag([2.5, 4.5], [2.5, 4.5]).drag([0.5, 3.0], [0.6, 1.0]);
    assert_eq!(rig.catch_up().throws(), "RU", "a click counts only along the stone's row");
}

#[test]
fn a_button_acts_on_release_and_not_if_the_pointer_has_left_it() {
    let mut rig = playing(ALL_SIX);
    let menu = rig.pixel_of("Menu");
    rig.point_at(menu).mouse(MouseButton::Left, Pressed).catch_up();
    assert_eq!(rig.showing().1, 0);
    rig.point_at(menu + Vec2::Y * 200.0).mouse(MouseButton::Left, Released).catch_up();
    assert_eq!((rig.showing().1, rig.throws()), (0, String::new()));
    assert_eq!(rig.click("Menu").showing().1, 1);
}

#[test]
fn a_double_click_does_one_thing_and_buttons_stay_put() {
    let mut rig = Rig::new(Opening::Menu);
    let undo = rig.keys("Enter").pixel_of("Undo");
    assert_eq!(rig.keys("Up").rest().pixel_of("Undo"), undo);
    let next = rig.keys("z d").rest().pixel_of("Next");
    rig.drag_with(MouseButton::Left, next, next).drag_with(MouseButton::Left, next, next).rest();
    assert!(rig.check_says("2 OF 9").round().hint().is_none());
    let undo = rig.keys("d s").pixel_of("Undo");
    rig.drag_with(MouseButton::Left, undo, undo).rest().keys("y z").click("Undo");
    assert_eq!(rig.throws(), "");
}

#[test]
fn a_click_on_a_button_does_not_reach_the_board_that_it_uncovers() {
    let mut rig = playing("....... ....... ....... ....... ....... ....... S.....G");
    rig.click("Menu").click("Edit this level");
    assert!(rig.showing() == (Screen::Editor, 0) && !rig.get::<Editor>().is_unsaved());
}

#[test]
fn a_finger_swipes_anywhere_and_is_shown_no_keys() {
    let mut rig = playing(ALL_SIX);
    assert!(rig.says("Esc"));
    rig.swipe(Vec2::new(20.0, 100.0), Vec2::X * 60.0)
        .swipe(Vec2::new(600.0, 630.0), Vec2::Y * -60.0);
    assert!(rig.throws() == "RU" && !rig.says("Esc"));
    let undo = rig.pixel_of("Undo");
    assert_eq!(rig.swipe(undo, Vec2::ZERO).throws(), "R");
}

#[test]
fn a_second_finger_pinches_and_neither_throws_nor_paints() {
    let pinch = |rig: &mut Rig| {
        let (at, tile) = (rig.get::<View>().area.center(), rig.get::<View>().tile);
        rig.touch(1, Started, at).touch(2, Started, at + 40.0).touch(2, Moved, at + 120.0);
        rig.touch(2, Ended, at + 120.0)
            .touch(1, Moved, at - 90.0)
            .touch(1, Ended, at - 90.0)
            .rest();
        rig.get::<View>().tile / tile
    };
    let large = format!("S{}G", ".".repeat(38)) + &format!(" {}", ".".repeat(40)).repeat(39);
    let mut rig = playing(&large);
    assert!((2.7..3.3).contains(&pinch(&mut rig)) && rig.throws().is_empty());

    let level = Level::new(Kind::Curling, "", Layout::from_art(&large));
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::new(level))));
    assert!(pinch(&mut rig) > 2.0);
    assert!(!rig.get::<Editor>().is_unsaved() && !rig.get::<Editor>().history().can_redo());
}

#[test]
fn a_touchpad_zooms_alike_on_a_dense_screen() {
    let zoom = |density: f32| {
        let mut rig = playing(CORRIDOR);
        let window = rig.change_window(|it| {
            it.resolution = bevy::window::WindowResolution::new(
                (1280.0 * density) as u32,
                (720.0 * density) as u32,
            )
            .with_scale_factor_override(density)
        });
        let before = *rig.resize([1280.0, 720.0]).rest().get::<View>();
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: 120.0 * density,
            window,
            phase: Moved,
        };
        rig.point_at(before.area.center()).send(wheel).rest().get::<View>().tile / before.tile
    };
    assert!([1.0, 2.0].map(zoom).iter().all(|zoom| (1.6..1.75).contains(zoom)));
}

#[test]
fn a_gamepad_alone_reaches_a_level_plays_it_and_leaves_it() {
    use GamepadButton::*;
    let mut rig = Rig::new(Opening::Menu);
    let pad = rig.plug_in();
    rig.pad(pad, &[DPadDown, South, DPadRight, South, DPadDown, South]).catch_up();
    rig.check_says("RUN-UP · 5 OF 10").check_says("Start").pad(pad, &[Start, DPadUp, South]);
    assert_eq!(rig.catch_up().showing(), (Screen::Title, 0));
}

#[test]
fn a_stick_that_trembles_throws_once() {
    let mut rig = playing("S.#.#.#G");
    let pad = rig.plug_in();
    for tilt in [0.5, 0.9, 0.55, 0.9] {
        rig.tilt(pad, tilt);
    }
    assert_eq!(rig.throws(), "R");
    assert_eq!(rig.tilt(pad, 0.0).tilt(pad, 1.0).throws(), "RR");
}

#[test]
fn a_gamepad_stops_when_it_is_unplugged_and_is_ignored_without_the_focus() {
    let mut rig = Rig::new(shared(Kind::Maze, CORRIDOR));
    let pad = rig.plug_in();
    rig.set_focused(false).pad(pad, &[GamepadButton::DPadRight]).catch_up();
    assert!(rig.run().walk().steps().is_empty());
    rig.set_focused(true).set_button(pad, GamepadButton::DPadRight, 1.0);
    rig.until(|rig| rig.run().walk().steps().len() > 2)
        .connect(pad, GamepadConnection::Disconnected);
    assert!(rig.get::<crate::game::input::Held>().is_empty());
}
