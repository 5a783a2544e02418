//! `curling convert`: levels from any format into any other.

use super::{
    Failure,
    gather::{self, Options, Pick, Reading},
    input::is_standard_stream,
    output::{Format, Overwrite, names_folder},
    sheet,
};
use clap::ValueEnum;
use curling::{
    grid::Pos,
    level::{Bundle, Given, padded},
    maze::Method,
    words::printable,
};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling convert boards.in my-pack              A level for each board of a contest file
  curling convert my-pack boards.in              And back
  curling convert my-pack pack.ron               A whole pack as one file
  curling convert my-level.ron - --to code       Print a share code
  curling convert CODE my-level.ron              And back
  curling convert my-level.ron a.png --solution  A picture, with the solution
  curling convert my-pack sheet.pdf --solution   A worksheet, with pages of answers")]
pub struct Args {
    /// A level, a folder of levels, a share code, or a file of boards, codes or bare rows; `-` is
    /// standard input
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// A .ron, .in, .code, .txt, .svg, .png or .pdf file, or a folder; `-` is standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format to write: ron, contest, code, txt, svg, png or pdf [default: by OUT's extension, or
    /// else ron]. Or a maze's exit. Give it twice for both
    #[arg(long, value_name = "FORMAT|R,C", value_parser = To::parse)]
    to: Vec<To>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    pick: Pick,
    /// Draw the solution, in text, SVG or PNG, or on pages of answers in a PDF
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    sheet: sheet::Options,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy)]
enum To {
    Format(Format),
    Exit(Pos),
}

impl To {
    fn parse(text: &str) -> Result<Self, &'static str> {
        (Format::from_str(text, true).map(Self::Format))
            .or_else(|_| text.parse().map(Self::Exit))
            .map_err(
                |_| "write ron, contest, code, txt, svg, png or pdf, or a maze's exit as ROW,COL",
            )
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (mut format, mut options) = (None, Options { reading: args.reading, to: None });
    for &to in &args.to {
        match to {
            To::Format(chosen) => format = Some(chosen),
            To::Exit(exit) => options.to = Some(exit),
        }
    }
    let target = &args.target;
    let is_folder = names_folder(target);
    let by_name = if is_folder || is_standard_stream(target) {
        Some(Format::Ron)
    } else {
        Format::of(target)
    };
    let format = format.or(by_name).ok_or_else(|| {
        Failure::usage(
            "OUT is a .ron, .in, .code, .txt, .svg, .png or .pdf file, a folder, or -; or say --to",
        )
    })?;
    format.check_shows_solution(args.solution)?;
    args.sheet.check(format)?;
    if format == Format::Pdf && is_folder {
        return Err(Failure::usage("a worksheet is one file, so OUT cannot be a folder"));
    }

    let read @ (title, levels) = &options.read(&args.source, args.pick)?;
    let is_many = levels.len() > 1 || args.source.is_dir() && args.pick.number.is_none();
    if format == Format::Pdf {
        if let [given] = &levels[..] {
            let solve = || given.level().puzzle()?.solve(Method::Shortest);
            solve().map_err(|flaw| given.refuse(&flaw))?;
        }
        args.overwrite.check(target)?;
        let pack = gather::bundle(&args.source, read);
        let name = if title.is_some() || is_many { &pack.title.name } else { "" };
        let sheet = args.sheet.of_levels(name, pack.levels, args.solution)?;
        return args.overwrite.write(target, &sheet);
    }
    if match format {
        Format::Ron => title.is_some() || is_many && !is_folder,
        Format::Code => title.is_some() && !is_folder,
        _ => false,
    } {
        check_is_one_pack(&args, levels)?;
        let pack = gather::bundle(&args.source, read);
        return match format {
            Format::Ron if is_folder => write_folder(&args, &pack),
            Format::Ron => args.overwrite.write(target, pack.to_ron().as_bytes()),
            _ => {
                let code = pack.code().map_err(Failure::other)?;
                args.overwrite.write(target, format!("{code}\n").as_bytes())
            }
        };
    }
    let render = |given: &Given| {
        let solve = || given.level().puzzle()?.solve(Method::Shortest);
        let solution = match args.solution.then(solve).transpose() {
            Ok(solution) => Some(solution.unwrap_or_default()),
            Err(flaw) if levels.len() == 1 => return Err(Failure::from(given.refuse(&flaw))),
            // One board that cannot be won does not hold up the rest. Its picture says so.
            Err(_) => None,
        };
        Ok(match (given, format) {
            (Given::Ron(document), Format::Ron) if is_standard_stream(target) => {
                document.printable_text().into()
            }
            (Given::Ron(document), Format::Ron) => document.source.text.clone().into(),
            (_, Format::Code) if let Some(code) = given.code() => format!("{code}\n").into(),
            _ => format.render(given.level(), solution.as_deref())?,
        })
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
            "there are {count} levels, and a file holds one; make OUT a folder, or add --level N"
        )));
    }
    rendered.push(ending.into());
    args.overwrite.write(target, &rendered.concat())
}

/// Packs within a folder would lose their titles.
fn check_is_one_pack(args: &Args, levels: &[Given]) -> Result<(), Failure> {
    let is_deeper = |given: &&Given| {
        matches!(given, Given::Packed { .. })
            || Path::new(given.origin()).parent() != Some(&args.source)
    };
    match levels.iter().find(is_deeper).filter(|_| args.source.is_dir()) {
        Some(given) => Err(Failure::other(format!(
            "{} belongs to another pack; convert one pack at a time",
            printable(given.origin())
        ))),
        None => Ok(()),
    }
}

fn write_folder(args: &Args, pack: &Bundle) -> Result<(), Failure> {
    let files: Vec<_> = pack.files().map(|(name, text)| (args.target.join(name), text)).collect();
    files.iter().try_for_each(|(path, _)| args.overwrite.check(path))?;
    files.par_iter().try_for_each(|(path, text)| args.overwrite.write(path, text.as_bytes()))
}
