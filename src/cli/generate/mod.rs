//! `curling generate`: new good levels.

mod ranges;
mod search;

use super::{Failure, choices, output::Overwrite};
use curling::{
    dice::fresh_seed,
    grid::{Size, Tile},
    level::{Kind, Level, Namer, is_level_file, padded},
    rink::{Aim, Brief, Idea, Impossible},
    words::{counted, printable},
};
use rayon::prelude::*;
use search::{Find, PATIENCE};
use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

/// Rounds that the search may take for each level asked for. If all fail, that is about a second.
const ROUNDS_A_LEVEL: u64 = 384;
/// The same with a difficulty or an idea to aim at, where a round takes longer.
const AIMED_ROUNDS_A_LEVEL: u64 = 128;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling generate --par 8 --count 12 --seed 1 --out my-pack
  curling generate --par 6-9 --difficulty 7-10 --idea lane --count 8 --out my-pack")]
pub struct Args {
    /// The fewest throws that win, from 1 to 10, or a range such as 4-8
    #[arg(long, value_name = "N", value_parser = ranges::par)]
    par: RangeInclusive<usize>,
    /// As `check` estimates it: within 0.5 of a number, or in a range such as 6-9.5
    #[arg(long, value_name = "D", value_parser = ranges::difficulty)]
    difficulty: Option<RangeInclusive<f64>>,
    /// Ideas that each solution must use, with commas between them
    #[arg(long, value_name = "IDEAS", value_delimiter = ',', ignore_case = true, value_parser = choices::idea())]
    idea: Vec<Idea>,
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
    let (size, count) = (Size::new(args.rows, args.cols), args.count as usize);
    let aim = Aim::new(&args.idea, args.difficulty);
    let brief = |par| match Brief::new(size, par) {
        Ok(brief) => Ok(brief.with_pieces(&args.pieces).with_aim(aim)),
        Err(crowded @ Impossible::Crowded { .. }) => Err(Failure::other(crowded)),
        Err(wrong @ (Impossible::Par | Impossible::Size)) => Err(Failure::usage(wrong)),
    };
    let briefs: Vec<Brief> = args.par.clone().map(brief).collect::<Result<_, _>>()?;
    let (par, stem) = match args.par.into_inner() {
        (least, most) if least == most => (least.to_string(), format!("par{least:02}")),
        (least, most) => (format!("{least} to {most}"), format!("par{least:02}to{most:02}")),
    };
    if is_level_file(&args.out) {
        return Err(Failure::usage("--out is the folder to write the levels into, not a file"));
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let path = |number| args.out.join(format!("{stem}-{seed}-{}.ron", padded(number, count)));
    (1..=count).try_for_each(|number| args.overwrite.check(&path(number)))?;

    let rounds = if aim.is_set() { AIMED_ROUNDS_A_LEVEL } else { ROUNDS_A_LEVEL };
    let most_rounds = if args.persist { u64::MAX } else { rounds * u64::from(args.count) };
    let finds = search::find(&briefs, seed, count, most_rounds);
    if finds.len() < count {
        let longer =
            if most_rounds < PATIENCE { ", and --persist searches for longer" } else { "" };
        let roomier = match args.pieces.is_empty() {
            _ if aim.is_set() => "another par, difficulty or idea",
            true => "a lower par",
            false => "fewer kinds of piece",
        };
        return Err(Failure::other(format!(
            "gave up after finding {} of {} of par {par} on {size}, and wrote none; \
             a roomier board or {roomier} has more{longer}",
            finds.len(),
            counted(count, "good level"),
        )));
    }
    let mut namer = Namer::default();
    let level = |Find { layout, par, .. }| Level {
        par: Some(par),
        ..Level::new(Kind::Curling, namer.name(&layout), layout)
    };
    let levels: Vec<Level> = finds.into_iter().map(level).collect();
    levels.par_iter().enumerate().try_for_each(|(index, level)| {
        args.overwrite.write(&path(index + 1), level.to_ron().as_bytes())
    })?;
    let folder = printable(&args.out.display().to_string());
    Ok(writeln!(io::stdout(), "wrote {} to {folder}, from seed {seed}", counted(count, "level"))?)
}
