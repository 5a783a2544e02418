//! `curling check`: proves levels, and criticises them.

mod report;

use super::{
    Failure,
    gather::{self, Options},
    input::is_standard_stream,
    output::progress_bar,
};
use curling::{
    grid::Layout,
    level::{Kind, Refusal, built_in_sources, level_files},
    save::{self, Stamp, shelf},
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
  curling check levels --json")]
pub struct Args {
    /// Folders, files of any form, and share codes [default: the built-in levels]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print everything as one JSON object
    #[arg(long)]
    json: bool,
    /// Check again each time that a file is saved, until interrupted
    #[arg(long, requires = "paths")]
    watch: bool,
    #[command(flatten)]
    options: Options,
}

type Files = Vec<Result<PathBuf, Refusal>>;

pub fn run(args: Args) -> Result<(), Failure> {
    if args.paths.is_empty() {
        let sources = built_in_sources().into_iter().flat_map(|(_, sources)| sources);
        let levels = sources.flat_map(|source| source.gather(Kind::Curling));
        return print(levels.map(Report::of).collect(), args.json);
    }
    if !args.watch {
        return print(examine(files(&args.paths), args.options), args.json);
    }
    for () in shelf::changes(|| Some(stamps(&files(&args.paths)))) {
        match print(examine(files(&args.paths), args.options), args.json) {
            Ok(()) | Err(Failure::Reported) => {
                writeln!(io::stderr(), "Watching for changes. Ctrl+C stops.\n")?
            }
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

/// Each file once, however often it is named.
fn files(paths: &[PathBuf]) -> Files {
    let under = |path: &PathBuf| match level_files(path).collect::<Files>() {
        _ if is_standard_stream(path) || gather::code_text(path).is_some() => {
            vec![Ok(path.clone())]
        }
        files if files.is_empty() => vec![Err(Refusal::no_levels(path))],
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
        let levels = file.map_or_else(|refusal| vec![Err(refusal)], |path| options.each(&path));
        levels
            .into_par_iter()
            .map(|given| Report::of(given.and_then(|it| it.between(options.ends()))))
    };
    let reports = files.into_par_iter().progress_with(bar.clone()).flat_map(examine).collect();
    bar.finish_and_clear();
    reports
}

/// Notes each level that repeats an earlier one of its pack, turned or mirrored.
fn find_twins(reports: &mut [Report]) {
    let mut first = HashMap::<(Option<PathBuf>, Kind, Layout), String>::new();
    for report in reports {
        if let Some((kind, shape)) = report.shape.take() {
            let pack = Path::new(&report.file).parent().map(PathBuf::from);
            let original = first.entry((pack, kind, shape)).or_insert_with(|| report.file.clone());
            if *original != report.file {
                report.mark_copy_of(original);
            }
        }
    }
}

fn print(mut reports: Vec<Report>, json: bool) -> Result<(), Failure> {
    find_twins(&mut reports);
    let printed = if json { report::print_json(&reports) } else { report::print_lines(&reports) };
    // A failure outranks a closed pipe, so that `check | head` still fails in a script.
    if reports.iter().all(|report| report.ok) { Ok(printed?) } else { Err(Failure::Reported) }
}
