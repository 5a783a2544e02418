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
    save::shelf,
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
    fn format(self) -> Option<Format> {
        if let Self::Format(format) = self { Some(format) } else { None }
    }

    fn exit(self) -> Option<Pos> {
        if let Self::Exit(exit) = self { Some(exit) } else { None }
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        (Format::from_str(text, true).map(Self::Format))
            .or_else(|_| text.parse().map(Self::Exit))
            .map_err(
                |_| "write ron, contest, code, txt, svg, png or pdf, or a maze's exit as ROW,COL",
            )
    }
}

impl Args {
    fn format(&self) -> Result<Format, Failure> {
        let chosen = self.to.iter().rev().find_map(|to| to.format());
        let is_folder = names_folder(&self.target);
        let is_nameless = is_folder || is_standard_stream(&self.target);
        let by_name = if is_nameless { Some(Format::Ron) } else { Format::of(&self.target) };
        let format = chosen.or(by_name).ok_or_else(|| {
            Failure::usage(
                "OUT is a .ron, .in, .code, .txt, .svg, .png or .pdf file, a folder, or -; or say --to",
            )
        })?;
        format.check_shows_solution(self.solution)?;
        self.sheet.check(format)?;
        if format == Format::Pdf && is_folder {
            return Err(Failure::usage("a worksheet is one file, so OUT cannot be a folder"));
        }
        Ok(format)
    }
}

pub fn run(mut args: Args) -> Result<(), Failure> {
    args.source = shelf::root_of(&args.source);
    let (format, is_folder) = (args.format()?, names_folder(&args.target));
    if !is_folder {
        args.overwrite.check(&args.target)?;
    }
    let exit = args.to.iter().rev().find_map(|to| to.exit());
    let options = Options { reading: args.reading, to: exit };
    let read @ (title, levels) = &options.read(&args.source, args.pick)?;
    let is_many = levels.len() > 1 || args.source.is_dir() && args.pick.number.is_none();
    let pack = || gather::bundle(&args.source, read);
    match format {
        Format::Pdf => write_sheet(&args, levels, pack(), title.is_some() || is_many),
        Format::Ron if title.is_some() || is_many && !is_folder => {
            write_pack(&args, format, levels, &pack())
        }
        Format::Code if title.is_some() && !is_folder => write_pack(&args, format, levels, &pack()),
        _ if is_folder => write_each(&args, format, levels),
        _ => write_list(&args, format, levels),
    }
}

fn write_sheet(args: &Args, levels: &[Given], pack: Bundle, is_pack: bool) -> Result<(), Failure> {
    if let [given] = levels {
        given.level().solve().map_err(|flaw| given.refuse(&flaw))?;
    }
    let name = if is_pack { &pack.title.name } else { "" };
    args.overwrite.write(&args.target, &args.sheet.of_levels(name, pack.levels, args.solution)?)
}

fn write_pack(args: &Args, format: Format, levels: &[Given], pack: &Bundle) -> Result<(), Failure> {
    check_is_one_pack(args, levels)?;
    let text = match format {
        Format::Code => pack.code().map_err(Failure::other)? + "\n",
        _ if names_folder(&args.target) => return write_folder(args, pack.files()),
        _ => pack.to_ron(),
    };
    args.overwrite.write(&args.target, text.as_bytes())
}

/// A numbered file for each level.
fn write_each(args: &Args, format: Format, levels: &[Given]) -> Result<(), Failure> {
    let ending = format.list_ending().unwrap_or_default().as_bytes();
    let file = |(number, bytes): (usize, Vec<u8>)| {
        let name = format!("{}.{}", padded(number, levels.len()), format.extension());
        (name, [&bytes, ending].concat())
    };
    write_folder(args, (1..).zip(render(args, format, levels)?).map(file))
}

/// One file for all of them.
fn write_list(args: &Args, format: Format, levels: &[Given]) -> Result<(), Failure> {
    let count = levels.len();
    if count > 1 && format.list_ending().is_none() {
        return Err(Failure::other(format!(
            "there are {count} levels, and a file holds one; make OUT a folder, or add --level N"
        )));
    }
    let mut parts = render(args, format, levels)?;
    parts.extend(format.list_ending().map(Vec::from));
    args.overwrite.write(&args.target, &parts.concat())
}

fn render(args: &Args, format: Format, levels: &[Given]) -> Result<Vec<Vec<u8>>, Failure> {
    let render = |given: &Given| {
        let solution = match args.solution.then(|| given.level().solve()).transpose() {
            Ok(solution) => Some(solution.unwrap_or_default()),
            Err(flaw) if levels.len() == 1 => return Err(Failure::from(given.refuse(&flaw))),
            // One board that cannot be won does not hold up the rest. Its picture says so.
            Err(_) => None,
        };
        Ok(match (given, format) {
            (Given::Ron(document), Format::Ron) if is_standard_stream(&args.target) => {
                document.printable_text().into()
            }
            (Given::Ron(document), Format::Ron) => document.source.text.clone().into(),
            (_, Format::Code) if let Some(code) = given.code() => format!("{code}\n").into(),
            _ => format.render(given.level(), solution.as_deref())?,
        })
    };
    levels.par_iter().map(render).collect()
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

/// Writes nothing if any name is taken.
fn write_folder(
    args: &Args,
    files: impl Iterator<Item = (String, impl AsRef<[u8]> + Sync)>,
) -> Result<(), Failure> {
    let files: Vec<_> = files.map(|(name, bytes)| (args.target.join(name), bytes)).collect();
    files.iter().try_for_each(|(path, _)| args.overwrite.check(path))?;
    files.par_iter().try_for_each(|(path, bytes)| args.overwrite.write(path, bytes.as_ref()))
}
