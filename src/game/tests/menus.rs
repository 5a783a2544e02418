use super::*;
use crate::game::{curling::Play, editor::Editor, saves::Preferences};
use std::fs;

#[test]
fn a_gamepad_alone_reaches_a_level_and_leaves_it() {
    use GamepadButton::*;
    let mut rig = Rig::new(Opening::Menu);
    rig.pad(&[DPadDown, South, DPadRight, South, DPadDown, South]).catch_up();
    assert!(rig.says("RUN-UP · 5 OF 12"));
    rig.pad(&[Start, DPadUp, South]).catch_up();
    assert_eq!(rig.showing(), (Screen::Title, Menu::None));
}

#[test]
fn settings_outlast_the_game_and_a_damaged_file_is_told_of() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.ron"), "junk").unwrap();
    let mut rig = Rig::at_home(home.path(), shared(Kind::Curling, "S.G"));
    assert!(rig.says("progress.damaged-1.ron"));
    assert_eq!(rig.keys("d Esc Up Up Enter Left Left").printed(), ["won in 1 throw"]);
    drop(rig);
    assert_eq!(Rig::at_home(home.path(), Opening::Menu).get::<Preferences>().volume, 5);
}

#[test]
fn own_levels_are_listed_and_a_bad_one_hides_no_other() {
    let home = tempfile::tempdir().unwrap();
    let pack = home.path().join("levels/my_pack");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("1.ron"), "Curling(").unwrap();
    fs::write(pack.join("2.ron"), "Curling(name: \"Sound\", rows: [\"S.G\"])").unwrap();
    let mut rig = Rig::at_home(home.path(), Opening::Menu);
    rig.keys("Down Enter").until(|rig| rig.says("My pack")).keys("Down Right Right Enter");
    assert!(rig.keys("Left Enter").says("1.ron:1:8"));
    assert_eq!(rig.keys("Right Enter d").printed(), ["won in 1 throw"]);

    let dropped =
        FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: pack.join("2.ron") };
    assert_eq!(rig.keys("Enter Esc Esc").send(dropped).keys("d").printed().len(), 2);
}

#[test]
fn a_typed_code_opens_and_a_mistyped_one_is_refused() {
    let spelled = |code: &str| code.chars().flat_map(|letter| [letter, ' ']).collect::<String>();
    let mut rig = Rig::new(Opening::Menu);
    rig.keys("Down Down Down Down Down Down Enter Ctrl+a")
        .keys(&spelled("curl1-0M2H8294440G34MXM0BZ"));
    assert!(rig.keys("Enter").says("mistyped"));
    assert_eq!(rig.keys("Bksp G Enter").get::<Play>().par(), 7);
}

#[test]
fn endless_goes_on_at_its_difficulty_and_the_daily_level_is_everyones() {
    let mut rig = Rig::new(Opening::Menu);
    rig.keys("Down Down Down Enter Right Enter");
    for _ in 0..3 {
        let solution = rig.get::<Play>().level.solution().to_vec();
        assert!((5..=6).contains(&solution.len()));
        rig.moves(&solution).keys("Enter");
    }
    assert!(rig.says("No. 4"));
    let daily =
        || Rig::new(Opening::Menu).keys("Down Down Enter").get::<Play>().level.level().clone();
    let [first, second] = [daily(), daily()];
    assert!(first == second || first.name != second.name, "only midnight may part them");
}

#[test]
fn a_click_on_a_button_does_not_reach_the_board_that_it_uncovers() {
    let mut rig =
        Rig::new(shared(Kind::Curling, "....... ....... ....... ....... ....... ....... S.....G"));
    assert_eq!(rig.click("Menu").showing(), (Screen::Curling, Menu::Pause));
    rig.click("Edit this level");
    assert_eq!(rig.showing(), (Screen::Editor, Menu::None));
    assert!(!rig.get::<Editor>().draft.is_unsaved());
}

#[test]
fn a_name_too_long_for_its_place_ends_in_an_ellipsis() {
    let level = Level::new(Kind::Curling, "WWWWW ".repeat(13), Layout::from_art("S.G"));
    let mut rig = Rig::new(Opening::Editor(Box::new(crate::level::Draft::new(level))));
    assert!(rig.rest().says("…") && !rig.says(&"WWWWW ".repeat(8)));
}
