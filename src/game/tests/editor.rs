use super::*;
use crate::{
    game::editor::{Analysis, Editor},
    level::Draft,
    save::drafts,
};

fn editing(art: &str) -> Opening {
    Opening::Editor(Box::new(Draft::new(Level::new(Kind::Curling, "Mine", Layout::from_art(art)))))
}

fn editing_file(path: &Path) -> Opening {
    Opening::Editor(Box::new(drafts::open(path).unwrap()))
}

impl Rig {
    #[track_caller]
    fn check_draft(&mut self, art: &str) -> &mut Self {
        assert_eq!(self.get::<Editor>().level().layout, Layout::from_art(art));
        self
    }
}

#[test]
fn each_stroke_is_judged_and_can_be_undone() {
    let mut rig = Rig::new(editing("S.... ....G"));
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
    let mut rig = Rig::new(editing("...... S...#. ...G.. .....#"));
    rig.keys("t").check_draft("S...# ...G.").keys("t").check_says("tidy already");
    rig.keys("z h").until(|rig| rig.get::<Analysis>().critique.is_some());
    let critique = rig.get::<Analysis>().critique.as_ref().unwrap();
    assert!(critique.difficulty > 0.5 && critique.solutions.len() == 1);
    rig.keys("z").check_draft("...... S...#. ...G.. .....#");
}

#[test]
fn a_play_test_comes_back_to_the_draft_as_it_was() {
    let mut rig = Rig::new(editing("S...G"));
    rig.keys("Right Right Space Enter d d Enter");
    assert!(rig.printed() == ["won in 2 throws"] && rig.showing() == (Screen::Editor, 0));
    rig.check_draft("S.#.G").keys("Left Space").until(|rig| rig.says("Cannot be finished"));
    rig.keys("z z").check_draft("S...G");
}

#[test]
fn leaving_asks_first_and_can_save_on_the_way_out() {
    let mut rig = Rig::new(editing("S...G"));
    rig.keys("Right Right Space")
        .choose("Details > Name")
        .answer("New")
        .keys("Esc")
        .close_window()
        .catch_up();
    assert!(rig.check_says("“New” has changes").app.should_exit().is_none());
    rig.keys("Esc").check_draft("S.#.G").choose("Menu > Main menu > Save > OK");
    assert!(rig.showing() == (Screen::Title, 0) && !rig.has::<Editor>());
    let saved = fs::read_to_string(rig.home().join("levels/new.ron")).unwrap();
    assert!(saved.contains("\"New\"") && saved.contains("S.#.G"));
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let mut rig = Rig::new(editing_file(&path));
    rig.keys("Ctrl+s");
    fs::write(&path, "theirs").unwrap();
    rig.keys("Right Space Ctrl+s").check_says("Replace the file?");
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    rig.choose("Replace it");
    assert!(fs::read_to_string(&path).unwrap().contains("S#....."));
}

#[test]
fn saving_a_file_that_nobody_else_changed_asks_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, "Curling(name: \"A\",\n  par: 1, // mine\n  rows: [\"S.G\"])").unwrap();
    let mut rig = Rig::new(editing_file(&path));
    rig.keys("f");
    let mut rig = rig.reopened(Opening::Menu);
    rig.choose("Restore it").keys("Ctrl+s").check_says("Saved");
    rig.keys("Del Ctrl+Shift+s").answer("./a").check_says("Saved");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "Curling(name: \"A\",\n  par: 1, // mine\n  rows: [\"..S\"])"
    );
}

#[test]
fn the_list_of_files_to_open_is_whole_and_in_order() {
    let mut rig = Rig::new(editing("S.G"));
    let names: Vec<_> = (1..=14).map(|number| format!("{number}.ron")).collect();
    names
        .iter()
        .rev()
        .for_each(|name| write_level(&rig.home().join("levels").join(name), name, "S..G"));
    let listed =
        rig.keys("Ctrl+o").controls().into_iter().map(|it| it.0).filter(|it| it.ends_with(".ron"));
    assert_eq!(listed.collect::<Vec<_>>(), names);
    rig.choose("14.ron").check_draft("S..G");
}

#[test]
fn unsaved_work_is_offered_back_after_any_exit_but_a_chosen_one() {
    let mut rig = Rig::new(editing("S...G"));
    rig.keys("Right Right Space").app.world_mut().write_message(AppExit::error());
    rig.app.update();
    let mut rig = rig.reopened(shared(Kind::Curling, "SG"));
    assert!(!rig.says("Unsaved work"));
    let mut rig = rig.reopened(Opening::Menu);
    assert_eq!(rig.choose("Later").showing(), (Screen::Title, 0));
    let mut rig = rig.reopened(Opening::Menu);
    rig.choose("Restore it").check_draft("S.#.G").close_window().catch_up().focus_on("Don’t save");
    rig.press("Enter").until(|rig| rig.app.should_exit().is_some());
    assert!(!rig.reopened(Opening::Menu).says("Unsaved work"));
}

#[test]
fn the_par_overlay_takes_the_place_of_the_throws_numbers() {
    let numbers = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<&Text2d>().iter(world).count()
    };
    let mut rig = Rig::new(editing("S...# ...G."));
    rig.until(|rig| rig.says("Finishes in 2 throws"));
    assert_eq!(numbers(&mut rig), 2);
    rig.keys("p").until(|rig| rig.get::<Analysis>().what_if.is_some()).rest();
    assert_eq!(numbers(&mut rig), 8, "one on each square but the start and the goal");
}

#[test]
fn opening_the_same_drawing_again_draws_it_again() {
    let pieces = |rig: &mut Rig| {
        let world = rig.rest().app.world_mut();
        world.query::<&crate::game::stage::Drawn>().iter(world).count()
    };
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
    assert_eq!([pieces(&mut rig), pieces(rig.keys("Ctrl+n"))], [3, 3]);
}

#[test]
fn a_draft_that_is_not_saved_is_gone_once_another_game_opens() {
    let mut rig = Rig::new(editing("S...G"));
    let path = rig.home().join("other.ron");
    write_level(&path, "Other", "G.S");
    rig.keys("f Enter").drop_file(&path).catch_up().choose("Don’t save").check_says("Other");
    assert!(!rig.has::<Editor>() && !rig.reopened(Opening::Menu).says("Unsaved work"));
}
