use super::*;
use crate::{
    game::{
        curling::{Block, Play, Stone},
        saves::Records,
        stage::{Drawn, middle, point_of},
    },
    picture::Piece,
    rink::Ending,
    save::Record,
};

const ALL_SIX: &str = "..#.. #..#G ...#. .#... S...#";

fn playing(art: &str) -> Rig {
    Rig::new(shared(Kind::Curling, art))
}

impl Rig {
    fn throws(&self) -> String {
        crate::grid::Moves(self.get::<Play>().game.throws()).to_string()
    }

    /// Once at rest, what is drawn must be what the rules say.
    #[track_caller]
    pub(super) fn check_rink(&mut self) {
        let game = self.get::<Play>().game.clone();
        let (board, world) = (game.board(), self.app.world_mut());
        for (block, drawn) in world.query::<(&Block, &Drawn)>().iter(world) {
            assert_eq!(drawn.0 == Piece::Block, board.is_block(block.0), "at {}", block.0);
        }
        assert_eq!(world.query::<&Block>().iter(world).count(), game.opening().block_count());
        let stone = world.query_filtered::<&Transform, With<Stone>>().single(world).unwrap();
        match game.ending() {
            Some(Ending::Fell) => assert_eq!(stone.scale.x, 0.0),
            _ => assert_eq!((point_of(stone), stone.scale.x), (middle(board.stone()), 1.0)),
        }
    }
}

#[test]
fn every_shipped_level_is_won_in_turn_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let levels: Vec<_> = Pack::built_in()
        .into_iter()
        .flat_map(|pack| pack.entries)
        .map(|entry| entry.level.unwrap())
        .collect();
    let mut rig = Rig::at_home(home.path(), Opening::Menu);
    for level in &levels {
        rig.keys("Enter");
        assert!(rig.says(&level.level().name), "{}", level.level().name);
        rig.moves(level.solution()).rest().check_rink();
        assert!(rig.says("Par!"));
    }
    let wins: Vec<_> = levels
        .iter()
        .map(|level| Ending::Won { throws: level.solution().len() }.to_string())
        .collect();
    assert_eq!(rig.printed(), wins);
    drop(rig);
    let rig = Rig::at_home(home.path(), Opening::Menu);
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
        assert!(rig.says("Breakthrough") && rig.throws() == "R");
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
fn a_held_key_throws_once() {
    let mut rig = playing("S.#.#.#G");
    for repeat in [false, true, true, true] {
        rig.key_event(KeyCode::ArrowRight, Key::ArrowRight, ButtonState::Pressed, repeat)
            .catch_up();
    }
    assert_eq!(rig.throws(), "R");
}

#[test]
fn running_out_of_throws_is_a_loss_that_can_be_undone() {
    let mut rig = playing("#.S.#########G");
    rig.keys("Left").moves(&[Dir::Right; 12]).rest();
    assert!(rig.says("Out of throws") && rig.printed() == ["out of throws"]);
    rig.keys("Enter Bksp z").rest().check_rink();
    assert_eq!(rig.throws(), "LRRRRRRRR");
}

#[test]
fn hints_say_more_each_time_and_mark_the_win() {
    let mut rig = playing(ALL_SIX);
    for (keys, words) in [
        ("h", "Par is still possible, in 7"),
        ("h", "marked block"),
        ("h", "Throw right."),
        ("Right", "Throw up."),
    ] {
        assert!(rig.keys(keys).says(words), "{words}");
    }
    rig.keys("h").rest();
    assert!(rig.says("with hints") && rig.printed() == ["won in 7 throws"]);
    assert!(rig.get::<Records>().record(&Layout::from_art(ALL_SIX)).unwrap().hinted);
}

#[test]
fn a_dead_end_is_named_and_one_key_leaves_it() {
    let mut rig = playing("S.#.#.#.# ...G.....");
    assert!(!rig.keys("d d d d").says("lost it"));
    assert!(rig.keys("h").says("Throw 3 (right) lost it"));
    assert_eq!(rig.keys("b").throws(), "RR");
    rig.keys("Esc Up Up Enter Down Down Down Enter Esc Esc");
    assert!(rig.keys("d").says("Throw 3 (right) lost it"));
}

#[test]
fn on_azerty_the_z_key_moves_and_does_not_undo() {
    let mut rig = playing(ALL_SIX);
    rig.keys("d")
        .key_event(KeyCode::KeyW, Key::Character("z".into()), ButtonState::Pressed, false)
        .catch_up();
    assert!(rig.throws() == "RU" && rig.says("Bksp"));
    rig.key_event(KeyCode::KeyR, Key::Character("к".into()), ButtonState::Pressed, false)
        .catch_up();
    assert_eq!(rig.throws(), "", "a Russian layout still restarts");
}

#[test]
fn a_click_a_swipe_and_a_gamepad_all_throw() {
    let mut rig = playing(ALL_SIX);
    rig.drag([2.5, 2.5], [2.5, 2.5]).drag([2.5, 4.5], [2.5, 4.5]).catch_up();
    assert_eq!(rig.throws(), "R", "only the click along the stone's row counts");
    rig.drag([0.5, 3.0], [0.6, 1.0]).catch_up();
    rig.pad(&[GamepadButton::DPadLeft, GamepadButton::DPadDown, GamepadButton::West]).catch_up();
    assert!(rig.throws() == "RUL" && rig.says("Start"));
}

#[test]
fn a_file_is_followed_as_it_is_saved_broken_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let save = |name: &str, row: &str| {
        crate::save::replace(
            &path,
            format!("Curling(name: \"{name}\", rows: [\"{row}\"])").as_bytes(),
        )
        .unwrap()
    };
    save("First", "S.#G");
    let mut rig = Rig::new(Opening::Pack(Pack::at(&path)));
    rig.keys("d");
    save("First", "S.?#G");
    rig.until(|rig| rig.says("a.ron:1:34: “?” is not a tile"));
    assert_eq!(rig.throws(), "R", "the last good board stays in play");
    save("Second", "G..S");
    rig.until(|rig| rig.says("Second")).keys("a");
    assert!(!rig.says("not a tile") && rig.printed() == ["won in 1 throw"]);
}
