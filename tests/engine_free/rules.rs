//! The solver and what is built on it, against the naive one.

use crate::{
    cases, mixed_layouts,
    support::naive::{Naive, Outcome, STEPS, Square},
};
use curling::{
    grid::{Dir, Layout, Tile},
    rink::{self, Board, Critique, Ending, Game, Outlook, Shortfall, THROW_LIMIT},
};
use proptest::prelude::*;
use std::collections::HashSet;

pub fn board(layout: &Layout) -> Board {
    Board::from_layout(layout).unwrap()
}

/// Counts the wins in exactly `throws`, and notes every square that is met within that many.
fn survey(naive: &mut Naive, throws: usize, touched: &mut HashSet<Square>) -> usize {
    let wins = |step| {
        let mut met = Vec::new();
        let wins = naive.throw(step, &mut |it| met.push(it), |next, outcome| match outcome {
            Outcome::Won => usize::from(throws == 1),
            Outcome::GoesOn if throws > 1 => survey(next, throws - 1, touched),
            _ => 0,
        });
        touched.extend(met);
        wins
    };
    STEPS.map(wins).iter().sum()
}

/// For each trap, whether it is deep. `game` is the positions so far.
fn traps(game: &mut Vec<Naive>, solution: &[Dir]) -> Vec<bool> {
    let Some((&taken, rest)) = solution.split_first() else { return Vec::new() };
    let now = game.last().unwrap().clone();
    let others = Dir::ALL.into_iter().filter(|&dir| dir != taken);
    let mut found: Vec<bool> = (others.filter_map(|dir| now.after(STEPS[dir as usize])))
        .filter(|next| next.clone().par(rest.len()).is_none())
        .map(|next| goes_on(game, next, 3))
        .collect();
    game.extend(now.after(STEPS[taken as usize]));
    found.extend(traps(game, rest));
    found
}

/// Whether a position is new to a game, and leads on to so many more that are.
fn goes_on(game: &[Naive], next: Naive, throws: usize) -> bool {
    let longer = [game, std::slice::from_ref(&next)].concat();
    let mut later = STEPS.into_iter().filter_map(|step| next.after(step));
    !game.contains(&next) && (throws == 0 || later.any(|it| goes_on(&longer, it, throws - 1)))
}

/// Par however high it is, by a search that goes to each position once.
fn unlimited_par(naive: Naive) -> Option<usize> {
    let (mut seen, mut front) = (HashSet::from([naive.clone()]), vec![naive]);
    for throws in 1.. {
        if front.iter_mut().any(|naive| naive.par(1).is_some()) {
            return Some(throws);
        }
        let next = front.iter().flat_map(|naive| STEPS.map(|step| naive.after(step))).flatten();
        front = next.filter(|naive| seen.insert(naive.clone())).collect();
        if front.is_empty() {
            break;
        }
    }
    None
}

proptest! {
    #![proptest_config(cases(6000))]

    #[test]
    fn the_solver_agrees_and_its_solution_wins(layout in mixed_layouts(64)) {
        let par = Naive::new(&layout).par(THROW_LIMIT);
        prop_assert_eq!(rink::par(&board(&layout)), par);
        let mut game = Game::new(board(&layout));
        for dir in rink::solve(&board(&layout), THROW_LIMIT).unwrap_or_default() {
            game.throw(dir);
        }
        prop_assert_eq!(game.ending(), par.map(|throws| Ending::Won { throws }));
    }

    #[test]
    fn the_outlook_is_right_in_mid_game(layout in mixed_layouts(64), throws in prop::collection::vec(0..4usize, 0..12)) {
        let (mut game, mut naive) = (Game::new(board(&layout)), Naive::new(&layout));
        let mut last_winnable = None;
        for dir in throws {
            let Some(next) = naive.after(STEPS[dir]) else { continue };
            if naive.par(game.throws_left()).is_some() {
                last_winnable = Some(game.throws().len());
            }
            if game.throw(Dir::ALL[dir]).is_none() {
                break;
            }
            naive = next;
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
    fn the_critique_counts_as_the_definitions_say(layout in mixed_layouts(10)) {
        let Some(critique) = Critique::of(&board(&layout)) else { return Ok(()) };
        let (mut naive, mut touched) = (Naive::new(&layout), HashSet::new());
        prop_assert_eq!(critique.solutions.len(), survey(&mut naive, critique.par(), &mut touched));
        let is_piece = |pos: &_| !matches!(layout.tile(*pos), Tile::Open | Tile::Start | Tile::Goal);
        let idle = layout.size().squares().filter(is_piece).filter(|pos| !touched.contains(&(pos.row.into(), pos.col.into())));
        prop_assert_eq!(&critique.idle_blocks, &idle.collect::<Vec<_>>());
        let traps = traps(&mut vec![naive], critique.solution());
        prop_assert_eq!(critique.traps, traps.len());
        prop_assert_eq!(critique.deep_traps, traps.iter().filter(|&&is_deep| is_deep).count());
        for (kind, plain) in Tile::PIECES.into_iter().zip(["#", ".", ".", "#"]) {
            let changed = Layout::from_art(&layout.to_string().replace(kind.symbol(), plain));
            let solutions = rink::solutions(&board(&changed), THROW_LIMIT, usize::MAX);
            prop_assert_eq!(critique.pieces_that_matter.contains(&kind), solutions != critique.solutions);
        }
    }

    #[test]
    fn what_is_said_past_the_limit_is_true(layout in mixed_layouts(6)) {
        let par = unlimited_par(Naive::new(&layout));
        match rink::prove(&board(&layout)) {
            Ok(solution) | Err(Shortfall::TooLong(solution)) => prop_assert_eq!(par, Some(solution.len())),
            Err(Shortfall::Impossible) => prop_assert_eq!(par, None),
            Err(Shortfall::Unknown(ruled_out)) => prop_assert!(par.is_none_or(|par| par > ruled_out)),
        }
    }

    #[test]
    fn tidying_keeps_the_shortest_solutions(layout in mixed_layouts(12)) {
        let Some(before) = Critique::of(&board(&layout)) else { return Ok(()) };
        let after = Critique::of(&board(&rink::tidy(&board(&layout)))).unwrap();
        prop_assert_eq!(after.solutions, before.solutions);
        prop_assert_eq!(after.idle_blocks, []);
    }

    #[test]
    fn toggling_clears_a_piece_or_adds_a_block(layout in mixed_layouts(7), at in any::<prop::sample::Index>()) {
        let (pos, mut edited) = (layout.size().pos(at.index(layout.size().area())), layout.clone());
        match layout.tile(pos) {
            Tile::Start | Tile::Goal => {}
            Tile::Open => edited.set(pos, Tile::Solid),
            _ => edited.set(pos, Tile::Open),
        }
        prop_assert_eq!(rink::par_if_toggled(&board(&layout), pos), Naive::new(&edited).par(THROW_LIMIT));
    }
}
