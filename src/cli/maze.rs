//! `curling maze`: a random maze, to play or to keep.

use super::{
    Failure, choices,
    input::is_standard_stream,
    output::{Format, Overwrite},
    window,
};
use curling::{
    attempt::Novelty,
    dice::fresh_seed,
    grid::{Pos, Size},
    level::{Code, Kind, Level},
    maze::{MAX_SIDE, Method, Recipe, Style},
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling maze --rows 40 --cols 37 --style scatter
  curling maze --seed 7 --out maze.svg --solution")]
pub struct Args {
    /// Rows of tiles, from 1 to 2048
    #[arg(long, default_value_t = 21, value_parser = side())]
    rows: u16,
    /// Columns of tiles, from 1 to 2048
    #[arg(long, default_value_t = 31, value_parser = side())]
    cols: u16,
    #[arg(long, default_value = "winding", ignore_case = true, value_parser = choices::style())]
    style: Style,
    /// The same seed gives the same maze [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The entrance [default: 1,1]
    #[arg(long, value_name = "R,C")]
    from: Option<Pos>,
    /// The exit [default: the bottom right corner]
    #[arg(long, value_name = "R,C")]
    to: Option<Pos>,
    /// Write it instead: .ron, .txt, .svg, .png or .code; `-` prints RON
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw the shortest route, in a .txt, .svg or .png
    #[arg(long, requires = "out")]
    solution: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn side() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=i64::from(MAX_SIDE))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (size, seed) = (Size::new(args.rows, args.cols), args.seed.unwrap_or_else(fresh_seed));
    let recipe = Recipe::new(args.style, size, seed, args.from, args.to).map_err(Failure::usage)?;
    let Some(path) = args.out else {
        return window::maze(recipe, args.seed.map_or(Novelty::Fresh, |_| Novelty::Known));
    };
    let format = match Format::of(&path) {
        None if is_standard_stream(&path) => Format::Ron,
        None | Some(Format::Contest) => {
            return Err(Failure::usage("--out takes a .ron, .txt, .svg, .png or .code file, or -"));
        }
        Some(format) => format,
    };
    format.check_shows_solution(args.solution)?;
    args.overwrite.check(&path)?;
    if format == Format::Code {
        return args.overwrite.write(&path, format!("{}\n", Code::from(recipe)).as_bytes());
    }
    let maze = recipe.generate();
    let route = args.solution.then(|| maze.route(Method::Shortest)).flatten().unwrap_or_default();
    let level = Level::new(Kind::Maze, recipe.title(), maze.layout());
    args.overwrite.write(&path, &format.render(&level, Some(&route))?)
}
