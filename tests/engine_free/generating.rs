//! Levels that are made or changed to order.

use crate::{command_line::Desk, rules::board, support::naive::Naive};
use curling::{
    grid::{Layout, Size, Tile},
    rink::{self, Board, Brief, Critique, THROW_LIMIT},
};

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
fn each_kind_that_is_asked_for_matters() {
    let singly = Tile::PIECES.map(|kind| vec![kind]);
    for kinds in singly.into_iter().chain([Tile::PIECES.to_vec()]) {
        for (size, par) in [(Size::new(5, 6), 6), (Size::new(9, 9), 10), (Size::new(30, 64), 7)] {
            let brief = Brief::new(size, par).unwrap().with_pieces(&kinds);
            let level = (0..200).find_map(|round| brief.round(5, round)).unwrap();
            let critique = Critique::of(&level).unwrap();
            assert_eq!((level.size(), critique.advice()), (size, vec![]));
            assert_eq!(critique.pieces_that_matter, kinds);
            assert_eq!(Naive::new(&level.layout()).par(THROW_LIMIT), Some(par));
        }
    }
}

/// What `check --strict` says of each level that some options generate.
fn generated(options: &str) -> Vec<serde_json::Value> {
    let desk = Desk::with(&[]);
    desk.ok(&format!("generate {options} --seed 1 --out pack"));
    let report: serde_json::Value =
        serde_json::from_str(&desk.ok("check pack --json --strict")).unwrap();
    report["levels"].as_array().unwrap().clone()
}

#[test]
fn a_range_of_par_is_covered_evenly_in_rising_difficulty() {
    let levels = generated("--par 4-8 --count 10");
    for par in 4..=8 {
        assert_eq!(levels.iter().filter(|level| level["par"] == par).count(), 2);
    }
    assert!(levels.iter().map(|level| level["difficulty"].as_f64()).is_sorted());
    assert!(levels.iter().all(|level| !level["name"].to_string().contains(char::is_numeric)));
}

#[test]
fn a_difficulty_and_ideas_are_hit() {
    for (options, idea, range) in [
        ("--par 2-8 --difficulty 9 --idea lane", "lane", 8.5..=9.5),
        ("--par 8 --difficulty 5..9 --idea second-visit --pieces red", "second visit", 5.0..=9.0),
    ] {
        for level in generated(&format!("{options} --count 3")) {
            assert!(range.contains(&level["difficulty"].as_f64().unwrap()), "{level}");
            assert!(level["ideas"].to_string().contains(idea), "{level}");
        }
    }
    let desk = Desk::with(&[]);
    desk.fails("generate --par 1 --idea lane --out x", 1, "another par, difficulty or idea");
    for wrong in ["8-4", "4-", "4-99999999999", "5 --difficulty nan", "5 --difficulty 1-inf"] {
        desk.fails(&format!("generate --out x --par {wrong}"), 2, "error");
    }
}

/// Makes a level harder until nothing is found, and gives how often that worked.
fn harden(mut level: Board) -> usize {
    let mut steps = 0;
    while let Some(harder) = rink::make_harder(&level) {
        assert_eq!(rink::par(&harder), Naive::new(&harder.layout()).par(THROW_LIMIT));
        let [before, after] = [&level, &harder].map(|board| Critique::of(board).unwrap());
        let reasoning = |it: &Critique| it.difficulty - 0.1 * it.par() as f64;
        assert!(reasoning(&after) > reasoning(&before) + 0.3 && after.par() >= before.par());
        assert!(after.solutions.len() == 1 && (after.is_good() || !before.is_good()));
        assert!(before.pieces_that_matter.iter().all(|it| after.pieces_that_matter.contains(it)));
        let [old, new] = [&level, &harder].map(Board::layout);
        assert!(old.size().squares().filter(|&pos| old.tile(pos) != new.tile(pos)).count() <= 2);
        (level, steps) = (harder, steps + 1);
    }
    steps
}

#[test]
fn making_harder_adds_reasoning_and_keeps_a_good_level_good() {
    for kinds in [&[][..], &[Tile::Snow, Tile::Red]] {
        let brief = Brief::new(Size::new(9, 9), 5).unwrap().with_pieces(kinds);
        let levels = (0..).filter_map(|round| brief.round(4, round)).take(8);
        assert!(levels.map(harden).filter(|&steps| steps >= 2).count() >= 6, "{kinds:?}");
    }
}

#[test]
fn making_harder_takes_a_rough_draft_and_does_not_pad() {
    for art in [
        "S...#.. ....... ....... ....... ...G... ....... .......",
        "S...R.% ....... *...... .....~. ...G... ..R.... .......",
    ] {
        assert!(harden(board(&Layout::from_art(art))) >= 2, "{art}");
    }
    for art in ["S........G", "S#G"] {
        assert_eq!(harden(board(&Layout::from_art(art))), 0, "{art}");
    }
}

#[test]
fn making_easier_takes_reasoning_away_and_keeps_a_good_level_good() {
    let brief = Brief::new(Size::new(9, 9), 8).unwrap();
    let mut eased = 0;
    for level in (0..).filter_map(|round| brief.round(4, round)).take(10) {
        let Some(easier) = rink::make_easier(&level) else { continue };
        let [before, after] = [&level, &easier].map(|it| Critique::of(it).unwrap());
        assert!(after.is_good() && after.difficulty < before.difficulty && after.par() <= 8);
        eased += 1;
    }
    assert!(eased >= 8, "{eased}");
}

proptest::proptest! {
    #![proptest_config(crate::cases(60))]

    #[test]
    fn a_lost_board_is_made_winnable_and_its_reach_is_where_a_goal_could_be(
        layout in crate::mixed_layouts(7),
    ) {
        let lost = board(&layout);
        if rink::par(&lost).is_none() {
 let mended = rink::make_winnable(&lost).unwrap();
            assert!(Naive::new(&mended.layout()).par(THROW_LIMIT).is_some());
            assert_eq!(mended.stone(), lost.stone());
        }
        for (pos, throws) in rink::reach(&lost).into_iter().filter(|it| it.1 > 0) {
            let mut moved = layout.clone();
            moved.set(pos, Tile::Goal);
            if layout.is_classic() && layout.tile(pos) == Tile::Open {
                assert!(Naive::new(&moved).par(throws).is_some(), "{pos}");
            }
        }
    }
}
