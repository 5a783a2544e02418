//! Games in sentences.

use curling::{
    attempt::{Act, Attempt, Change, Novelty, Round, Run, Subject},
    grid::{Dir, Dir::*, Layout, Pos},
    level::{Kind, Level},
    narration::{self, Scene, Sight, hints},
};
use std::time::Duration;

fn begin<A: Attempt>(kind: Kind, art: &str) -> A {
    let subject = Subject::proved(&Level::new(kind, "", Layout::from_art(art))).unwrap();
    A::begin(&subject, Novelty::Known).unwrap()
}

fn throw(round: &mut Round, dir: Dir) -> String {
    let Some(Change::Thrown(slide)) = round.act(Act::Move(dir), Duration::ZERO) else { panic!() };
    narration::throw(slide, round.game()).to_string()
}

#[test]
fn a_throw_tells_of_each_stone_and_of_the_throws_left() {
    // The way down always wins.
    let right = |row: &str| {
        let art = format!("{row} G{}", ".".repeat(row.len() - 1));
        throw(&mut begin(Kind::Curling, &art), Right)
    };
    let stops = "The stone stops at row 1, column 2,";
    let breaks = "and the block at row 1, column 3 breaks. 9 throws left.";
    assert_eq!(right("S.#"), format!("{stops} {breaks}"));
    assert_eq!(right("S.%"), format!("{stops} against a rock. 9 throws left."));
    assert_eq!(right("S.*"), "The stone stops on snow at row 1, column 3. 9 throws left.");
    assert_eq!(right("S.~"), "The stone sinks in the water at row 1, column 3.");
    assert_eq!(right("S.."), "The stone slides off the edge.");
    assert_eq!(right("S%"), "The stone touches that rock, so it has no room to slide.");
    assert_eq!(
        right("S.R.R."),
        format!(
            "{stops} and strikes a red stone. The red stone stops at row 1, column 4, and strikes \
             another. The red stone slides off the edge. 9 throws left."
        )
    );
    assert_eq!(throw(&mut begin(Kind::Curling, "S.G"), Right), "The stone reaches the goal.");
}

#[test]
fn a_board_is_told_as_it_is_now() {
    let mut round: Round = begin(Kind::Curling, "S.R.*. ...... ~G....");
    let look = |round: &Round| round.look_around(round.player()).to_string();
    assert_eq!(
        look(&round),
        "Up: edge, touching. Right: 1 square of ice, then red stone. \
         Down: 1 square of ice, then water. Left: edge, touching."
    );
    throw(&mut round, Right);
    let row: Vec<_> = (0..5).map(|col| round.square(Pos::new(0, col)).to_string()).collect();
    let things: Vec<_> = row.iter().map(|it| it.split(',').next().unwrap()).collect();
    assert_eq!(things, ["Ice", "Your stone", "Ice", "Ice", "Red stone on snow"]);
    assert_eq!(
        round.overview().to_string(),
        "The board has 3 rows and 6 columns. The stone is at row 1, column 2, and the goal at \
         row 3, column 2. 9 throws left."
    );
    throw(&mut round, Up);
    assert_eq!(round.position().to_string(), "The stone is gone. The goal is at row 3, column 2.");
    assert_eq!(round.square(Pos::new(0, 1)).to_string(), "Ice, row 1, column 2.");
}

#[test]
fn a_hint_names_its_square_only_to_those_who_cannot_see_the_mark() {
    let mut round: Round = begin(Kind::Curling, "..#.. #..#G ...#. .#... S...#");
    round.act(Act::Hint, Duration::ZERO);
    let [shown, spoken] = [hints::shown, hints::spoken].map(|it| it(&round).unwrap().to_string());
    assert!(shown.contains("marked") && !shown.contains(char::is_numeric), "{shown}");
    assert!(spoken.contains("row ") && spoken.contains(", column "), "{spoken}");
    round.act(Act::Hint, Duration::ZERO);
    assert_eq!(hints::spoken(&round).unwrap().to_string(), "Throw right.");
}

const MAZE: &str = "S... #.## #.#. #..G";

#[test]
fn a_maze_tells_its_open_ways_and_which_were_walked() {
    let mut run: Run = begin(Kind::Maze, MAZE);
    let sight = Sight { run: &run, fog: false };
    assert_eq!(
        sight.look_around(sight.player()).to_string(),
        "Up: wall. Right: open for 3 steps. It has a turning after 1 step. Down: wall. Left: wall."
    );
    assert_eq!(
        sight.look(Pos::new(3, 1), Right).to_string(),
        "Right: open for 2 steps, to the exit."
    );
    assert_eq!(narration::step(sight, true).to_string(), "A wall is in the way. Open: right.");
    run.act(Act::Move(Right), Duration::ZERO);
    assert_eq!(
        narration::step(Sight { run: &run, fog: false }, false).to_string(),
        "Row 1, column 2. Open: right, down, left (walked)."
    );
    assert_eq!(narration::way_out(&run), None);
    for _ in 0..2 {
        run.act(Act::Hint, Duration::ZERO);
    }
    assert_eq!(narration::way_out(&run).unwrap().to_string(), "The way out: down 3, right 2.");
}

#[test]
fn fog_hides_from_the_ear_what_it_hides_from_the_eye() {
    let all_that_is_told = |art, fog| {
        let run: Run = begin(Kind::Maze, art);
        let sight = Sight { run: &run, fog };
        let told = |pos| format!("{} {}", sight.square(pos), sight.look_around(pos));
        sight.size().squares().map(told).collect::<Vec<_>>()
    };
    let other = "S... #.## ..## ...G";
    assert_eq!(all_that_is_told(MAZE, true), all_that_is_told(other, true));
    assert_ne!(all_that_is_told(MAZE, false), all_that_is_told(other, false));
}

#[test]
fn the_editor_has_walls_in_a_maze_and_blocks_on_ice() {
    let told = |kind| {
        let level = Level::new(kind, "", Layout::from_art("S#G"));
        narration::drawn_square(&level, Pos::new(0, 1)).to_string()
    };
    assert_eq!(told(Kind::Maze), "Wall, row 1, column 2.");
    assert_eq!(told(Kind::Curling), "Block, row 1, column 2.");
}
