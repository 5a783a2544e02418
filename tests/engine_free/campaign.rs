//! The levels that ship.

use crate::support::naive::Naive;
use curling::{
    grid::Layout,
    level::{Level, Pack},
    rink::{Board, Critique, Idea, THROW_LIMIT},
};
use std::collections::HashSet;

fn campaign() -> Vec<(String, Vec<(Level, Critique)>)> {
    let judged = |entry: curling::level::PackEntry| {
        let level = entry.level.unwrap().level().clone();
        let critique = Critique::of(&Board::from_layout(&level.layout).unwrap()).unwrap();
        (level, critique)
    };
    Pack::built_in()
        .into_iter()
        .map(|pack| (pack.name, pack.entries.into_iter().map(judged).collect()))
        .collect()
}

#[test]
fn there_are_enough_levels_and_all_are_sound_and_different() {
    let levels: Vec<_> = campaign().into_iter().flat_map(|(_, levels)| levels).collect();
    assert!(levels.len() >= 60);
    assert!(levels.iter().filter(|(_, critique)| critique.is_good()).count() >= 50);
    let pars: HashSet<usize> = levels.iter().map(|(_, critique)| critique.par()).collect();
    assert_eq!(pars, (1..=THROW_LIMIT).collect());
    let shapes: HashSet<Layout> =
        levels.iter().map(|(level, _)| level.layout.trimmed().canonical()).collect();
    let names: HashSet<&str> = levels.iter().map(|(level, _)| level.name.as_str()).collect();
    assert_eq!((shapes.len(), names.len()), (levels.len(), levels.len()));
    for (level, _) in &levels {
        assert_eq!(Naive::new(&level.layout).par(THROW_LIMIT), level.par, "{}", level.name);
    }
}

#[test]
fn each_pack_is_about_its_idea_and_gets_harder() {
    let packs = campaign();
    let names: Vec<&str> = packs.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["Basics", "Run-up", "Lane", "Restraint", "Second visit", "Finale"]);
    assert!(packs[0].1.iter().all(|(level, _)| !level.note.is_empty()));
    for ((_, levels), idea) in packs[1..].iter().zip(Idea::ALL) {
        for (level, critique) in levels {
            assert!(critique.is_good() && critique.ideas.contains(&idea), "{}", level.name);
        }
    }
    assert!(
        packs[5].1.iter().all(|(_, critique)| critique.par() >= 9 && critique.ideas.len() >= 3)
    );
    for (name, levels) in &packs {
        assert!(levels.is_sorted_by_key(|(_, critique)| critique.difficulty), "{name}");
    }
}
