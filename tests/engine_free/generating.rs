//! Levels that are made or changed to order.

use crate::{rules::board, support::naive::Naive};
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

#[test]
fn making_harder_raises_the_level_and_keeps_one_solution() {
    for art in [
        "S...#.. ....... ....... ....... ...G... ....... .......",
        "S...R.% ....... *...... .....~. ...G... ..R.... .......",
    ] {
        let mut level = board(&Layout::from_art(art));
        for _ in 0..5 {
            let harder = rink::make_harder(&level).unwrap();
            assert_eq!(rink::par(&harder), Naive::new(&harder.layout()).par(THROW_LIMIT));
            let [before, after] = [&level, &harder].map(|board| Critique::of(board).unwrap());
            assert!((after.par(), after.difficulty) > (before.par(), before.difficulty));
            assert_eq!(after.solutions.len(), 1);
            let [old, new] = [&level, &harder].map(Board::layout);
            assert!(
                old.size().squares().filter(|&pos| old.tile(pos) != new.tile(pos)).count() <= 2
            );
            level = harder;
        }
    }
}
