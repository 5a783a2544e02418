//! Curling beside its peers, in one run: `cargo bench --no-default-features`.
//!
//! Each contest runs its two sides in turn, several times, and reports the median of each.

#[expect(dead_code, reason = "some of it serves only the tests")]
#[path = "../tests/support/mod.rs"]
mod support;

#[path = "peers/boards.rs"]
mod boards;

use boards::{random_mix, worst_board};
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
    let groups: [(&str, fn()); 5] = [
        ("solver", solver),
        ("worst", worst_boards),
        ("daily", daily),
        ("generator", generator),
        ("mazes", mazes),
    ];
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

/// Classic boards, and boards on which half of the blocks have become other pieces.
const MIXES: [(&str, &[Tile]); 2] = [("classic", &[]), ("pieces", &Tile::PIECES)];

fn solver() {
    for (mix, kinds) in MIXES {
        let mut dice = Dice::new(1);
        for side in [9, 20, 64] {
            let size = Size::new(side, side);
            let draw = |index: usize| random_mix(size, 10 + index % 40, kinds, &mut dice);
            race(&format!("solve 1,000, {size}, {mix}"), &(0..1000).map(draw).collect::<Vec<_>>());
        }
    }
    let brief = Brief::new(Size::new(9, 9), THROW_LIMIT).expect("a fair brief");
    let levels = (0..).filter_map(|round| brief.with_pieces(&Tile::PIECES).round(1, round));
    let levels: Vec<_> = levels.take(200).map(|level| level.layout()).collect();
    race("solve 200 good, 9 x 9, pieces", &levels);
}

fn race(what: &str, layouts: &[Layout]) {
    let boards: Vec<Board> = layouts.iter().map(board).collect();
    let mut naives: Vec<Naive> = layouts.iter().map(Naive::new).collect();
    let ours = || boards.iter().map(rink::par).collect::<Vec<_>>();
    let mut theirs = || naives.iter_mut().map(|naive| naive.par(THROW_LIMIT)).collect::<Vec<_>>();
    assert_eq!(ours(), theirs());
    contest(what, "textbook search", ours, theirs);
}

fn worst_boards() {
    for (side, (mix, kinds)) in [(64, MIXES[0]), (9, MIXES[1]), (64, MIXES[1])] {
        let size = Size::new(side, side);
        race(&format!("solve the worst {size}, {mix}"), &[worst_board(size, kinds)]);
    }
}

/// A year's second dailies.
fn daily() {
    let days =
        std::iter::successors(Some(jiff::civil::date(2027, 1, 1)), |day| day.tomorrow().ok());
    let once = |day| {
        let began = Instant::now();
        black_box(rink::daily_pieces_level(day));
        began.elapsed()
    };
    let mut times: Vec<_> = days.take(365).map(|day| once(day).min(once(day))).collect();
    times.sort();
    let [middle, slow, slowest] = [182, 346, 364].map(|rank| times[rank]);
    println!("second daily: median {middle:.2?}, 19 in 20 {slow:.2?}, slowest {slowest:.2?}");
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
