use super::*;
use crate::{
    game::{
        input::Clock,
        maze::{Run, Watch},
        saves::{Preferences, Records},
        ui::palette,
    },
    grid::{Pos, Size},
    maze::{Method, Recipe, Style},
};

fn recipe() -> Recipe {
    Recipe::new(Style::Winding, Size::new(9, 12), 7, None, None).unwrap()
}

fn route() -> Vec<Dir> {
    recipe().generate().route(Method::Shortest).unwrap()
}

#[test]
fn an_unaided_escape_sets_a_best_time_and_a_hinted_one_does_not() {
    for help in ["h", "h r", "v Esc r", "q r", "q r r"] {
        let mut rig = Rig::new(Opening::Maze(recipe()));
        rig.keys(help).moves(&route()).rest();
        assert!(rig.says("with hints"), "{help}");
        assert_eq!(rig.get::<Records>().best_time(recipe()), None, "{help}");
        assert!(!rig.keys("Enter").get::<Run>().hinted, "a new maze after {help}");
    }
    let mut rig = Rig::new(Opening::Maze(recipe()));
    rig.moves(&[route(), vec![Dir::Up, Dir::Left]].concat()).rest();
    assert!(rig.says("a new best") && rig.get::<Records>().best_time(recipe()).is_some());
    assert_eq!(rig.get::<Run>().walk.steps(), route());
    assert!(!rig.keys("r").moves(&route()).rest().says("with hints"));
    assert!(
        rig.printed().len() == 2
            && rig.printed().iter().all(|line| line.starts_with("escaped in "))
    );
}

#[test]
fn the_clock_runs_only_while_the_maze_is_being_played() {
    let mut rig = Rig::new(Opening::Maze(recipe()));
    let is_running = |rig: &mut Rig| rig.get::<Run>().stopwatch.is_running();
    assert_eq!(rig.get::<Run>().stopwatch.read(rig.get::<Clock>().now()), Duration::ZERO);
    for (keys, running) in
        [("Left", true), ("Esc", false), ("Esc", true), ("v", false), ("Esc", true)]
    {
        assert_eq!(is_running(rig.keys(keys)), running, "{keys}");
    }
    rig.send(bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: false })
        .catch_up();
    assert!(!is_running(&mut rig) && rig.showing().1 == Menu::Pause);
    rig.keys("Down Down Enter");
    assert!(!is_running(&mut rig) && rig.printed()[0].starts_with("gave up after "));
}

#[test]
fn a_hint_grows_and_stays_while_it_is_followed() {
    let mut rig = Rig::new(shared(Kind::Maze, "S....G ##.###"));
    for (keys, ahead) in [("h", 3), ("d", 2), ("h", 4), ("a", 0)] {
        assert_eq!(rig.keys(keys).get::<Run>().guide.len(), ahead, "{keys}");
    }
    assert!(rig.keys("q").says("2 steps (red) · fewest 5"));
}

#[test]
fn held_keys_run_round_corners_and_the_pointer_leads() {
    let mut rig = Rig::new(shared(Kind::Maze, "S..... ###.## ###... #####. G....."));
    for name in ["Right", "Down"] {
        let (code, key) = key_named(name);
        rig.key_event(code, key, ButtonState::Pressed, false);
    }
    rig.until(|rig| rig.get::<Run>().walk.pos() == Pos::new(4, 5)).keys("Right Down");
    rig.drag([0.5, 4.5], [0.5, 4.5]).until(|rig| !rig.printed().is_empty());
    assert_eq!(rig.get::<Run>().walk.steps().len(), 14);
}

#[test]
fn a_search_can_be_stepped_and_compared() {
    let mut rig = Rig::new(shared(Kind::Maze, "S.. ... G.."));
    rig.keys("v p").rest().keys("m m n n");
    assert!(rig.says("Stack: 3 pushed, 0 popped"));
    rig.keys("p").rest().keys("m").rest();
    assert!(rig.says("0 popped, route of 6") && rig.says("route of 2"));
    assert!(!rig.keys("Esc").has::<Watch>() && rig.showing() == (Screen::Maze, Menu::None));
}

#[test]
fn the_fog_key_works_only_where_fog_would_show() {
    let mut rig = Rig::new(Opening::Maze(recipe()));
    assert!(rig.keys("f").get::<Preferences>().fog);
    assert!(rig.keys("q f").get::<Preferences>().fog);
}

#[test]
fn the_minimap_shows_the_search_that_is_being_watched() {
    // Too large for the window, with loops so that the two routes differ.
    let recipe = Recipe::new(Style::Braided, Size::new(81, 99), 3, None, None).unwrap();
    let mut rig = Rig::new(Opening::Maze(recipe));
    let red_pixels = |rig: &mut Rig| {
        let world = rig.rest().app.world_mut();
        let shown: Vec<_> = world.query::<&ImageNode>().iter(world).cloned().collect();
        let images = shown.iter().filter_map(|node| rig.get::<Assets<Image>>().get(&node.image));
        let map = images.filter(|image| image.height() == 81).find_map(|map| map.data.as_ref());
        let red = palette::RED.to_srgba().to_u8_array();
        map.unwrap().chunks(4).filter(|pixel| *pixel == red).count()
    };
    let tiles_on = |method| recipe.generate().route(method).unwrap().len() + 1;
    assert_ne!(tiles_on(Method::Stack), tiles_on(Method::Shortest));
    assert_eq!(red_pixels(rig.keys("q v l l l l l l")), tiles_on(Method::Stack));
    assert_eq!(red_pixels(rig.keys("m")), tiles_on(Method::Shortest));
    assert_eq!(red_pixels(rig.keys("Esc")), 1);
}

#[test]
fn the_set_up_screen_takes_typed_values_and_refuses_bad_ones() {
    let mut rig = Rig::new(Opening::Menu);
    rig.keys("Down Down Down Down Enter Up Up Enter 9 9 , 1 Enter");
    assert!(rig.says("99,1 is outside the maze"));
    rig.keys("Ctrl+a 2 , 2 Enter Up Up Up Up Up Enter 4 0 9 6 Enter");
    assert!(rig.says("from 1 to 2048") && rig.showing().1 == Menu::Prompt);
    // Tab goes to Cancel, and typing comes back from it.
    rig.keys("Tab Bksp Bksp Enter Down Left Down Down Down Down Down Down Enter");
    let maze = &rig.get::<Run>().maze;
    assert_eq!((maze.size(), maze.exit()), (Size::new(40, 30), Pos::new(1, 1)));
}
