//! `curling generate`: new good levels.

use super::{
    Failure, choices,
    output::{Overwrite, padded, progress_bar},
};
use curling::{
    dice::fresh_seed,
    grid::{Layout, Size, Tile},
    level::{Kind, Level, is_level_file},
    rink::{Brief, Impossible},
    words::{counted, printable},
};
use rayon::prelude::*;
use std::{
    collections::HashSet,
    io::{self, Write},
    path::PathBuf,
};

/// Rounds that are shared out at a time.
const BATCH: u64 = 64;
/// Rounds in a row that may bring nothing new before the search gives up.
const PATIENCE: u64 = 4096;
/// Rounds that the search may take for each level asked for. If all fail, that is about a second.
const ROUNDS_A_LEVEL: u64 = 384;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  curling generate --par 8 --count 12 --seed 1 --out my-pack")]
pub struct Args {
    /// The fewest throws that win, from 1 to 10
    #[arg(long, value_name = "N")]
    par: usize,
    /// From 1 to 64
    #[arg(long, default_value_t = 9)]
    rows: u16,
    /// From 1 to 64
    #[arg(long, default_value_t = 9)]
    cols: u16,
    /// Kinds of piece that must each matter, with commas between them
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true, value_parser = choices::piece())]
    pieces: Vec<Tile>,
    /// How many different levels, up to 100,000
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same levels [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Search for longer, where good ones are rare
    #[arg(long)]
    persist: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (size, par, count) = (Size::new(args.rows, args.cols), args.par, args.count as usize);
    let brief = Brief::new(size, par).map_err(|impossible| match impossible {
        Impossible::Crowded { .. } => Failure::other(impossible),
        Impossible::Par | Impossible::Size => Failure::usage(impossible),
    })?;
    let brief = brief.with_pieces(&args.pieces);
    if is_level_file(&args.out) {
        return Err(Failure::usage("--out is the folder to write the levels into, not a file"));
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let path = |number| args.out.join(format!("par{par:02}-{seed}-{}.ron", padded(number, count)));
    (1..=count).try_for_each(|number| args.overwrite.check(&path(number)))?;

    let most_rounds = if args.persist { u64::MAX } else { ROUNDS_A_LEVEL * u64::from(args.count) };
    let layouts = find(brief, seed, count, most_rounds);
    if layouts.len() < count {
        let longer =
            if most_rounds < PATIENCE { ", and --persist searches for longer" } else { "" };
        let roomier = if args.pieces.is_empty() { "a lower par" } else { "fewer kinds of piece" };
        return Err(Failure::other(format!(
            "gave up after finding {} of {} of par {par} on {size}, and wrote none; \
             a roomier board or {roomier} has more{longer}",
            layouts.len(),
            counted(count, "good level"),
        )));
    }
    layouts.into_par_iter().enumerate().try_for_each(|(index, layout)| {
        let name = format!("Par {par}, No. {}", index + 1);
        let level = Level { par: Some(par), ..Level::new(Kind::Curling, name, layout) };
        args.overwrite.write(&path(index + 1), level.to_ron().as_bytes())
    })?;
    let folder = printable(&args.out.display().to_string());
    Ok(writeln!(io::stdout(), "wrote {} to {folder}, from seed {seed}", counted(count, "level"))?)
}

/// Up to `count` levels, no two alike. Rounds are taken in order, whichever thread ran them.
fn find(brief: Brief, seed: u64, count: usize, most_rounds: u64) -> Vec<Layout> {
    let bar = progress_bar(count, "Generating");
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let (mut next_round, mut last_find) = (0, 0);
    while found.len() < count && next_round - last_find < PATIENCE && next_round < most_rounds {
        let rounds = (next_round..next_round + BATCH).into_par_iter();
        let layouts = rounds.filter_map(|round| Some(brief.round(seed, round)?.layout()));
        next_round += BATCH;
        for (canonical, layout) in
            layouts.map(|layout| (layout.canonical(), layout)).collect::<Vec<_>>()
        {
            if found.len() < count && seen.insert(canonical) {
                found.push(layout);
                last_find = next_round;
            }
        }
        bar.set_position(found.len() as u64);
    }
    bar.finish_and_clear();
    found
}
