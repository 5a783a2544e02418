//! Levels made on the spot: the second daily, and Endless.

use crate::rules::board;
use curling::{
    dice::Dice,
    grid::{Dir, Layout},
    rink::{Coach, Critique, Signature, Tier, daily_pieces_level},
};
use jiff::civil::{Date, date};

fn critique(layout: &Layout) -> Critique {
    Critique::of(&board(layout)).unwrap()
}

/// From a Monday on.
fn days() -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date(2027, 1, 4)), |day| day.tomorrow().ok())
}

#[test]
fn the_second_daily_is_pinned() {
    let week = [
        "..#.. .#RG. #...# ##..S ...##",
        "S..#. #...# R.R.# G..R. .R#R.",
        "....#* ...... ...#*S .G.%.. .*...% .%#.*.",
        "##.S## .#~~.. .#.... .G.~#. .##..# ..#.#.",
        "..##.. .#.RG. ##..## #.#.#R ##..R# #S.R##",
        ".#.#.G. ....*.# .R~.... *.~..R. ..*.R.. #...... *S#~*.*",
        ".~*..R. G~.R*.. .R*.#~. #.*.#.. #..R#.. *#*..S* .....##",
    ];
    for (day, art) in days().zip(week) {
        assert_eq!(daily_pieces_level(day), Layout::from_art(art), "{day}");
    }
}

#[test]
fn the_second_daily_is_good_and_gets_harder_through_the_week() {
    let mut totals = [0.0; 7];
    for (index, day) in days().take(8 * 7).enumerate() {
        let critique = critique(&daily_pieces_level(day));
        assert!(critique.is_good() && !critique.pieces_that_matter.is_empty(), "{day}");
        assert_eq!(critique.par(), 4 + index % 7);
        totals[index % 7] += critique.difficulty;
    }
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn a_fresh_level_is_no_twin_of_a_recent_one_and_no_corridor() {
    for (tier, with_pieces) in Tier::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut recent = Vec::new();
        // The same seed each time, so that only `recent` can make the levels differ.
        for _ in 0..6 {
            let level = tier.fresh_level(7, with_pieces, &recent);
            assert_eq!(level, tier.fresh_level(7, with_pieces, &recent));
            let (own, critique) = (Signature::of(&board(&level)), critique(&level));
            assert!(critique.is_good() && tier.pars().contains(&critique.par()));
            assert_eq!(critique.pieces_that_matter.is_empty(), !with_pieces);
            assert!(recent.iter().all(|old| !own.is_twin_of(&Signature::of(&board(old)))));
            assert!(!recent.contains(&level));
            let has_choice = |&made: &usize| {
                let (now, taken) =
                    (board(&level).after(&critique.solution()[..made]), critique.solution()[made]);
                Dir::ALL.iter().any(|&dir| dir != taken && now.preview(dir).throw.rest().is_some())
            };
            assert!(2 * (0..critique.par()).filter(has_choice).count() >= critique.par());
            recent.push(level);
        }
    }
}

/// The share of levels won and their mean difficulty, once the coach has settled, for a player who
/// has an even chance at levels of difficulty `skill`.
fn simulate(skill: f64, with_pieces: bool) -> (f64, f64) {
    const SETTLING: usize = 20;
    const COUNTED: usize = 80;
    let (mut coach, mut dice) = (Coach::default(), Dice::new(1));
    let (mut wins, mut total) = (0.0, 0.0);
    for number in 0..SETTLING + COUNTED {
        let difficulty = critique(&coach.level(dice.bits(), with_pieces, &[])).difficulty;
        let is_won = (dice.below(1000) as f64) < 1000.0 / (1.0 + (difficulty - skill).exp());
        coach.learn(is_won);
        if number >= SETTLING {
            (wins, total) = (wins + f64::from(is_won), total + difficulty);
        }
    }
    (wins / COUNTED as f64, total / COUNTED as f64)
}

#[test]
fn the_coach_lets_weak_and_strong_players_win_three_in_four() {
    for with_pieces in [false, true] {
        let [weak, strong] = [4.5, 11.0].map(|skill| simulate(skill, with_pieces));
        println!("{weak:?} {strong:?}");
        assert!(
            [weak, strong].iter().all(|(won, _)| (0.68..=0.82).contains(won)),
            "{weak:?} {strong:?}"
        );
        assert!(strong.1 > weak.1 + 4.0, "{weak:?} {strong:?}");
    }
}

#[test]
fn a_coach_survives_saving_and_any_saved_step() {
    let mut coach = Coach::default();
    [true, true, false, true].into_iter().for_each(|is_won| coach.learn(is_won));
    assert_eq!(ron::from_str(&ron::to_string(&coach).unwrap()), Ok(coach));
    let far_up: Coach = ron::from_str("(step: 4000000000)").unwrap();
    assert_eq!(critique(&far_up.level(1, false, &[])).par(), 10);
}
