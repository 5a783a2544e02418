//! Searches as they are watched.

use crate::{cases, layouts};
use curling::{
    grid::{Layout, Pos},
    maze::{End, Lesson, Maze, Method, Trace, Visit},
};
use proptest::prelude::*;
use std::fmt::Debug;

fn lesson(art: &str) -> Lesson {
    Lesson::new(Maze::from_layout(&Layout::from_art(art)).unwrap())
}

/// All that is shown of a search.
fn picture(maze: &Maze, trace: &Trace) -> impl PartialEq + Debug + use<> {
    let tile = |pos| (trace.visit(pos), trace.distance(pos), trace.footing(pos));
    let tiles: Vec<_> = maze.size().squares().map(tile).collect();
    let (waiting, route) = (trace.waiting().collect::<Vec<_>>(), trace.route().map(<[_]>::to_vec));
    (tiles, waiting, trace.in_hand(), trace.totals(), route)
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_search_steps_back_through_just_what_it_showed(layout in layouts(12)) {
        let maze = Maze::from_layout(&layout).unwrap();
        for method in Method::ALL {
            let mut trace = Trace::new(&maze, method);
            let mut pictures = vec![picture(&maze, &trace)];
            while !trace.is_over() {
                trace.seek(pictures.len());
                pictures.push(picture(&maze, &trace));
                let (pushes, pops) = trace.totals();
                let filled = maze.size().squares().filter(|&pos| trace.visit(pos) == Visit::Waiting);
                prop_assert_eq!([trace.waiting().count(), filled.count()], [pushes - pops; 2]);
                // A queue is in order of what its search goes by.
                let costs = trace.waiting().map(|(pos, steps)| match method {
                    Method::AStar => steps + u32::from(pos.distance(maze.exit())),
                    Method::Shortest => steps,
                    Method::Stack => u32::MAX - steps,
                });
                prop_assert!(costs.is_sorted());
            }
            let route = maze.route(method);
            prop_assert_eq!(trace.route(), route.as_deref());
            prop_assert_eq!(trace.distance(maze.exit()), route.map(|it| it.len() as u32));
            for step in (0..pictures.len()).rev().chain(0..pictures.len()) {
                trace.seek(step);
                prop_assert_eq!(&picture(&maze, &trace), &pictures[step]);
            }
        }
    }
}

#[test]
fn two_searches_keep_in_step_and_are_never_the_same() {
    let mut lesson = lesson("S.. ... G..");
    let methods = |it: &Lesson| it.traces().iter().map(Trace::method).collect::<Vec<_>>();
    let steps = |it: &Lesson| it.traces().iter().map(Trace::steps).collect::<Vec<_>>();
    lesson.toggle_second();
    assert_eq!(methods(&lesson), [Method::Stack, Method::Shortest]);
    lesson.change_search(1);
    assert_eq!(methods(&lesson), [Method::Stack, Method::AStar]);
    lesson.advance(99);
    assert_eq!((steps(&lesson), lesson.is_over()), (vec![6, 2], true));
    lesson.advance(-3);
    assert_eq!(steps(&lesson), [3, 2]);
    lesson.advance(-2);
    assert_eq!(steps(&lesson), [1, 1]);
    lesson.change_search(1);
    assert_eq!((methods(&lesson)[1], lesson.steps()), (Method::Shortest, 0));
}

#[test]
fn an_end_moves_to_free_floor_even_where_there_is_no_route() {
    let mut lesson = lesson("S.G#.");
    for col in [0, 3, 5] {
        assert!(!lesson.move_end(End::Exit, Pos::new(0, col)));
    }
    assert!(lesson.move_end(End::Exit, Pos::new(0, 4)));
    lesson.advance(99);
    assert!(lesson.is_over() && lesson.traces()[0].route().is_none());
}
