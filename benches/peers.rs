//! Curling beside its peers, in one run: `cargo bench --no-default-features`.
//!
//! Each contest runs its two sides in turn, several times, and reports the median of each.

#[path = "../tests/support/mod.rs"]
mod support;

use curling::{
    dice::Dice,
    grid::{Dir, Layout, Pos, Size, Tile},
    maze::{Method, Recipe, Style},
    rink::{self, Board, Brief, Critique, THROW_LIMIT},
};
use rand08::SeedableRng;
use std::{
    hint::black_box,
    time::{Duration, Instant},
};
use support::{naive::Naive, random_layout};

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let groups: [(&str, fn()); 4] =
        [("solver", solver), ("worst", worst_board), ("generator", generator), ("mazes", mazes)];
    for (name, run) in groups {
        if only.as_deref().is_none_or(|only| only == name) {
            run();
        }
    }
}

/// The time of one call, averaged over enough calls to be measurable.
fn time<T>(work: &mut impl FnMut() -> T) -> Duration {
    let (began, mut calls) = (Instant::now(), 0);
    while calls == 0 || began.elapsed() < Duration::from_millis(40) {
        black_box(work());
        calls += 1;
    }
    began.elapsed() / calls
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn contest<A, B>(
    what: &str,
    peer: &str,
    mut ours: impl FnMut() -> A,
    mut theirs: impl FnMut() -> B,
) {
    let (ours, theirs) = (0..5).map(|_| (time(&mut ours), time(&mut theirs))).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    report(what, ours, peer, theirs);
}

fn report(what: &str, ours: Duration, peer: &str, theirs: Duration) {
    println!(
        "{what:<36} {ours:>9.2?}  {peer:<18} {theirs:>9.2?}  {:>6.1}x",
        theirs.div_duration_f64(ours)
    );
}

fn board(layout: &Layout) -> Board {
    Board::from_layout(layout).expect("a start and a goal")
}

fn solver() {
    let mut dice = Dice::new(1);
    for side in [9, 20, 64] {
        let layouts: Vec<Layout> = (0..1000)
            .map(|index| random_layout(Size::new(side, side), 10 + index % 40, &mut dice))
            .collect();
        let boards: Vec<Board> = layouts.iter().map(board).collect();
        let mut naives: Vec<Naive> = layouts.iter().map(Naive::new).collect();
        let ours = || boards.iter().map(rink::par).collect::<Vec<_>>();
        let mut theirs =
            || naives.iter_mut().map(|naive| naive.par(THROW_LIMIT)).collect::<Vec<_>>();
        assert_eq!(ours(), theirs());
        contest(&format!("solve 1,000 boards, {side} x {side}"), "textbook search", ours, theirs);
    }
}

/// Climbs toward the 64 x 64 board that takes the solver longest, by keeping edits that slow it.
fn worst_board() {
    let (mut dice, size) = (Dice::new(1), Size::new(64, 64));
    let cost = |layout: &Layout| {
        let board = board(layout);
        let once = || {
            let began = Instant::now();
            black_box(rink::par(&board));
            began.elapsed()
        };
        (once().min(once()), layout.clone())
    };
    let starts = (0..20_000).map(|index| cost(&random_layout(size, 10 + index % 30, &mut dice)));
    let mut worst = starts.max().expect("some boards");
    for _ in 0..40_000 {
        let mut edited = worst.1.clone();
        for _ in 0..2 {
            // Mostly near the start, where an edit is likeliest to matter.
            let start = edited.start().unwrap_or_default();
            let reach = 4 + dice.below(28);
            let [row, col] = [start.row, start.col]
                .map(|at| ((64 + usize::from(at) + dice.below(2 * reach) - reach) % 64) as u16);
            let pos = Pos::new(row, col);
            match edited.tile(pos) {
                Tile::Open => edited.set(pos, Tile::Solid),
                Tile::Solid => edited.set(pos, Tile::Open),
                Tile::Start | Tile::Goal => {}
            }
        }
        // The holder is timed afresh, or one slow reading would keep its place for good.
        worst = cost(&worst.1).max(cost(&edited));
    }
    let (board, mut naive) = (board(&worst.1), Naive::new(&worst.1));
    contest(
        "solve the worst 64 x 64 found",
        "textbook search",
        || rink::par(&board),
        || naive.par(THROW_LIMIT),
    );
}

/// The time for each good level, over some seconds of trying.
fn time_per_level(seconds: u64, mut attempt: impl FnMut() -> bool) -> (Duration, u32) {
    let (began, mut found) = (Instant::now(), 0);
    while found == 0 || began.elapsed().as_secs() < seconds {
        found += (0..100).filter(|_| attempt()).count() as u32;
    }
    (began.elapsed() / found, found)
}

fn generator() {
    let size = Size::new(9, 9);
    for par in 8..=THROW_LIMIT {
        let (brief, mut rounds) = (Brief::new(size, par).expect("a fair brief"), 0..);
        let (ours, _) =
            time_per_level(1, || rounds.next().and_then(|round| brief.round(1, round)).is_some());
        let mut dice = Dice::new(1);
        let (theirs, found) = time_per_level(5, || {
            let drawn = board(&random_layout(size, 25, &mut dice));
            rink::par(&drawn) == Some(par)
                && Critique::of(&board(&rink::tidy(&drawn)))
                    .is_some_and(|critique| critique.is_good())
        });
        let (what, peer) =
            (format!("generate a good level, par {par}"), format!("sampling ({found})"));
        report(&what, ours, &peer, theirs);
    }
}

fn mazes() {
    for side in [41, 1001] {
        let size = Size::new(side, side);
        // A new seed each time, or the processor would learn the small maze by heart.
        let recipe =
            |style, seed| Recipe::new(style, size, seed, None, None).expect("a fair recipe");
        for style in Style::ALL {
            let (mut seeds, mut rng) = (0.., rand08::rngs::SmallRng::seed_from_u64(1));
            contest(
                &format!("generate {}, {size}", style.id()),
                "irrgarten",
                || seeds.next().map(|seed| recipe(style, seed).generate()),
                || {
                    irrgarten::Maze::new(side.into(), side.into())
                        .map(|maze| maze.generate(&mut rng))
                },
            );
        }
        let count = if side < 100 { 500 } else { 4 };
        let mazes: Vec<_> =
            (0..count).map(|seed| recipe(Style::Winding, seed).generate()).collect();
        let ours = || {
            mazes
                .iter()
                .map(|maze| maze.route(Method::Shortest).map(|steps| steps.len() + 1))
                .collect::<Vec<_>>()
        };
        let theirs = || {
            let tiles = mazes.iter().map(|maze| {
                let next = |&pos: &Pos| {
                    Dir::ALL.map(|dir| pos.step(dir)).into_iter().filter(|&pos| maze.is_floor(pos))
                };
                pathfinding::prelude::bfs(&maze.entrance(), next, |&pos| pos == maze.exit())
                    .map(|tiles| tiles.len())
            });
            tiles.collect::<Vec<_>>()
        };
        assert_eq!(ours(), theirs());
        contest(&format!("route {count} mazes, {size}"), "pathfinding bfs", ours, theirs);
    }
}
