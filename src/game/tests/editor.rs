use super::*;
use crate::{
    game::editor::{Analysis, Editor},
    level::Draft,
};
use bevy::window::WindowCloseRequested;
use std::fs;

fn opening(art: &str) -> Opening {
    Opening::Editor(Box::new(Draft::new(Level::new(Kind::Curling, "Mine", Layout::from_art(art)))))
}

impl Rig {
    #[track_caller]
    fn check_draft(&mut self, art: &str) -> &mut Self {
        assert_eq!(self.get::<Editor>().draft.level().layout, Layout::from_art(art));
        self
    }

    fn close_window(&mut self) -> &mut Self {
        self.send(WindowCloseRequested { window: Entity::PLACEHOLDER }).app.update();
        self
    }
}

#[test]
fn each_stroke_is_judged_and_can_be_undone() {
    let mut rig = Rig::new(opening("S.... ....G"));
    rig.until(|rig| rig.says("Cannot be finished"));
    rig.drag([2.5, 1.5], [4.5, 1.5]).catch_up().check_draft("S.... ..##G");
    rig.keys("z 3 Left Space 1 Up Right Space").check_draft("S...# ...G.");
    rig.until(|rig| rig.says("Finishes in 2 throws") && rig.says("RD"));
    rig.keys("p").until(|rig| rig.get::<Analysis>().what_if.is_some());
    assert_eq!(rig.get::<Analysis>().what_if.as_ref().unwrap()[3..6], [Some(3), None, Some(2)]);
    rig.keys("r f Shift+Down")
        .check_draft("#. S. .. .. .G")
        .keys("z z z")
        .check_draft("S...# ...G.");
}

#[test]
fn the_solver_revises_a_draft() {
    let mut rig = Rig::new(opening("...... S...#. ...G.. .....#"));
    rig.keys("t")
        .check_draft("S...# ...G.")
        .keys("z h")
        .until(|rig| rig.get::<Analysis>().critique.is_some());
    let critique = rig.get::<Analysis>().critique.as_ref().unwrap();
    assert!(critique.difficulty > 0.5 && critique.solutions.len() == 1);
    rig.keys("z").check_draft("...... S...#. ...G.. .....#");
}

#[test]
fn a_play_test_comes_back_to_the_draft_as_it_was() {
    let mut rig = Rig::new(opening("S...G"));
    rig.keys("Right Right Space Enter d d Enter");
    assert!(rig.printed() == ["won in 2 throws"] && rig.showing() == (Screen::Editor, Menu::None));
    rig.check_draft("S.#.G").keys("Left Space Enter");
    assert!(rig.showing().0 == Screen::Editor && rig.says("cannot be won"));
    rig.keys("z z").check_draft("S...G");
}

#[test]
fn leaving_asks_first_and_can_save_on_the_way_out() {
    let mut rig = Rig::new(opening("S...G"));
    rig.keys("Right Right Space i Enter N e w Enter Esc").close_window().catch_up();
    assert!(rig.says("“New” has changes") && rig.app.should_exit().is_none());
    rig.keys("Esc").check_draft("S.#.G").keys("Esc Up Enter Enter Enter");
    assert!(rig.showing() == (Screen::Title, Menu::None) && !rig.has::<Editor>());
    let saved =
        fs::read_to_string(rig.home.as_ref().unwrap().path().join("levels/new.ron")).unwrap();
    assert!(saved.contains("\"New\"") && saved.contains("S.#.G"));
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::open(&path).unwrap())));
    rig.keys("Ctrl+s");
    fs::write(&path, "theirs").unwrap();
    assert!(rig.keys("Right Space Ctrl+s").says("Replace the file?"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    rig.keys("Right Enter");
    assert!(fs::read_to_string(&path).unwrap().contains("S#....."));
}

#[test]
fn work_that_a_crash_left_is_offered_back_until_it_is_answered() {
    let home = tempfile::tempdir().unwrap();
    Rig::at_home(home.path(), opening("S...G")).keys("Right Right Space");
    assert!(!Rig::at_home(home.path(), shared(Kind::Curling, "SG")).says("Unsaved work"));
    assert_eq!(
        Rig::at_home(home.path(), Opening::Menu).keys("Esc").showing(),
        (Screen::Title, Menu::None)
    );
    let mut rig = Rig::at_home(home.path(), Opening::Menu);
    rig.keys("Enter").check_draft("S.#.G").close_window().catch_up().press("Right Enter");
    rig.until(|rig| rig.app.should_exit().is_some());
    drop(rig);
    assert!(!Rig::at_home(home.path(), Opening::Menu).says("Unsaved work"));
}

#[test]
fn the_par_overlay_takes_the_place_of_the_throws_numbers() {
    let numbers = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<&Text2d>().iter(world).count()
    };
    let mut rig = Rig::new(opening("S...# ...G."));
    rig.until(|rig| rig.says("Finishes in 2 throws"));
    assert_eq!(numbers(&mut rig), 2);
    rig.keys("p").until(|rig| rig.get::<Analysis>().what_if.is_some()).rest();
    assert_eq!(numbers(&mut rig), 8, "one on each square but the start and the goal");
}
