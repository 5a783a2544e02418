use super::{hands::key_named, *};
use crate::{
    attempt::Rung,
    game::{
        base::{Preferences, Records},
        maze::{Minimap, Rival},
        theme::palette,
    },
    grid::{Pos, Size},
    maze::{Footing, Method, Recipe, Style},
};
use bevy::input::{ButtonState, touch::TouchPhase};

fn recipe() -> Recipe {
    Recipe::new(Style::Winding, Size::new(9, 12), 7, None, None).unwrap()
}

fn route() -> Vec<Dir> {
    recipe().generate().route(Method::Shortest).unwrap()
}

fn running(recipe: Recipe, novelty: Novelty) -> Rig {
    Rig::new(Opening::Game(Subject::Maze(recipe), Origin::RandomMaze, novelty))
}

impl Rig {
    /// The best time for the maze's style and size, and the best in the maze itself.
    fn times(&self) -> [Option<Duration>; 2] {
        let records = self.get::<Records>();
        [records.ranked_time(recipe()), records.time_in(&Subject::Maze(recipe()).key())]
    }
}

#[test]
fn a_swipe_that_only_passes_near_the_walker_draws_nothing() {
    let mut rig = Rig::new(shared(Kind::Maze, "S...... ######. G......"));
    let (from, to) = (rig.pixel([5.5, 0.5]), rig.pixel([1.5, 0.5]));
    assert_eq!(rig.swipe(from, to - from).rest().run().walk().pos(), default());
}

#[test]
fn only_the_first_unaided_run_of_a_maze_that_the_game_chose_is_ranked() {
    for help in ["h", "v Esc", "q h r", "q r", "d s a w r", "q v Esc z"] {
        let mut rig = running(recipe(), Novelty::Fresh);
        let [ranked, own] = rig.keys(help).moves(&route()).rest().times();
        assert!(ranked.is_none() && own.is_some() && !rig.says("a new best"), "{help}");
        assert!(rig.keys("Enter").run().is_ranked(), "a new maze after {help}");
    }
    assert_eq!(running(recipe(), Novelty::Known).moves(&route()).times()[0], None);
    let mut rig = running(recipe(), Novelty::Fresh);
    rig.choose("Menu > Edit this level > Menu > Main menu > Continue");
    assert_eq!(rig.moves(&route()).times()[0], None, "the editor shows the way");

    let mut rig = running(recipe(), Novelty::Fresh);
    rig.keys("Left").rest_for(30).moves(&[route(), vec![Dir::Up, Dir::Left]].concat()).rest();
    let [first, _] = rig.check_says("a new best").times();
    assert!(first.is_some() && rig.run().walk().steps() == route());
    let [ranked, own] =
        rig.keys("r").moves(&route()).rest().check_says("your best in this maze").times();
    assert!(ranked == first && own < first && rig.printed().len() == 2);
}

impl Rig {
    fn rest_for(&mut self, milliseconds: u64) -> &mut Self {
        std::thread::sleep(Duration::from_millis(milliseconds));
        self
    }
}

#[test]
fn giving_up_shows_nothing_until_asked_and_can_be_taken_back() {
    let mut rig = running(recipe(), Novelty::Fresh);
    let run = rig.keys("f").moves(&route()[..3]).keys("q").run();
    assert!(
        run.shown_way().1.next().is_none()
            && run.footing(run.maze().exit(), true) == Footing::Unseen
    );
    assert!(rig.printed()[0].starts_with("gave up after "));
    assert!(rig.keys("z").moves(&route()[3..]).times()[0].is_some());
    rig.keys("r q h z").check_says(&format!("0 steps (thin, red) · fewest {}", route().len()));
}

#[test]
fn the_clock_runs_only_while_the_maze_is_being_played() {
    let mut rig = running(recipe(), Novelty::Fresh);
    assert!(!rig.run().is_on_the_clock());
    for (keys, runs) in [("Left", true), ("Esc", false), ("Esc", true), ("v", false), ("Esc", true)]
    {
        assert_eq!(rig.keys(keys).run().is_on_the_clock(), runs, "{keys}");
    }
    assert!(!rig.set_focused(false).check_says("Paused").run().is_on_the_clock());
    assert!(!rig.choose("Give up").run().is_on_the_clock() && rig.printed().len() == 1);
}

#[test]
fn a_hint_grows_and_stays_while_it_is_followed() {
    let mut rig = Rig::new(shared(Kind::Maze, "S....G ##.###"));
    for (keys, ahead) in [("h", 3), ("d", 2), ("h", 4), ("a", 0)] {
        assert_eq!(rig.keys(keys).run().shown_way().1.count(), ahead, "{keys}");
    }
}

#[test]
fn held_keys_run_round_corners_and_a_click_follows_a_corridor() {
    let mut rig = Rig::new(shared(Kind::Maze, "S..... ###.## ###... #####. G....."));
    for name in ["Right", "Down"] {
        rig.key_event(key_named(name), ButtonState::Pressed, false);
    }
    rig.until(|rig| rig.run().walk().pos() == Pos::new(4, 5)).keys("Right Down");
    rig.drag([0.5, 4.5], [0.5, 4.5]).until(|rig| !rig.printed().is_empty());
    assert_eq!(rig.run().walk().steps().len(), 14);
}

#[test]
fn a_finger_draws_the_way_and_taps_back_along_it() {
    let mut rig = Rig::new(shared(Kind::Maze, "S..... ###.## ###... #####. G....."));
    let line =
        [[0.5, 0.5], [3.5, 0.6], [3.4, 2.5], [4.5, 2.5]].map(|point| rig.rest().pixel(point));
    rig.touch(0, TouchPhase::Started, line[0]);
    // Slowly, so that the walker catches up in the very frames in which the line goes on.
    for at in line {
        rig.rest_for(300).touch(0, TouchPhase::Moved, at).app.update();
    }
    rig.touch(0, TouchPhase::Ended, line[3]).until(|rig| rig.run().walk().pos() == Pos::new(2, 4));
    rig.tap(Pos::new(0, 1)).until(|rig| rig.run().walk().pos() == Pos::new(0, 1));
    assert_eq!(Moves(rig.run().walk().steps()).to_string(), "RRRDDRLUULL");
}

#[test]
fn a_swipe_beside_the_maze_is_no_drawn_line() {
    let mut rig = Rig::new(shared(Kind::Maze, "S..... ###.## ###... #####. G....."));
    let beside = rig.resize([360.0, 640.0]).rest().pixel([0.5, -1.6]);
    rig.swipe(beside, Vec2::X * 60.0).until(|rig| rig.run().walk().pos() == Pos::new(0, 3));
}

impl Rig {
    fn tap(&mut self, pos: Pos) -> &mut Self {
        let at = self.pixel([pos.col, pos.row].map(|at| f32::from(at) + 0.5));
        self.swipe(at, Vec2::ZERO)
    }

    /// Where the ghost is, if it can be seen.
    fn ghost(&mut self) -> Option<Vec3> {
        let world = self.app.world_mut();
        let mut ghost = world.query_filtered::<(&Transform, &Visibility), With<Rival>>();
        let (at, visibility) = ghost.single(world).unwrap();
        (visibility != Visibility::Hidden).then_some(at.translation)
    }
}

#[test]
fn the_ladder_is_climbed_by_touch_and_its_stars_and_ghosts_are_kept() {
    let mut rig = Rig::new(Opening::Menu);
    rig.resize([360.0, 640.0]).click("Mazes").rest().click("1. First steps").rest();
    assert!(rig.ghost().is_none() && !rig.says("SEED"));
    let maze = rig.run().maze().clone();
    let tiles: Vec<_> = maze.entrance().along(&maze.route(Method::Shortest).unwrap()).collect();
    while let Some(&[_, next]) = tiles.array_windows().find(|it| it[0] == rig.run().walk().pos()) {
        let stop = tiles.iter().skip_while(|&&pos| pos != next);
        let stop =
            stop.copied().find(|&pos| maze.ways_from(pos).count() > 2).unwrap_or(maze.exit());
        rig.tap(next).until(|rig| rig.run().walk().pos() == stop);
    }
    let stars = rig.rest().run().stars().unwrap();
    assert_eq!(rig.click("Next").rest().run().rung(), Rung::all().nth(1));

    let mut rig = rig.reopened(Opening::Menu);
    assert_eq!(rig.get::<Records>().best_runs.stars(Rung::all().next().unwrap()), stars);
    let start = rig.check_says("1 of 12").choose("Mazes > 1. First steps").ghost().unwrap();
    rig.keys("Left").until(|rig| rig.ghost().unwrap().distance(start) > 2.0);
}

#[test]
fn a_search_shows_its_stack_and_steps_both_ways() {
    let mut rig = Rig::new(shared(Kind::Maze, "S.. ... G.."));
    rig.keys("v p m m m n n n b").check_says("3 pushed, 0 popped").check_says("In hand: 1,3");
    assert!(rig.texts().array_windows().any(|it| *it == ["Stack (3)", "1,3", "1,2", "1,1"]));
    rig.keys("c p").rest().check_says("Route of 6 steps").check_says("Route of 2 steps");
    rig.choose("Breadth-first").rest().check_says("A*").check_says("2 taken");
    assert_eq!(rig.choose("Back").showing(), (Screen::Maze, 0));
}

#[test]
fn the_ends_of_a_search_are_moved_by_taps_and_keys_and_the_run_keeps_its_own() {
    let mut rig = Rig::new(shared(Kind::Maze, "S...G"));
    rig.keys("v").rest().tap(Pos::new(0, 3)).rest().check_says("Route of 3 steps");
    rig.tap(Pos::new(0, 0))
        .check_says("for the start")
        .tap(Pos::new(0, 1))
        .rest()
        .check_says("of 2 steps");
    rig.keys("Left").rest().check_says("Route of 1 step");
    assert_eq!(rig.keys("Esc").run().maze().exit(), Pos::new(0, 4));
}

#[test]
fn the_fog_key_works_only_where_fog_would_show() {
    let mut rig = running(recipe(), Novelty::Fresh);
    assert!(rig.keys("f").get::<Preferences>().fog);
    assert!(rig.keys("q f").get::<Preferences>().fog);
}

#[test]
fn the_minimap_shows_the_search_that_is_being_watched() {
    // Too large for the window, with loops so that the two routes differ.
    let recipe = Recipe::new(Style::Braided, Size::new(81, 99), 3, None, None).unwrap();
    let mut rig = running(recipe, Novelty::Known);
    let red_pixels = |rig: &mut Rig| {
        let world = rig.rest().app.world_mut();
        let mut maps = world.query::<(&ImageNode, &Minimap)>();
        let (map, _) = maps.iter(world).find(|(_, map)| map.0.is_some()).unwrap();
        let pixels = world.resource::<Assets<Image>>().get(&map.image).unwrap().data.as_ref();
        pixels
            .unwrap()
            .chunks(4)
            .filter(|pixel| *pixel == palette::RED.to_srgba().to_u8_array())
            .count()
    };
    let tiles_on = |method| recipe.generate().route(method).unwrap().len() + 1;
    assert_ne!(tiles_on(Method::Stack), tiles_on(Method::Shortest));
    assert_eq!(red_pixels(rig.keys("q v l l l l l l")), tiles_on(Method::Stack));
    assert_eq!(red_pixels(rig.keys("m")), tiles_on(Method::Shortest));
    assert_eq!(red_pixels(rig.keys("b")), 0);
    assert_eq!(red_pixels(rig.keys("Esc")), 1);
}

#[test]
fn the_set_up_screen_takes_typed_values_and_refuses_bad_ones() {
    let mut rig = Rig::new(Opening::Menu);
    rig.choose("Mazes > Custom maze > Advanced > Exit")
        .answer("99,1")
        .check_says("99,1 is outside the maze")
        .answer("2,2");
    rig.choose("Rows").answer("4096").check_says("from 1 to 2048");
    // Typing comes back from whichever button has the focus.
    rig.focus_on("Cancel").keys("Bksp Bksp Enter").focus_on("Columns").keys("Left").choose("Start");
    let maze = rig.run().maze();
    assert_eq!((maze.size(), maze.exit()), (Size::new(40, 30), Pos::new(1, 1)));
    rig.choose("Menu > Set up a maze > Shape > Start");
    assert!(rig.run().outline().is_some_and(|circle| circle.contains(rig.run().maze().exit())));
}

#[test]
fn a_maze_too_large_for_the_editor_is_not_offered_to_it() {
    let huge = Recipe::new(Style::Winding, Size::new(300, 300), 1, None, None).unwrap();
    assert!(
        !running(huge, Novelty::Known).keys("Esc").check_says("Paused").says("Edit this level")
    );
}
