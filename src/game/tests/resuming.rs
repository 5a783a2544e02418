//! No game is lost, however it is left.

use super::*;
use crate::{
    game::{
        base::Clock,
        platform::{Arrival, Inbox},
        play::SavedGames,
    },
    grid::Size,
    maze::{Method, Recipe, Style},
    save::Games,
};

#[test]
fn every_kind_of_round_comes_back_exactly() {
    for way_in in ["Play", "Daily level > Classic", "Endless > Hard", "Level packs > Ricochet > 2"]
    {
        let mut rig = Rig::new(Opening::Menu);
        let (way_in, card) =
            way_in.strip_suffix(" > 2").map_or((way_in, ""), |rest| (rest, "Right Enter"));
        rig.choose(way_in).keys(card).keys("Up z Down z Left Right r z z h");
        let (before, texts) = (rig.round().clone(), rig.rest().texts());
        rig.choose("Menu > Main menu > Continue").rest().check_rink();
        assert_eq!(*rig.round(), before, "{way_in}");
        let mut rig = rig.reopened(Opening::Menu);
        rig.keys("Enter").rest().check_rink();
        assert_eq!((rig.round().clone(), rig.texts()), (before, texts), "{way_in}");
    }
}

#[test]
fn the_title_says_how_a_game_that_was_left_had_been_lost() {
    let mut rig = Rig::new(shared(Kind::Curling, "S..G"));
    rig.keys("Up").rest();
    rig.reopened(Opening::Menu).check_says("Off the ice");
}

#[test]
fn a_maze_comes_back_with_its_footprints_its_help_and_a_stopped_clock() {
    let recipe = Recipe::new(Style::Winding, Size::new(15, 15), 3, None, None).unwrap();
    let route = recipe.generate().route(Method::Shortest).unwrap();
    let mut rig =
        Rig::new(Opening::Game(Subject::Maze(recipe), Origin::RandomMaze, Novelty::Fresh));
    rig.keys("f").moves(&route[..9]).keys("h Esc");
    let state = |rig: &Rig| {
        let (run, now) = (rig.run(), rig.get::<Clock>().now());
        let footing: Vec<_> = recipe.size().squares().map(|pos| run.footing(pos, true)).collect();
        (footing, run.guide(), run.time(now).as_millis(), run.is_on_the_clock())
    };
    let before = state(&rig);
    let mut rig = rig.reopened(Opening::Menu);
    assert_eq!(state(rig.keys("Enter").check_says("goes on with your next step")), before);
    rig.moves(&route[9..]).rest().check_says("with hints");
    assert!(rig.get::<SavedGames>().all().is_empty());
}

#[test]
fn opening_another_game_discards_none() {
    let mut rig = Rig::new(shared(Kind::Curling, ALL_SIX));
    let code = subject(Kind::Curling, "S.#G").code().unwrap();
    rig.keys("d w").get::<Inbox>().post(Arrival::Pasted(format!("Try https://a.example/#{code}!")));
    assert_eq!(rig.catch_up().keys("d").throws(), "R");
    assert_eq!(rig.choose("Menu > Main menu > Unfinished games > Shared").throws(), "RU");
}

#[test]
fn a_file_goes_on_until_it_is_changed_and_even_when_it_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    write_level(&path, "Mine", "S.#.#G");
    let mut rig = Rig::new(file(&path));
    rig.keys("d");
    let mut rig = rig.reopened(file(&path));
    assert_eq!(rig.choose("Menu > Main menu > Continue").throws(), "R");
    rig.choose("Menu > Main menu");
    write_level(&path, "Mine", "S..#.#G");
    assert_eq!(rig.choose("Continue").throws(), "");
    assert_eq!(rig.keys("d").choose("Menu > Main menu").get::<SavedGames>().all().len(), 1);
    fs::remove_file(&path).unwrap();
    assert_eq!(rig.choose("Continue").throws(), "R");
}

#[test]
fn levels_that_are_only_looked_at_push_out_no_game() {
    let mut rig = Rig::new(Opening::Menu);
    rig.keys("Enter Up").keys(&"n ".repeat(Games::MOST + 5));
    assert_eq!(rig.choose("Menu > Main menu > Unfinished games > First Stone").throws(), "U");
}

#[test]
fn two_copies_keep_each_others_games_and_settings() {
    let mut first = Rig::new(shared(Kind::Curling, ALL_SIX));
    let mut second = Rig::at_home(first.home(), Opening::Menu);
    first.keys("d").choose("Menu > Settings").focus_on("Volume").keys("Left Left");
    let mut first = first.reopened(Opening::Menu);
    second
        .keys("F11")
        .get::<Inbox>()
        .post(Arrival::Link(subject(Kind::Curling, ALL_SIX).code().unwrap().to_string()));
    assert_eq!(second.catch_up().throws(), "R");
    drop(second);
    first = first.reopened(Opening::Menu);
    let settings = first.get::<crate::game::base::Preferences>();
    assert_eq!((settings.volume, settings.full_screen), (5, true));
}
