//! `curling check`: proves levels, and criticises them.

mod report;

use super::{
    Failure,
    gather::{self, Options},
    input::is_standard_stream,
    output::progress_bar,
};
use curling::{
    level::{Refusal, Review, built_in_levels, is_level_file, level_files},
    save::{self, Stamp, shelf, storage},
    words::{counted, printable},
};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use report::Report;
use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling check my-pack --watch
  curling check levels --json --strict")]
pub struct Args {
    /// Folders, files of any form, and share codes [default: the built-in levels]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print everything as one JSON object
    #[arg(long)]
    json: bool,
    /// Fail on advice too
    #[arg(long)]
    strict: bool,
    /// Check again each time that a file is saved, until interrupted
    #[arg(long, requires = "paths")]
    watch: bool,
    #[command(flatten)]
    options: Options,
}

type Files = Vec<Result<PathBuf, Refusal>>;

pub fn run(args: Args) -> Result<(), Failure> {
    if args.paths.is_empty() {
        let levels = built_in_levels().flat_map(|pack| pack.levels);
        return print(levels.map(Report::of).collect(), &args);
    }
    args.paths.iter().for_each(|path| point_out_misnamed(path));
    if !args.watch {
        return print(examine(files(&args.paths), args.options), &args);
    }
    for () in storage::changes(|| Some(stamps(&files(&args.paths)))) {
        match print(examine(files(&args.paths), args.options), &args) {
            Ok(()) | Err(Failure::Reported) => {
                writeln!(io::stderr(), "Watching for changes. Ctrl+C stops.\n")?
            }
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

/// Notepad adds `.txt` to a name, and Explorer then hides it.
fn point_out_misnamed(folder: &Path) {
    for file in storage::list(folder) {
        if file.extension() == Some("txt".as_ref()) && is_level_file(&file.with_extension("")) {
            let file = printable(&file.display().to_string());
            let _ = writeln!(
                io::stderr(),
                "note: {file} is no part of the pack, as its name does not end in .ron"
            );
        }
    }
}

/// Each file once, however often it is named.
fn files(paths: &[PathBuf]) -> Files {
    let is_title =
        |file: &Result<PathBuf, _>| file.as_ref().is_ok_and(|it| shelf::root_of(it) != *it);
    let under = |path: &PathBuf| match level_files(&shelf::root_of(path)).collect::<Files>() {
        _ if is_standard_stream(path) || gather::code_text(path).is_some() => {
            vec![Ok(path.clone())]
        }
        files if files.iter().all(|file| file.as_ref() != Ok(path) && is_title(file)) => {
            vec![Err(Refusal::no_levels(path))]
        }
        files => files,
    };
    let mut seen = HashSet::new();
    let is_new = |file: &Result<PathBuf, _>| {
        file.as_ref().map_or(true, |path| seen.insert(std::path::absolute(path).ok()))
    };
    paths.iter().flat_map(under).filter(is_new).collect()
}

fn stamps(files: &Files) -> Vec<Option<(PathBuf, Option<Stamp>)>> {
    files
        .iter()
        .map(|file| file.as_ref().ok().map(|path| (path.clone(), save::stamp(path))))
        .collect()
}

fn examine(files: Files, options: Options) -> Vec<Report> {
    let bar = progress_bar(files.len(), "Checking");
    let examine = |file: Result<PathBuf, Refusal>| {
        let levels =
            file.map_or_else(|refusal| vec![Err(refusal)], |path| options.each(&path).levels);
        levels
            .into_par_iter()
            .map(|given| Report::of(given.and_then(|it| it.between(options.ends()))))
    };
    let reports = files.into_par_iter().progress_with(bar.clone()).flat_map(examine).collect();
    bar.finish_and_clear();
    reports
}

/// Holds each level against the earlier ones of its pack, which is its file or else its folder.
fn review(reports: &mut [Report]) {
    let mut packs = HashMap::<Option<PathBuf>, Review>::new();
    for index in 0..reports.len() {
        let Some(profile) = reports[index].profile.take() else { continue };
        let file = reports[index].file.as_str();
        let pack = match file.rsplit_once('#').filter(|(_, part)| part.parse::<usize>().is_ok()) {
            Some((whole, _)) => Some(whole.into()),
            None => Path::new(file).parent().map(PathBuf::from),
        };
        for remark in packs.entry(pack).or_default().add(index, profile) {
            let other = reports[remark.earlier].file.clone();
            reports[index].relate(remark.relation, other);
        }
    }
}

fn print(mut reports: Vec<Report>, args: &Args) -> Result<(), Failure> {
    review(&mut reports);
    let print = if args.json { report::print_json } else { report::print_lines };
    let printed = print(&reports);
    let advised = reports.iter().filter(|report| args.strict && !report.advice.is_empty()).count();
    if advised > 0 {
        let levels = counted(advised, "level");
        let _ =
            writeln!(io::stderr(), "error: there is advice for {levels}, and --strict allows none");
    }
    // A failure outranks a closed pipe, so that `check | head` still fails in a script.
    let passes = advised == 0 && reports.iter().all(|report| report.ok);
    if passes { Ok(printed?) } else { Err(Failure::Reported) }
}
