//! `curling convert`: levels from any format into any other.

use super::{
    Failure,
    input::{self, Given, is_standard_stream},
    output::{Format, Overwrite, padded},
};
use crate::{
    level::{
        BadCode, Code, Document, Kind, Level, Place, Problem, Refusal, Source, contest, level_files,
    },
    maze::Method,
};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

const NO_WAY_BACK: &str = "a picture cannot be turned back into a level";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling convert boards.in my-pack              A level for each board of a contest file
  curling convert my-pack boards.in              And back
  curling convert my-level.ron - --to code       Print a share code
  curling convert CODE my-level.ron              And back
  curling convert my-level.ron a.png --solution  A picture, with the solution")]
pub struct Args {
    /// A level, a folder of levels, a share code, or a file of boards or codes; `-` is standard
    /// input
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// A .ron, .in, .code, .txt, .svg or .png file, or a folder; `-` is standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format to write [default: by OUT's extension, or else ron]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Draw the solution, in text, SVG or PNG
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let target = &args.target;
    let is_folder = !is_standard_stream(target)
        && (target.is_dir()
            || target.extension().is_none()
            || target.to_string_lossy().ends_with(['/', '\\']));
    let by_name = if is_folder || is_standard_stream(target) {
        Some(Format::Ron)
    } else {
        Format::of(target)
    };
    let format = args.to.or(by_name).ok_or_else(|| {
        Failure::usage(
            "OUT is a .ron, .in, .code, .txt, .svg or .png file, a folder, or -; or say --to",
        )
    })?;
    format.check_shows_solution(args.solution)?;

    let levels = read(&args.source)?;
    let render = |given: &Given| {
        let solve = || given.level().puzzle()?.solve(Method::Shortest);
        let solution =
            if args.solution { solve().map_err(|flaw| given.refuse(&flaw))? } else { Vec::new() };
        match (given, format) {
            (Given::File(document), Format::Ron) => Ok(document.source.text.clone().into()),
            _ => format.render(given.level(), &solution),
        }
    };
    let mut rendered: Vec<Vec<u8>> = levels.par_iter().map(render).collect::<Result<_, _>>()?;
    let ending = format.list_ending().unwrap_or_default().as_bytes();
    if is_folder {
        let path =
            |index| target.join(padded(index + 1, levels.len())).with_extension(format.extension());
        (0..levels.len()).try_for_each(|index| args.overwrite.check(&path(index)))?;
        let write = |(index, bytes): (usize, &Vec<u8>)| {
            args.overwrite.write(&path(index), &[bytes, ending].concat())
        };
        return rendered.par_iter().enumerate().try_for_each(write);
    }
    if levels.len() > 1 && format.list_ending().is_none() {
        let count = levels.len();
        return Err(Failure::other(format!(
            "there are {count} levels, and a file holds one; make OUT a folder"
        )));
    }
    rendered.push(ending.into());
    args.overwrite.write(target, &rendered.concat())
}

/// At least one level.
fn read(path: &Path) -> Result<Vec<Given>, Failure> {
    let levels = if let Some(code) = input::share_code(path)? {
        vec![Given::Bare(code.level())]
    } else if path.is_dir() {
        let read =
            |file: Result<PathBuf, Refusal>| Ok(Given::File(Box::new(Document::read(&file?)?)));
        level_files(path).into_iter().map(read).collect::<Result<_, Refusal>>()?
    } else if matches!(Format::of(path), Some(Format::Svg | Format::Png)) {
        return Err(Failure::other(NO_WAY_BACK));
    } else {
        let (stream, origin) = input::stream(path)?;
        read_text(Source::from_reader(stream, origin)?, Format::of(path))?
    };
    if levels.is_empty() { Err(Refusal::no_levels(path).into()) } else { Ok(levels) }
}

/// Contest files begin with a number and lists of codes with a code. Anything else should be RON.
fn read_text(source: Source, named: Option<Format>) -> Result<Vec<Given>, Refusal> {
    let refuse = |problem| Refusal::new(&source.origin, [problem]);
    let first_word = source
        .text
        .split_whitespace()
        .next()
        .filter(|_| named != Some(Format::Ron))
        .unwrap_or_default();
    if first_word.parse::<u32>().is_ok() {
        let level = |(number, board): (usize, Result<crate::rink::Board, Problem>)| {
            let layout = board.map_err(refuse)?.layout();
            Ok(Given::Bare(Level::new(Kind::Curling, format!("Board {number}"), layout)))
        };
        (1..).zip(contest::Reader::new(source.text.as_bytes())).map(level).collect()
    } else if first_word.parse::<Code>() != Err(BadCode::NotACode) {
        let level = |(line, text): (usize, &str)| {
            let place = Some(Place { line, column: 1, excerpt: None });
            let code: Code =
                text.parse().map_err(|bad| refuse(Problem { place, ..Problem::new(bad) }))?;
            Ok(Given::Bare(code.level()))
        };
        let lines = (1..).zip(source.text.lines());
        lines
            .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)))
            .map(level)
            .collect()
    } else if named == Some(Format::Txt) && !source.text.contains('[') {
        Err(refuse(Problem::new(NO_WAY_BACK)))
    } else {
        Ok(vec![Given::File(Box::new(source.parse()?))])
    }
}
