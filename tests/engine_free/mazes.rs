//! Every style of maze, and every path finder.

mod shapes;

use crate::{cases, layouts};
use curling::{
    grid::{Dir, Pos, Size},
    maze::{Compass, Maze, Method, Recipe, Style},
};
use proptest::prelude::*;
use std::collections::HashMap;

fn generate(style: Style, size: Size, seed: u64) -> Maze {
    Recipe::new(style, size, seed, None, None).unwrap().generate()
}

fn floor(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.size().squares().filter(|&pos| maze.is_floor(pos))
}

fn neighbours(maze: &Maze, pos: Pos) -> Vec<Pos> {
    Dir::ALL.map(|dir| pos.step(dir)).into_iter().filter(|&next| maze.is_floor(next)).collect()
}

/// By someone else's search.
fn fewest_steps(maze: &Maze) -> Option<usize> {
    let route = pathfinding::prelude::bfs(
        &maze.entrance(),
        |&pos| neighbours(maze, pos),
        |&pos| pos == maze.exit(),
    );
    route.map(|tiles| tiles.len() - 1)
}

fn is_tree(maze: &Maze) -> bool {
    let tiles = floor(maze).count();
    let joins = floor(maze).map(|pos| neighbours(maze, pos).len()).sum::<usize>() / 2;
    let reached =
        pathfinding::prelude::bfs_reach(maze.entrance(), |&pos| neighbours(maze, pos)).count();
    reached == tiles && joins == tiles - 1
}

fn dead_end_share(maze: &Maze) -> f64 {
    floor(maze).filter(|&pos| neighbours(maze, pos).len() == 1).count() as f64
        / floor(maze).count() as f64
}

fn recipes() -> impl Strategy<Value = Recipe> {
    let side = || prop_oneof![1..=8u16, 1..=40u16];
    let end = || prop::option::of(any::<prop::sample::Index>());
    (0..Style::ALL.len(), side(), side(), any::<u64>(), end(), end()).prop_filter_map(
        "two different ends",
        |(style, rows, cols, seed, entrance, exit)| {
            let size = Size::new(rows, cols);
            let [entrance, exit] =
                [entrance, exit].map(|end| end.map(|at| size.pos(at.index(size.area()))));
            Recipe::new(Style::ALL[style], size, seed, entrance, exit).ok()
        },
    )
}

proptest! {
    #![proptest_config(cases(8000))]

    #[test]
    fn every_maze_keeps_its_promises(recipe in recipes()) {
        let (maze, size) = (recipe.generate(), recipe.size());
        prop_assert_eq!((maze.size(), [maze.entrance(), maze.exit()]), (size, recipe.ends()));
        prop_assert!(maze.is_floor(maze.entrance()) && fewest_steps(&maze).is_some());
        prop_assert!(!recipe.style().is_perfect() || is_tree(&maze), "{}", maze.layout());
        if size.rows.min(size.cols) >= 5 {
            for edge in [Pos::default(), size.last()] {
                prop_assert!(floor(&maze).any(|pos| pos.row == edge.row));
                prop_assert!(floor(&maze).any(|pos| pos.col == edge.col));
            }
        }
        if recipe.style().is_perfect() {
            let cells = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2)).area();
            prop_assert!(floor(&maze).count() + 8 >= 2 * cells, "mending filled in\n{}", maze.layout());
        }
    }

    #[test]
    fn path_finders_agree_with_a_peer(layout in layouts(20)) {
        let maze = Maze::from_layout(&layout).unwrap();
        let fewest = fewest_steps(&maze);
        prop_assert_eq!(maze.route(Method::Shortest).map(|steps| steps.len()), fewest);
        prop_assert_eq!(Compass::new(&maze).way_out(maze.entrance()).count(), fewest.unwrap_or(0));
        prop_assert_eq!(maze.route(Method::AStar).map(|steps| steps.len()), fewest);
        for method in Method::ALL {
            let end = maze.route(method).and_then(|steps| {
                maze.entrance().along(&steps).take_while(|&pos| maze.is_floor(pos)).last()
            });
            prop_assert_eq!(end, fewest.map(|_| maze.exit()));
        }
    }
}

#[test]
fn seeds_are_pinned_to_mazes() {
    let fingerprint = |style| {
        let chosen = Recipe::new(
            style,
            Size::new(40, 37),
            u64::MAX,
            Some(Pos::new(7, 9)),
            Some(Pos::new(30, 1)),
        );
        let both = [generate(style, Size::new(21, 30), 1), chosen.unwrap().generate()];
        crc32fast::hash(both.map(|maze| maze.layout().to_string()).concat().as_bytes())
    };
    assert_eq!(
        Style::ALL.map(fingerprint),
        [2906542340, 94077363, 1613385445, 370832501, 4165791466]
    );
}

#[test]
fn a_mended_scatter_is_still_half_wall_and_has_no_lane() {
    for seed in 0..500 {
        let maze = generate(Style::Scatter, Size::new(40, 37), seed);
        let walls = maze.layout().solids().count() as f64 / 1480.0;
        assert!((0.45..=0.55).contains(&walls), "seed {seed}: {walls}");
        let route = maze.route(Method::Shortest).unwrap();
        assert!(route.chunk_by(|a, b| a == b).all(|straight| straight.len() < 18), "seed {seed}");
    }
}

#[test]
fn styles_differ_in_their_dead_ends() {
    let share = |style| dead_end_share(&generate(style, Size::new(100, 101), 3));
    assert_eq!(share(Style::Braided), 0.0);
    assert!(share(Style::Winding) < 0.07 && share(Style::Branching) > 0.15);
}

#[test]
fn the_uniform_style_has_no_favourite_tree() {
    // Two cells by three have fifteen spanning trees.
    let mut counts = HashMap::new();
    for seed in 0..15_000 {
        *counts.entry(generate(Style::Uniform, Size::new(3, 5), seed).layout()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{:?}", counts.values());
}

#[test]
fn the_largest_maze_needs_no_deep_stack() {
    let on_small_stack = std::thread::Builder::new().stack_size(64 << 10).spawn(|| {
        let maze = generate(Style::Winding, Size::new(2048, 2048), 1);
        maze.route(Method::Stack).is_some_and(|route| Some(route) == maze.route(Method::Shortest))
    });
    assert!(on_small_stack.unwrap().join().unwrap());
}
