//! The solver and what is built on it, against the naive one.

use crate::{
    cases, layouts,
    support::naive::{Naive, Outcome, STEPS},
};
use curling::{
    grid::{Dir, Layout, Size},
    rink::{self, Board, Brief, Critique, Ending, Game, Outlook, Shortfall, THROW_LIMIT},
};
use proptest::prelude::*;
use std::collections::HashSet;

fn board(layout: &Layout) -> Board {
    Board::from_layout(layout).unwrap()
}

/// Counts the wins in exactly `throws`, and notes every block that plays a part within that many.
fn survey(naive: &mut Naive, throws: usize, touched: &mut HashSet<(i32, i32)>) -> usize {
    let wins = |step| match naive.throw(step) {
        Outcome::Won => usize::from(throws == 1),
        Outcome::Fell => 0,
        Outcome::Refused(block) => {
            touched.insert(block);
            0
        }
        Outcome::Hit { stop, block } => {
            touched.insert(block);
            if throws > 1 {
                naive.after(stop, block, |next| survey(next, throws - 1, touched))
            } else {
                0
            }
        }
    };
    STEPS.map(wins).iter().sum()
}

fn traps(naive: &mut Naive, solution: &[Dir]) -> usize {
    let Some((&taken, rest)) = solution.split_first() else { return 0 };
    let count = |dir: Dir| match naive.throw(STEPS[dir as usize]) {
        Outcome::Hit { stop, block } => naive.after(stop, block, |next| match dir == taken {
            true => traps(next, rest),
            false => usize::from(next.par(rest.len()).is_none()),
        }),
        _ => 0,
    };
    Dir::ALL.map(count).iter().sum()
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn the_solver_agrees_and_its_solution_wins(layout in layouts(64)) {
        let par = Naive::new(&layout).par(THROW_LIMIT);
        prop_assert_eq!(rink::par(&board(&layout)), par);
        let mut game = Game::new(board(&layout));
        for dir in rink::solve(&board(&layout), THROW_LIMIT).unwrap_or_default() {
            game.throw(dir);
        }
        prop_assert_eq!(game.ending(), par.map(|throws| Ending::Won { throws }));
    }

    #[test]
    fn the_outlook_is_right_in_mid_game(layout in layouts(64), throws in prop::collection::vec(0..4usize, 0..12)) {
        let (mut game, mut naive) = (Game::new(board(&layout)), Naive::new(&layout));
        let mut last_winnable = None;
        for dir in throws {
            let Outcome::Hit { stop, block } = naive.throw(STEPS[dir]) else { continue };
            if naive.par(game.throws_left()).is_some() {
                last_winnable = Some(game.throws().len());
            }
            if game.throw(Dir::ALL[dir]).is_none() {
                break;
            }
            (naive.stone, naive.cells[block.0 as usize][block.1 as usize]) = (stop, 0);
        }
        match Outlook::of(&game) {
            Outlook::Winnable(rest) => prop_assert_eq!(Some(rest.len()), naive.par(game.throws_left())),
            Outlook::Lost { winnable_after } => {
                prop_assert_eq!(naive.par(game.throws_left()), None);
                prop_assert_eq!(winnable_after, last_winnable.unwrap_or(0));
            }
        }
    }

    #[test]
    fn the_critique_counts_as_the_definitions_say(layout in layouts(10)) {
        let Some(critique) = Critique::of(&board(&layout)) else { return Ok(()) };
        let (mut naive, mut touched) = (Naive::new(&layout), HashSet::new());
        prop_assert_eq!(critique.solutions.len(), survey(&mut naive, critique.par(), &mut touched));
        let idle = layout.solids().filter(|pos| !touched.contains(&(pos.row.into(), pos.col.into())));
        prop_assert_eq!(&critique.idle_blocks, &idle.collect::<Vec<_>>());
        prop_assert_eq!(critique.traps, traps(&mut naive, critique.solution()));
    }

    #[test]
    fn what_is_said_past_the_limit_is_true(layout in layouts(6)) {
        let mut naive = Naive::new(&layout);
        match rink::prove(&board(&layout)) {
            Ok(solution) | Err(Shortfall::TooLong(solution)) => prop_assert_eq!(naive.par(36), Some(solution.len())),
            Err(Shortfall::Impossible) => prop_assert_eq!(naive.par(36), None),
            Err(Shortfall::Unknown(ruled_out)) => prop_assert_eq!(naive.par(ruled_out), None),
        }
    }

    #[test]
    fn tidying_keeps_the_shortest_solutions(layout in layouts(12)) {
        let Some(before) = Critique::of(&board(&layout)) else { return Ok(()) };
        let after = Critique::of(&board(&rink::tidy(&board(&layout)))).unwrap();
        prop_assert_eq!(after.solutions, before.solutions);
        prop_assert_eq!(after.idle_blocks, []);
    }
}

#[test]
fn generated_levels_are_good_at_every_par() {
    for par in 1..=THROW_LIMIT {
        for size in [Size::new(5, 6), Size::new(9, 9), Size::new(30, 64)] {
            let brief = Brief::new(size, par).unwrap();
            for level in (0..2000).filter_map(|round| brief.round(5, round)).take(5) {
                let critique = Critique::of(&level).unwrap();
                assert_eq!((level.size(), critique.advice()), (size, vec![]));
                assert_eq!(Naive::new(&level.layout()).par(THROW_LIMIT), Some(par));
            }
            assert!((0..2000).any(|round| brief.round(5, round).is_some()), "par {par} on {size}");
        }
    }
}

#[test]
fn making_harder_raises_the_level_and_keeps_one_solution() {
    let mut level =
        board(&Layout::from_art("S...#.. ....... ....... ....... ...G... ....... ......."));
    for _ in 0..5 {
        let harder = rink::make_harder(&level).unwrap();
        let [before, after] = [&level, &harder].map(|board| Critique::of(board).unwrap());
        assert!((after.par(), after.difficulty) > (before.par(), before.difficulty));
        assert_eq!(after.solutions.len(), 1);
        assert!(
            level
                .size()
                .squares()
                .filter(|&pos| level.is_block(pos) != harder.is_block(pos))
                .count()
                <= 2
        );
        level = harder;
    }
}
