//! Runs rounds of the generator until they have brought enough different levels.

use crate::cli::output::progress_bar;
use curling::{
    grid::Layout,
    rink::{Brief, Critique, Signature, Twins},
};
use rayon::prelude::*;
use std::collections::HashSet;

/// Rounds that are shared out at a time.
const BATCH: u64 = 64;
/// Rounds in a row that may bring nothing new before the search gives up.
pub const PATIENCE: u64 = 4096;

pub struct Find {
    pub layout: Layout,
    pub par: usize,
    difficulty: f64,
}

/// Up to `count` levels, no two alike, from the easiest to the hardest. They are spread evenly over
/// the briefs and hold no twins, unless that would leave too few. Rounds are taken in order,
/// whichever thread ran them.
pub fn find(briefs: &[Brief], seed: u64, count: usize, most_rounds: u64) -> Vec<Find> {
    let bar = progress_bar(count, "Generating");
    let mut wanted = shares(count, briefs.len());
    let (mut found, mut spare) = (Vec::new(), Vec::new());
    let (mut seen, mut twins) = (HashSet::new(), Twins::default());
    let (mut next_round, mut last_find) = (0, 0);
    let run = |round: u64| {
        let which = (round % briefs.len() as u64) as usize;
        let board = briefs[which].round(seed, round)?;
        let (layout, critique) = (board.layout(), Critique::of(&board)?);
        let shape = layout.canonical();
        let find = Find { layout, par: critique.par(), difficulty: critique.difficulty };
        Some((which, shape, Signature::of(&board), find))
    };
    // With this many to spare, a brief that is still short is not worth waiting for.
    let plenty = count * briefs.len();
    while found.len() < count
        && spare.len() < plenty
        && next_round - last_find < PATIENCE
        && next_round < most_rounds
    {
        let batch: Vec<_> =
            (next_round..next_round + BATCH).into_par_iter().filter_map(run).collect();
        next_round += BATCH;
        for (which, shape, signature, find) in batch {
            if !seen.insert(shape) {
                continue;
            }
            last_find = next_round;
            if wanted[which] > 0 && twins.of(&signature).is_none() {
                wanted[which] -= 1;
                twins.add(found.len(), &signature);
                found.push(find);
            } else {
                spare.push((signature, find));
            }
        }
        bar.set_position(found.len() as u64);
    }
    let mut last_resort = Vec::new();
    for (signature, find) in spare {
        if twins.of(&signature).is_none() {
            twins.add(found.len(), &signature);
            found.push(find);
        } else {
            last_resort.push(find);
        }
    }
    found.extend(last_resort);
    found.truncate(count);
    found.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    bar.finish_and_clear();
    found
}

/// How many of `count` go to each of some briefs, at even steps.
fn shares(count: usize, briefs: usize) -> Vec<usize> {
    let mut shares = vec![0; briefs];
    for index in 0..count {
        shares[(2 * index + 1) * briefs / (2 * count)] += 1;
    }
    shares
}
