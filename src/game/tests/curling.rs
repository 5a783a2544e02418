use super::*;
use crate::{
    game::{
        base::{Records, middle},
        curling::{Block, Red, Stone},
        stage::{Drawn, point_of},
    },
    level::Pack,
    picture::Piece,
    rink::Ending,
    save::Record,
};

fn playing(art: &str) -> Rig {
    Rig::new(shared(Kind::Curling, art))
}

impl Rig {
    /// Once at rest, what is drawn must be what the rules say.
    #[track_caller]
    pub(super) fn check_rink(&mut self) {
        let game = self.round().game().clone();
        let (board, world) = (game.board(), self.app.world_mut());
        for (block, drawn) in world.query::<(&Block, &Drawn)>().iter(world) {
            assert_eq!(drawn.0 == Piece::Block, board.is_block(block.0), "at {}", block.0);
        }
        assert_eq!(world.query::<&Block>().iter(world).count(), game.opening().blocks().count());
        let mut reds = world.query_filtered::<&Transform, With<Red>>();
        let reds: Vec<_> = reds
            .iter(world)
            .filter(|it| it.scale.x > 0.0)
            .map(point_of)
            .filter(|&it| it != middle(board.goal()))
            .collect();
        let expected: Vec<_> = board.reds().filter(|&it| it != board.goal()).map(middle).collect();
        assert!(
            reds.len() == expected.len() && expected.iter().all(|it| reds.contains(it)),
            "{reds:?}"
        );
        let stone = world
            .query_filtered::<&Transform, (With<Stone>, Without<Red>)>()
            .single(world)
            .unwrap();
        match game.ending() {
            Some(Ending::Fell | Ending::Drowned) => assert_eq!(stone.scale.x, 0.0),
            _ => assert_eq!((point_of(stone), stone.scale.x), (middle(board.stone()), 1.0)),
        }
    }

    fn record(&self, art: &str) -> Option<Record> {
        self.get::<Records>().record(&Layout::from_art(art))
    }
}

#[test]
fn a_newcomer_who_comes_by_a_link_is_told_the_rules() {
    let mut rig = Rig::new(shared(Kind::Curling, "S.G"));
    rig.check_says("Stay on the ice").keys("d");
    assert!(!rig.reopened(shared(Kind::Curling, "G.S")).says("Stay on the ice"));
}

#[test]
fn every_shipped_level_is_won_in_turn_and_remembered() {
    let entries = Pack::built_in().into_iter().flat_map(|pack| pack.entries);
    let levels: Vec<_> = entries.map(|entry| entry.level.unwrap()).collect();
    let mut rig = Rig::new(Opening::Menu);
    for level in &levels {
        rig.keys("Enter").check_says(&level.level().name);
        rig.moves(level.solution()).rest().check_says("Par!").check_rink();
    }
    let wins =
        levels.iter().map(|level| Ending::Won { throws: level.solution().len() }.to_string());
    assert_eq!(rig.printed(), wins.collect::<Vec<_>>());
    let rig = rig.reopened(Opening::Menu);
    for level in &levels {
        let record = Record { throws: level.solution().len(), hinted: false };
        assert_eq!(rig.get::<Records>().record(&level.level().layout), Some(record));
    }
}

#[test]
fn keys_in_one_frame_end_as_slow_play_does_and_none_leaks_on() {
    let script = "Enter Up z Right Right Down Enter d s s d Enter Right Esc Esc Right z r z y z";
    let (mut fast, mut slow) = (Rig::new(Opening::Menu), Rig::new(Opening::Menu));
    fast.keys(script).rest();
    for key in script.split(' ') {
        slow.keys(key).rest();
    }
    for rig in [&mut fast, &mut slow] {
        assert_eq!(rig.printed(), ["fell off the ice", "won in 1 throw", "won in 2 throws"]);
        assert_eq!(rig.check_says("Breakthrough").throws(), "R");
        rig.check_rink();
    }
}

#[test]
fn the_stone_moves_in_the_frame_that_the_key_arrives() {
    let mut rig = playing(ALL_SIX);
    rig.rest().press("Right").app.update();
    let world = rig.app.world_mut();
    let x = world.query_filtered::<&Transform, With<Stone>>().single(world).unwrap().translation.x;
    assert!(x > 0.5 && x < 3.5, "{x}");
    rig.keys("z").rest().check_rink();
    assert_eq!(rig.throws(), "");
}

#[test]
fn running_out_of_throws_is_a_loss_that_can_be_undone() {
    let mut rig = playing("#.S.#########G");
    rig.keys("Left").moves(&[Dir::Right; 12]).rest().check_says("Out of throws");
    assert_eq!(rig.printed(), ["out of throws"]);
    rig.keys("Enter Bksp z").rest().check_rink();
    assert_eq!(rig.throws(), "LRRRRRRRR");
}

#[test]
fn each_hint_says_something_new_and_marks_the_win() {
    let mut rig = playing(ALL_SIX);
    rig.keys("h").check_says("marked").keys("h").check_says("Throw right.");
    rig.keys("Right")
        .check_says("Throw up.")
        .keys("z y h")
        .check_says("Par is still possible, in 6");
    rig.keys("w a w a d d").rest().check_says("with hints");
    assert_eq!(rig.record(ALL_SIX), Some(Record { throws: 7, hinted: true }));
}

#[test]
fn a_solution_that_is_played_out_earns_no_stars_and_takes_none() {
    let mut rig = playing(ALL_SIX);
    rig.keys("h h h").rest().check_says("Solution seen");
    assert!(rig.printed() == ["won in 7 throws"] && rig.record(ALL_SIX).is_none());
    assert!(rig.get::<Records>().has_seen(&Layout::from_art(ALL_SIX)));
    // Making only the last throw by hand changes nothing.
    rig.keys("z d").rest().check_says("Solution seen");
    rig.keys("r d w a w a d d").rest().check_says("Par!").keys("r h h h").rest();
    assert_eq!(rig.record(ALL_SIX), Some(Record { throws: 7, hinted: true }));
}

#[test]
fn a_dead_end_is_named_and_one_key_leaves_it() {
    let mut rig = playing("S.#.#.#.# ...G.....");
    assert!(!rig.keys("d d d d b").says("lost it") && rig.throws() == "RRRR");
    assert_eq!(rig.keys("h").check_says("Throw 3 (right) lost it").keys("b").throws(), "RR");
    rig.choose("Menu > Settings > Warn when a win is out of reach").keys("Esc Esc");
    rig.keys("d").check_says("Throw 3 (right) lost it");
}

#[test]
fn a_file_is_followed_as_it_is_saved_broken_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    write_level(&path, "First", "S.#G");
    let mut rig = Rig::new(file(&path));
    rig.keys("d");
    write_level(&path, "First", "S.?#G");
    rig.until(|rig| rig.says("a.ron:1:34: “?” is not a tile"));
    assert_eq!(rig.throws(), "R", "the last good board stays in play");
    write_level(&path, "Second", "G..S");
    rig.until(|rig| rig.says("Second")).keys("a");
    assert!(!rig.says("not a tile") && rig.printed() == ["won in 1 throw"]);
}

#[test]
fn a_file_that_is_edited_never_stands_in_for_the_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    write_level(&path, "Mine", ALL_SIX);
    let mut rig = Rig::new(file(&path));
    rig.choose("Menu > Edit this level").keys("f Ctrl+s").choose("Menu > Main menu");
    rig.check_says("LEVEL FILE").choose("Level packs > Basics > 1. First Stone");
    assert!(rig.check_says("BASICS · 1 OF 9").says("First Stone"));
}

#[test]
fn each_piece_is_seen_to_do_what_the_rules_say() {
    let mut rig = playing("S.RR.# ~..*.% .G....");
    for (keys, words) in [
        ("d d", "red stone, so it has no room"),
        ("z s", "In the water"),
        ("z y z", "10 throws left"),
    ] {
        rig.keys(keys).rest().check_says(words).check_rink();
    }
    let mut rig = playing("S.R.G ..... *...*");
    rig.keys("d").rest();
    assert_eq!(rig.check_says("A red stone scored").printed(), ["a red stone scored"]);
}

#[test]
fn a_hint_offers_the_way_back_to_par() {
    let mut rig = playing("#.S.#.G");
    assert_eq!(rig.keys("a h").check_says("Throw 1 lost par").choose("Back to par").throws(), "");
}

#[test]
fn finishing_a_pack_is_said_and_shown() {
    let mut rig = Rig::new(Opening::Menu);
    for (_, level) in Pack::built_in()[0].levels() {
        assert!(!rig.says("That completes"));
        rig.keys("Enter").moves(level.solution()).rest();
    }
    rig.check_says("That completes Basics!")
        .choose("Menu > Main menu > Level packs")
        .check_says("Complete");
}
