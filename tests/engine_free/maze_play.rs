//! Steering by pointer, the ladder and ghosts.

use crate::cases;
use curling::{
    attempt::{Act, Attempt, Ghost, Novelty, Run, Rung, Subject},
    grid::{Dir, Layout, Moves, Pos, Size},
    maze::{Footing, Maze, Method, Recipe, Style, Walk},
    save::{Folders, Games, Progress, Runs, Settings, Store, backup},
};
use proptest::prelude::*;
use std::time::Duration;

/// A junction at 3,3, with a dead end below it and another junction to its right.
const FORKED: &str = "S..#### ##.##.. ##....# ##.##.# #..##.G";

fn maze(art: &str) -> Maze {
    Maze::from_layout(&Layout::from_art(art)).unwrap()
}

/// Taps a tile, and gives the steps that this takes.
fn tap(maze: &Maze, walk: &mut Walk, tile: &str) -> String {
    let way = walk.way_to(maze, tile.parse().unwrap());
    assert!(way.iter().all(|&dir| walk.step(maze, dir)));
    Moves(&way).to_string()
}

#[test]
fn a_tap_follows_a_corridor_or_goes_back() {
    let maze = maze(FORKED);
    let mut walk = Walk::new(&maze);
    assert_eq!(tap(&maze, &mut walk, "1,2"), "RRDD");
    assert_eq!(tap(&maze, &mut walk, "4,3"), "DDL");
    assert_eq!(tap(&maze, &mut walk, "5,7"), "", "the goal is no guide at a dead end");
    assert_eq!(tap(&maze, &mut walk, "1,2"), "RUUUUL");
    assert_eq!(tap(&maze, &mut walk, "2,7"), "RDD");
    assert_eq!(tap(&maze, &mut walk, "1,2"), "UUL");
    assert_eq!(tap(&maze, &mut walk, "3,5"), "RDDRRR");
    assert_eq!(tap(&maze, &mut walk, "5,7"), "DDR");
}

#[test]
fn a_ring_with_no_junction_is_followed_once_round() {
    assert_eq!(maze("S..#G .#.## ...##").corridor(Pos::default(), Dir::Right).len(), 8);
}

#[test]
fn a_finger_may_cut_a_corner_but_not_cross_a_wall() {
    let maze = maze("S..... #####. G.....");
    let way = |from: &str, to: &str| {
        Moves(&maze.way_under_finger(from.parse().unwrap(), to.parse().unwrap())).to_string()
    };
    assert_eq!(way("1,5", "2,6"), "RD");
    assert_eq!(way("1,1", "2,3"), "RR");
    assert_eq!(way("1,2", "3,2"), "");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_tap_passes_a_junction_that_has_not_been_walked(
        style in prop::sample::select(&Style::ALL[..]),
        seed: u64,
        taps in prop::collection::vec((0..11_u16, 0..14_u16), 1..30),
    ) {
        let maze = Recipe::new(style, Size::new(11, 14), seed, None, None).unwrap().generate();
        let mut walk = Walk::new(&maze);
        for target in taps.into_iter().map(|(row, col)| Pos::new(row, col)) {
            let is_walked = |pos| matches!(walk.footing(&maze, pos), Footing::Trodden(_));
            let (way, goes_back) = (walk.way_to(&maze, target), is_walked(target));
            let mut passed = walk.pos().along(&way).take(way.len()).skip(1);
            prop_assert!(passed.all(|pos| is_walked(pos) || maze.ways_from(pos).count() == 2));
            prop_assert!(way.iter().all(|&dir| walk.step(&maze, dir)));
            prop_assert!(!goes_back || walk.pos() == target);
        }
    }
}

#[test]
fn the_ladder_grows_and_each_step_takes_thought_and_can_earn_three_stars() {
    let rungs: Vec<_> = Rung::all().collect();
    assert!(rungs.is_sorted_by_key(|rung| rung.recipe().size().area()));
    for rung in rungs {
        let maze = rung.recipe().generate();
        let mut walk = Walk::new(&maze);
        for _ in 0..100 {
            tap(&maze, &mut walk, &maze.exit().to_string());
        }
        assert_ne!(walk.pos(), maze.exit(), "tapping the goal solves {rung:?}");
        // By taps, with half a second to choose at each junction.
        let route = maze.route(Method::Shortest).unwrap();
        let junctions = maze.entrance().along(&route).filter(|&at| maze.ways_from(at).count() > 2);
        let time = Run::STRIDE * route.len() as u32
            + Duration::from_millis(500) * junctions.count() as u32;
        assert_eq!((rung.stars(time), Rung::of(rung.recipe())), (3, Some(rung)));
    }
}

#[test]
fn the_ladder_is_pinned_to_its_mazes() {
    let fewest = |rung: Rung| rung.recipe().generate().route(Method::Shortest).unwrap().len();
    let steps: Vec<_> = Rung::all().map(fewest).collect();
    assert_eq!(steps, [18, 26, 40, 78, 48, 66, 72, 64, 112, 144, 112, 184]);
}

/// Takes the shortest way at an even pace, and keeps the run.
fn escape(progress: &mut Progress, recipe: Recipe, time: Duration, first: Act) -> Run {
    let subject = Subject::Maze(recipe);
    let mut run = Run::begin(&subject, Novelty::Known).unwrap();
    run.act(first, Duration::ZERO);
    let route = run.maze().route(Method::Shortest).unwrap();
    for (step, &dir) in route.iter().enumerate() {
        run.act(Act::Move(dir), time * step as u32 / (route.len() as u32 - 1));
    }
    progress.best_runs.add(&subject.key(), &run);
    run
}

const NO_HELP: Act = Act::Redo;

#[test]
fn stars_go_by_the_best_time_without_help() {
    let (mut progress, rung) = (Progress::default(), Rung::all().next().unwrap());
    let ([three, two], moment) = (rung.targets(), Duration::from_millis(10));
    assert_eq!((progress.best_runs.stars(rung), progress.best_runs.next_rung()), (0, Some(rung)));
    for (time, first, earned, kept) in [
        (three, Act::Hint, 1, 1),
        (two + moment, NO_HELP, 1, 1),
        (two, NO_HELP, 2, 2),
        (three, Act::Peek, 1, 2),
        (three, NO_HELP, 3, 3),
        (three + moment, NO_HELP, 2, 3),
    ] {
        let mut run = escape(&mut progress, rung.recipe(), time, first);
        assert_eq!((run.stars(), progress.best_runs.stars(rung)), (Some(earned), kept));
        run.act(Act::Restart, time);
        assert!(!run.is_hinted());
    }
    assert_eq!(progress.best_runs.next_rung(), rung.next());
}

#[test]
fn fog_on_the_ladder_is_not_a_setting() {
    for rung in Rung::all() {
        let run = Run::begin(&Subject::Maze(rung.recipe()), Novelty::Known).unwrap();
        let is_hidden = run.footing(run.maze().exit(), !rung.has_fog()) == Footing::Unseen;
        assert_eq!(is_hidden, rung.has_fog());
    }
}

#[test]
fn a_backup_and_another_copy_bring_their_better_stars_and_ghosts() {
    let (home, rung) = (tempfile::tempdir().unwrap(), Rung::all().next().unwrap());
    let (folders, [fast, slow]) = (Folders::under(home.path()), rung.targets());
    let (mut ours, mut theirs) = (Progress::default(), Progress::default());
    escape(&mut ours, rung.recipe(), slow, NO_HELP);
    let run = escape(&mut theirs, rung.recipe(), fast, NO_HELP);
    escape(&mut theirs, rung.recipe(), slow, NO_HELP);

    Store::at(folders.progress()).save(theirs.clone()).unwrap();
    Store::at(folders.progress()).save(ours.clone()).unwrap();
    let stored: Progress = Store::at(folders.progress()).load().unwrap();
    let (mut settings, mut games) = (Settings::default(), Games::default());
    let text = backup::export(&folders, &theirs, &settings, &games).unwrap().text;
    let imported = backup::Imported::read(text.as_bytes()).unwrap();
    imported.merge_into(&folders, &mut ours, &mut settings, &mut games).unwrap();
    for Progress { best_runs, .. } in [stored, ours] {
        let track = best_runs.ghost(&rung.key()).unwrap().track(run.maze());
        assert_eq!((best_runs.stars(rung), track.last()), (3, Some(&(fast, run.maze().exit()))));
    }
}

#[test]
fn ghosts_are_bounded_in_number_and_length_and_stop_at_nonsense() {
    let (mut progress, rung) = (Progress::default(), Rung::all().next().unwrap());
    let recipes = (0..Runs::MOST_GHOSTS as u64 + 2).map(|seed| rung.recipe().with_seed(seed));
    let recipes: Vec<_> = [rung.recipe()].into_iter().chain(recipes).collect();
    for &recipe in &recipes {
        escape(&mut progress, recipe, Duration::from_secs(1), NO_HELP);
    }
    let is_gone =
        |&at: &usize| progress.best_runs.ghost(&Subject::Maze(recipes[at]).key()).is_none();
    assert_eq!((0..recipes.len()).filter(is_gone).collect::<Vec<_>>(), [1, 2]);

    let (maze, steps) = (maze(FORKED), [Dir::Right, Dir::Left].repeat(Ghost::MOST_STEPS));
    let long = Ghost::new(&steps, &vec![Duration::ZERO; steps.len()]);
    assert_eq!(ron::to_string(&long).unwrap().len(), 2 * Ghost::MOST_STEPS + 2);
    for nonsense in ["0R7R7R7D", "0R7R冰", "0R7R99999999999D", "0R7RD"] {
        let ghost: Ghost = ron::from_str(&format!("{nonsense:?}")).unwrap();
        assert_eq!(ghost.track(&maze).len(), 2, "{nonsense}");
    }
}
