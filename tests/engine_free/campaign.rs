//! The levels that ship.

use crate::{rules::board, support::naive::Naive};
use curling::{
    grid::{Layout, Tile},
    level::{Level, Pack, PackEntry},
    rink::{Critique, Idea, Signature, THROW_LIMIT},
};
use std::{collections::HashSet, sync::LazyLock};

type Judged = (Level, Critique);

/// Each pack by its name, in order. The last is the encore.
static PACKS: LazyLock<Vec<(String, Vec<Judged>)>> = LazyLock::new(|| {
    let judged = |entry: PackEntry| {
        let level = entry.level.unwrap().level().clone();
        let critique = Critique::of(&board(&level.layout)).unwrap();
        (level, critique)
    };
    let pack = |pack: Pack| (pack.title.name, pack.entries.into_iter().map(judged).collect());
    Pack::built_in().into_iter().map(pack).collect()
});

/// Without the encore, which is outside the counts.
fn campaign() -> &'static [(String, Vec<Judged>)] {
    let ((last, _), campaign) = PACKS.split_last().unwrap();
    assert_eq!(last, "Encore");
    campaign
}

fn levels(packs: &[(String, Vec<Judged>)]) -> Vec<&Judged> {
    packs.iter().flat_map(|(_, levels)| levels).collect()
}

fn pack(name: &str) -> &'static [Judged] {
    &PACKS.iter().find(|pack| pack.0 == name).unwrap().1
}

fn count(is_counted: impl Fn(&Critique) -> bool) -> usize {
    levels(campaign()).iter().filter(|(_, critique)| is_counted(critique)).count()
}

#[test]
fn there_are_enough_levels_and_enough_of_them_are_good_and_deep() {
    let all = count(|_| true);
    assert!(all >= 150 && campaign().len() >= 12);
    assert!(10 * count(Critique::is_good) >= 9 * all);
    assert!(count(|critique| critique.deep_traps >= 10) >= 24);
    assert!((1..=THROW_LIMIT).all(|par| count(|critique| critique.par() == par) > 0));
    for kind in Tile::PIECES {
        assert!(count(|critique| critique.pieces_that_matter.contains(&kind)) >= 20, "{kind:?}");
    }
}

#[test]
fn all_are_sound_and_different() {
    let levels = levels(&PACKS);
    let shapes: HashSet<Layout> =
        levels.iter().map(|(level, _)| level.layout.trimmed().canonical()).collect();
    let names: HashSet<&str> = levels.iter().map(|(level, _)| level.name.as_str()).collect();
    assert_eq!((shapes.len(), names.len()), (levels.len(), levels.len()));
    for (level, _) in &levels {
        assert_eq!(Naive::new(&level.layout).par(THROW_LIMIT), level.par, "{}", level.name);
    }
}

#[test]
fn twins_are_only_in_the_encore() {
    let signature =
        |(level, _): &Judged| (level.name.clone(), Signature::of(&board(&level.layout)));
    let signatures: Vec<_> = levels(campaign()).into_iter().map(signature).collect();
    for (index, (name, own)) in signatures.iter().enumerate() {
        for (other, its) in &signatures[..index] {
            assert!(!own.is_twin_of(its), "{name} and {other}");
        }
    }
    for (name, own) in pack("Encore").iter().map(signature) {
        assert!(signatures.iter().any(|(_, its)| own.is_twin_of(its)), "{name} has no twin");
    }
}

#[test]
fn every_released_board_is_still_there() {
    let boards: HashSet<&Layout> = levels(&PACKS).iter().map(|(level, _)| &level.layout).collect();
    let released: Vec<&str> = include_str!("../released/campaign.txt").lines().collect();
    assert_eq!(released.len(), 68);
    for rows in released {
        assert!(boards.contains(&Layout::from_art(&rows.replace('/', " "))), "{rows}");
    }
}

#[test]
fn each_classic_pack_is_about_its_ideas() {
    assert!(pack("Basics").iter().all(|(level, _)| !level.note.is_empty()));
    for (name, idea) in ["Run-up", "Lane", "Restraint", "Second visit"].into_iter().zip(Idea::ALL) {
        for (level, critique) in pack(name) {
            assert!(critique.is_good() && critique.ideas.contains(&idea), "{}", level.name);
        }
    }
    assert!(pack("Club final").iter().all(|(_, it)| it.par() >= 9 && it.ideas.len() >= 3));
    assert!(pack("Black ice").iter().all(|(_, it)| it.is_classic && it.deep_traps >= 10));
}

#[test]
fn each_piece_is_taught_alone_before_it_is_combined() {
    let place = |name| campaign().iter().position(|pack| pack.0 == name).unwrap();
    for (name, kind) in ["Rock", "Water", "Snow", "Take-out"].into_iter().zip(Tile::PIECES) {
        let has_kind = |(level, _): &&Judged| level.layout.pieces().any(|(_, it)| it == kind);
        assert!(!levels(&campaign()[..place(name)]).iter().any(has_kind), "{name}");
        assert!(pack(name)[..2].iter().all(|(level, _)| !level.note.is_empty()), "{name}");
        assert!(pack(name).iter().all(|(_, it)| it.pieces_that_matter == [kind]), "{name}");
    }
    for (name, kinds) in [
        ("Mountain", &[Tile::Rock, Tile::Snow][..]),
        ("Thaw", &[Tile::Water, Tile::Red]),
        ("Ricochet", &[Tile::Rock, Tile::Red]),
        ("Championship", &Tile::PIECES),
    ] {
        assert!(pack(name).iter().all(|(_, it)| it.pieces_that_matter == kinds), "{name}");
    }
}

#[test]
fn each_pack_gets_harder_and_is_harder_than_the_last() {
    assert_eq!(campaign()[0].0, "Basics");
    let (mut means, mut peaks) = (Vec::new(), Vec::new());
    for (name, levels) in campaign() {
        let difficulties: Vec<f64> = levels.iter().map(|(_, it)| it.difficulty).collect();
        assert!(difficulties.is_sorted(), "{name}");
        means.push(difficulties.iter().sum::<f64>() / levels.len() as f64);
        peaks.extend(difficulties.last().copied());
    }
    assert!(means.is_sorted() && peaks.is_sorted(), "{means:?} {peaks:?}");
}
