use super::*;
use crate::{
    game::{
        editor::{Analysis, Editor, Workshop},
        platform::{Arrival, Inbox},
        play::Share,
    },
    level::{Bundle as WholePack, Draft, Title},
};

fn night() -> WholePack {
    let level = |name, art| Level::new(Kind::Curling, name, Layout::from_art(art));
    WholePack {
        title: Title::named("Night"),
        levels: vec![level("One", "S.G"), level("Two", "G.S")],
    }
}

impl Rig {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.get::<Inbox>().post(Arrival::Pasted(text.into()));
        self.catch_up()
    }

    #[track_caller]
    fn check_pack(&mut self, names: &[&str]) -> &mut Self {
        let pack = shelf::bundle(self.get::<Workshop>().folder()).unwrap();
        assert_eq!(pack.levels.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), names);
        self
    }
}

#[test]
fn a_link_to_a_pack_plays_at_once_outlasts_a_kill_and_can_be_kept() {
    let mut rig = Rig::new(Opening::Link(night().code().unwrap()));
    assert_eq!(rig.check_says("Keep this pack").keys("d Enter").printed(), ["won in 1 throw"]);
    let mut rig = rig.reopened(Opening::Menu);
    rig.choose("Continue").check_says("NIGHT · 2 OF 2").choose("Menu > Keep this pack");
    assert_eq!(shelf::bundle(&rig.home().join("levels/night")).unwrap(), night());
    assert!(!rig.choose("Menu").says("Keep this pack"));
    assert!(!rig.keys("Esc").paste(&night().code().unwrap()).says("Keep this pack"));
}

#[test]
fn a_paste_takes_every_form() {
    let mut rig = Rig::new(Opening::Menu);
    rig.paste("Curling(name: \"Typed\", rows: [\"S.G\"])").check_says("Typed");
    rig.paste("2 1\n3 2\n2 1\n2 3\n0 0").check_says("1 OF 2");
    assert_eq!(rig.paste("0 0 1\n1 0 0").screen(), Screen::Maze);
    assert_eq!(rig.paste("S.\n.G").choose("Play as a maze").keys("d s").printed().len(), 1);
    rig.paste("Curling(name: \"A\",\nrows: [\"S.X\"])").check_says("Line 2");
}

#[test]
fn a_pack_is_made_from_drawn_generated_and_pasted_levels() {
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
    rig.choose("Menu > Packs… > New pack").answer("Mine").check_says("no levels yet");
    rig.paste(&night().levels[0].to_ron()).choose("Add > Draw a level");
    rig.keys("g").choose("Details > Name").answer("Drawn").keys("Esc").choose("Pack > Save > OK");
    assert!(rig.home().join("levels/mine/02-drawn.ron").exists());
    rig.choose("Earlier")
        .keys("Shift+Right")
        .check_pack(&["One", "Drawn"])
        .keys("Shift+Left")
        .check_pack(&["Drawn", "One"])
        .choose("More > Duplicate");
    rig.choose("More > Rename").answer("Twin").check_pack(&["Drawn", "Twin", "One"]);
    rig.keys("Del").check_pack(&["Drawn", "One"]);
    assert!(rig.home().join("removed/02-drawn.ron").exists());
    rig.choose("Edit > Pack").keys("z").check_pack(&["Drawn", "Twin", "One"]);
    rig.choose("Add > Generate… > Generate").until(|rig| rig.says("par 5"));
    rig.choose("Menu > Name, author and note > Author").answer("Me").keys("Esc");
    assert_eq!(shelf::bundle(&rig.home().join("levels/mine")).unwrap().title.author, "Me");
    rig.choose("Edit").keys("PgDn").check_says("One").keys("PgDn").check_says("no more levels");
    rig.choose("Pack > Play").check_says("MINE · 1 OF 4");
}

#[test]
fn a_board_that_cannot_be_won_can_be_tried_and_mended() {
    let draft =
        Draft::new(Level::new(Kind::Curling, "Mine", Layout::from_art("S.#.. ..... ...G.")));
    let mut rig = Rig::new(Opening::Editor(Box::new(draft)));
    rig.until(|rig| rig.get::<Analysis>().reach.len() == 2)
        .keys("Enter")
        .check_says("cannot be won yet")
        .keys("d h s");
    assert_eq!(rig.printed(), ["fell off the ice"]);
    rig.choose("Menu > Back to the editor > Make it winnable");
    assert!(rig.get::<Editor>().level().prove().is_ok());
}

#[test]
fn undoing_an_addition_keeps_a_copy_of_what_the_level_has_become() {
    let mut rig = Rig::new(Opening::Unpacked(night()));
    rig.paste(&Level::new(Kind::Curling, "Three", Layout::from_art("S..G")).to_ron());
    write_level(&rig.home().join("levels/night/02-three.ron"), "Edited", "S...G");
    rig.keys("z").check_pack(&["One", "Two"]);
    assert!(
        fs::read_to_string(rig.home().join("removed/02-three.ron")).unwrap().contains("Edited")
    );
}

#[test]
fn only_the_latest_question_about_unsaved_work_stands() {
    let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
    rig.keys("Right Down Space").keys("n").close_window().catch_up().close_window().catch_up();
    assert_eq!(rig.showing(), (Screen::Editor, 1));
}

#[test]
fn a_game_that_could_not_be_opened_again_is_not_offered() {
    let mut rig = Rig::new(shared(Kind::Maze, &format!("S{}G", ".".repeat(70))));
    rig.keys("d");
    assert!(!rig.reopened(Opening::Menu).says("Continue"));
}

#[test]
fn typing_on_a_row_loses_no_letter_and_undoing_that_says_so() {
    let mut rig = Rig::new(Opening::Unpacked(night()));
    rig.keys("i s a d Space 1 Enter Esc");
    assert_eq!(rig.get::<Workshop>().title().name, "sad 1");
    rig.keys("z").check_says("Undo · Name, author and note");
}

#[test]
fn a_pack_keeps_a_pasted_comment_and_names_a_level_that_cannot_be_won() {
    let typed = r#"Curling(name: "Bad", rows: ["S#G"]) // Mine"#;
    let mut rig = Rig::new(Opening::Unpacked(night()));
    rig.paste(typed).choose("Menu > Save as…");
    assert_eq!(fs::read_to_string(rig.home().join("levels/night/02-bad.ron")).unwrap(), typed);

    let (pack, file) = (rig.get::<Workshop>().bundle().unwrap(), rig.home().join("whole.ron"));
    rig.answer(file.to_str().unwrap());
    assert_eq!(shelf::bundle(&file).unwrap(), pack);
    let Share::Code(code, Some(flaw)) = Share::pack(Ok(pack)) else { panic!("no warning") };
    assert!(flaw.to_string().starts_with("2. Bad: "));
    Rig::new(Opening::Link(code)).check_says("Night#2: ");
}

#[test]
fn a_level_with_no_name_takes_the_one_that_it_is_saved_under() {
    for (typed, name) in [("sam", "Sam"), ("02-untitled", "Untitled")] {
        let mut rig = Rig::new(Opening::Editor(Box::new(Draft::blank(Kind::Curling))));
        assert_eq!(rig.keys("Ctrl+s").answer(typed).get::<Editor>().level().name, name);
    }
}
