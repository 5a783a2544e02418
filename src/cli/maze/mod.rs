//! `curling maze`: random mazes, to play or to keep.

mod plan;
mod stencil;

use super::{
    Failure,
    input::is_standard_stream,
    output::{Format, Overwrite, names_folder},
    sheet, window,
};
use curling::{
    attempt::Novelty,
    dice::fresh_seed,
    level::{Code, padded},
    picture::Sheet,
};
use plan::{Plan, Wishes};
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling maze --rows 40 --cols 37 --style scatter
  curling maze --seed 7 --out maze.svg --solution
  curling maze --shape heart --count 24 --out class.pdf --solution")]
pub struct Args {
    #[command(flatten)]
    wishes: Wishes,
    /// The same seed gives the same maze [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write it instead: .ron, .txt, .svg, .png, .pdf or .code; `-` prints RON
    #[arg(long, value_name = "FILE|FOLDER")]
    out: Option<PathBuf>,
    /// How many mazes, from consecutive seeds, for a .pdf, a .code file or a folder
    #[arg(long, value_name = "K", requires = "out", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Draw the shortest route, in a .txt, .svg or .png, or on pages of answers in a .pdf
    #[arg(long, requires = "out")]
    solution: bool,
    #[command(flatten)]
    sheet: sheet::Options,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let first_seed = args.seed.unwrap_or_else(fresh_seed);
    let Some(path) = args.out else {
        args.sheet.check(Format::Ron)?;
        let plan = args.wishes.plan()?;
        return match plan.recipe(first_seed) {
            Some(recipe) => {
                window::maze(recipe, args.seed.map_or(Novelty::Fresh, |_| Novelty::Known))
            }
            None => window::level(&plan.level(first_seed)),
        };
    };
    let is_folder = args.count.is_some() && names_folder(&path);
    let format = match Format::of(&path) {
        _ if is_folder || is_standard_stream(&path) => Format::Ron,
        None | Some(Format::Contest) => {
            return Err(Failure::usage(
                "--out takes a .ron, .txt, .svg, .png, .pdf or .code file, -, or with --count a folder",
            ));
        }
        Some(format) => format,
    };
    format.check_shows_solution(args.solution)?;
    args.sheet.check(format)?;
    let count = args.count.unwrap_or(1) as usize;
    if count > 1 && !is_folder && !matches!(format, Format::Pdf | Format::Code) {
        return Err(Failure::usage("with --count, --out is a .pdf, a .code file or a folder"));
    }

    let plan = args.wishes.plan()?;
    let seed = |index: usize| first_seed.wrapping_add(index as u64);
    let render = |index| render(&plan, seed(index), format, args.solution);
    let indexes = (0..count).into_par_iter();
    if is_folder {
        let file = |index: usize| path.join(padded(index + 1, count)).with_extension("ron");
        (0..count).try_for_each(|index| args.overwrite.check(&file(index)))?;
        return indexes.try_for_each(|index| args.overwrite.write(&file(index), &render(index)?));
    }
    args.overwrite.check(&path)?;
    let bytes = if format == Format::Pdf {
        Sheet::check(&vec![plan.size(); count]).map_err(Failure::other)?;
        let levels = indexes.map(|index| plan.level(seed(index))).collect();
        args.sheet.of_levels("", levels, args.solution)?
    } else {
        indexes.map(render).collect::<Result<Vec<_>, _>>()?.concat()
    };
    args.overwrite.write(&path, &bytes)
}

fn render(plan: &Plan, seed: u64, format: Format, is_solved: bool) -> Result<Vec<u8>, Failure> {
    if let (Format::Code, Some(recipe)) = (format, plan.recipe(seed)) {
        return Ok(format!("{}\n", Code::from(recipe)).into());
    }
    let level = plan.level(seed);
    let route = is_solved.then(|| level.solve()).transpose();
    format.render(&level, Some(&route.map_err(Failure::other)?.unwrap_or_default()))
}
