use super::*;
use crate::{game::play::today, level::Code, rink::daily_pieces_level};
use crate::{
    game::{
        base::{Preferences, Records},
        platform::{Arrival, Inbox, Job},
        play::{Current, SavedGames},
    },
    save::Record,
};

#[test]
fn settings_outlast_the_game_and_a_damaged_file_is_told_of() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.ron"), "junk").unwrap();
    let mut rig = Rig::at_home(home.path(), shared(Kind::Curling, "S.G"));
    assert_eq!(rig.check_says("progress.damaged-1.ron").keys("d").printed(), ["won in 1 throw"]);
    rig.choose("Menu > Settings").focus_on("Volume").keys("Left").click("Volume: less");
    drop(rig);
    assert_eq!(Rig::at_home(home.path(), Opening::Menu).get::<Preferences>().volume, 5);
}

#[test]
fn a_notice_goes_when_it_is_no_longer_true() {
    let mut rig = Rig::new(Opening::Menu);
    let paste = |rig: &mut Rig, text: &str| {
        rig.get::<Inbox>().post(Arrival::Pasted(text.into()));
        rig.catch_up().says("no level in this")
    };
    assert!(paste(&mut rig, "junk"));
    assert!(!paste(&mut rig, "curl1-0M2H8294440G34MXM0BG") && rig.screen() == Screen::Curling);
    assert!(paste(&mut rig, "junk") && !rig.keys("d").says("no level in this"));
}

#[test]
fn own_levels_are_listed_and_followed_and_a_bad_one_hides_no_other() {
    let mut rig = Rig::new(Opening::Menu);
    let pack = rig.home().join("levels/my_pack");
    write_level(&pack.join("2.ron"), "Sound", "S.G");
    fs::write(pack.join("1.ron"), "Curling(").unwrap();
    rig.choose("Level packs").until(|rig| rig.says("My pack")).choose("My pack > 1. 1.ron");
    rig.check_says("1.ron:1:8").choose("2. Sound");
    write_level(&pack.join("2.ron"), "Changed", "G.S");
    assert_eq!(rig.until(|rig| rig.says("Changed")).keys("a").printed(), ["won in 1 throw"]);
    assert_eq!(
        rig.keys("Enter Esc Esc").drop_file(&pack.join("2.ron")).keys("a").printed().len(),
        2
    );
}

#[test]
fn a_long_pack_is_listed_a_page_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=30 {
        write_level(
            &folder.path().join(format!("{number}.ron")),
            "L",
            &format!("S{}G", ".".repeat(number)),
        );
    }
    let mut rig = Rig::new(file(folder.path()));
    assert!(!rig.choose("Menu > Choose a level").check_says("24. L").says("25. L"));
    assert_eq!(rig.keys("PgDn").choose("30. L").round().game().opening().size().cols, 32);
}

#[cfg(unix)]
#[test]
fn opening_something_endless_can_be_cancelled() {
    let mut rig = Rig::new(Opening::Menu);
    // Reading a pipe that nobody writes to never ends.
    let pipe = rig.home().join("pipe.ron");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    rig.drop_file(&pipe).until(|rig| rig.says("Opening…")).choose("Cancel");
    let world = rig.app.world_mut();
    assert!(world.query::<&Job>().iter(world).count() == 0 && rig.showing() == (Screen::Title, 0));
    rig.drop_file(&pipe).app.update();
    rig.close_window().until(|rig| rig.app.should_exit().is_some());
}

#[test]
fn a_typed_code_opens_and_a_mistyped_one_is_refused() {
    let mut rig = Rig::new(Opening::Menu);
    rig.choose("Open a code").answer("curl1-0M2H8294440G34MXM0BZ").check_says("mistyped");
    assert_eq!(rig.keys("Bksp G Enter").round().par(), 7);
}

fn solution(rig: &Rig) -> Vec<Dir> {
    rig.get::<Current>().subject.playable().unwrap().solution().to_vec()
}

#[test]
fn a_daily_result_remembers_help_and_counts_a_friends_code() {
    let mut rig = Rig::new(Opening::Menu);
    let throws = solution(rig.choose("Daily level > Classic"));
    rig.keys("h")
        .moves(&throws)
        .choose("Done > Classic")
        .moves(&throws)
        .focus_on("Share")
        .choose("Done");
    rig.check_says("Classic: ★★★ par · with hints");

    let level = Level::new(Kind::Curling, "", daily_pieces_level(today()));
    rig.choose("Back > Open a code").answer(&Code::of(&level).unwrap().to_string());
    let throws = solution(&rig);
    rig.moves(&throws).choose("Done > Daily level").check_says("New pieces: ★★★ par");

    let yesterday = today().yesterday().unwrap();
    let level = Level::new(Kind::Curling, "", daily_pieces_level(yesterday));
    rig.choose("Back > Open a code").answer(&Code::of(&level).unwrap().to_string());
    let throws = solution(&rig);
    let days = &rig.moves(&throws).rest().get::<crate::game::base::Records>().days;
    assert_eq!(days.results_on(yesterday).count(), 1);
}

#[test]
fn an_endless_run_ends_with_a_hint_or_a_level_given_up() {
    let run = |rig: &mut Rig| rig.get::<Records>().endless.run;
    let mut rig = Rig::new(Opening::Menu);
    let throws = solution(rig.choose("Endless > Medium"));
    rig.moves(&throws).keys("Enter").choose("Menu > Choose a difficulty > Medium");
    assert_eq!(run(&mut rig), 1, "a level that was only dealt does not count");
    let throws = solution(&rig);
    assert_eq!(run(rig.moves(&throws[..1]).choose("Menu > Choose a difficulty > Medium")), 1);
    assert_eq!(rig.throws().len(), 1, "the same difficulty goes on with the same level");
    rig.choose("Menu > Choose a difficulty").check_says("ends your run of 1");
    assert_eq!(run(rig.choose("Easy")), 0);

    let throws = solution(&rig);
    assert_eq!(run(rig.moves(&throws).keys("Enter")), 1);
    let code = rig.get::<Current>().ticket.code.clone().unwrap();
    rig.choose("Menu > Main menu > Open a code").answer(&code).check_says("No. 5");
    assert_eq!(run(rig.keys("h")), 0);
}

#[test]
fn endless_goes_on_at_its_difficulty_and_the_daily_level_leads_back() {
    let mut rig = Rig::new(Opening::Menu);
    rig.choose("Endless > Medium");
    for _ in 0..3 {
        let solution = solution(&rig);
        assert!((5..=6).contains(&solution.len()));
        rig.moves(&solution).keys("Enter");
    }
    let daily =
        solution(rig.check_says("No. 4").choose("Menu > Main menu > Daily level > Classic"));
    rig.moves(&daily)
        .choose("Done")
        .check_says("Classic: ★★★ par")
        .check_says("New pieces: not yet won");
    rig.choose("New pieces").check_says("NEW PIECES");
    let mut rig = rig.reopened(Opening::Menu);
    rig.check_says("✓ Won")
        .check_says("Best run 3")
        .choose("Endless")
        .keys("Enter")
        .check_says("No. 5")
        .check_says("MEDIUM");
    assert_eq!(rig.keys("n").get::<Records>().endless.run, 0, "a skip ends the run");
}

#[test]
fn exported_data_is_merged_into_another_copy() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("all.ron").display().to_string();
    let mut giver = Rig::new(Opening::Menu);
    write_level(&giver.home().join("levels/a.ron"), "Theirs", "S.G");
    giver
        .keys("Enter d Enter d")
        .choose("Menu > Settings > Fog in mazes > Export data")
        .answer(&backup)
        .check_says("Saved");

    let mut taker = Rig::new(shared(Kind::Curling, "S..G"));
    write_level(&taker.home().join("levels/a.ron"), "Mine", "S.G");
    taker.keys("d").choose("Menu > Settings > Reduced motion");
    for _ in 0..2 {
        taker
            .choose("Import data")
            .answer(&backup)
            .check_says("added to yours")
            .choose("Menu > Settings");
    }
    let taker = taker.reopened(Opening::Menu);
    let won = |art| taker.get::<Records>().record(&Layout::from_art(art));
    assert_eq!(
        [won("S..G"), won("....... .S...G. .......")],
        [Some(Record { throws: 1, hinted: false }); 2]
    );
    assert!(taker.get::<Preferences>().fog && taker.get::<Preferences>().reduced_motion);
    assert_eq!(taker.get::<SavedGames>().all()[0].log.moves(), 1);
    let names = shelf::bundle(&taker.home().join("levels"))
        .unwrap()
        .levels
        .into_iter()
        .map(|it| it.name)
        .collect::<Vec<_>>();
    assert_eq!(names, ["Theirs", "Mine"]);
}
