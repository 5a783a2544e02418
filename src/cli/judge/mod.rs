//! `curling judge`: par for a stream of boards.

mod compare;

use super::{Failure, input};
use compare::Comparison;
use curling::{
    grid::Moves,
    level::{Problem, Refusal, contest::Reader},
    rink::{self, Board},
};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// Boards that are read before any is solved: enough to share out, and few enough to stay in cache.
const BATCH: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  printf '6 1\\n1 0 2 1 1 3\\n0 0\\n' | curling judge --why
  ./mine < boards.in | curling judge boards.in --compare -")]
pub struct Args {
    /// Boards, each as WIDTH HEIGHT and then its digits; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// After each answer, give the moves, or why it is -1
    #[arg(long)]
    why: bool,
    /// Compare with a file of your own answers, and draw the first board that differs
    #[arg(long, value_name = "ANSWERS", conflicts_with = "why")]
    compare: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Some(answers) = &args.compare else {
        return in_batches(&args.file, if args.why { explain } else { answer });
    };
    if input::is_standard_stream(answers) && input::is_standard_stream(&args.file) {
        return Err(Failure::usage("the boards and the answers cannot both be standard input"));
    }
    let mut comparison = Comparison::with(answers)?;
    in_batches(&args.file, |batch| {
        comparison.take(batch);
        Ok(())
    })?;
    comparison.report()
}

/// Hands over the boards in order, while the next are read.
fn in_batches(
    file: &Path,
    mut answer: impl FnMut(&[Board]) -> io::Result<()> + Send,
) -> Result<(), Failure> {
    let (stream, origin) = input::stream(file)?;
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream);
    let mut reader = Reader::new(text);
    // This thread joins the pool, so that with one core there is no other to hand work to.
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
    let (mut solving, mut reading) = (Vec::new(), Vec::new());
    let mut more = Ok(true);
    while more == Ok(true) {
        // Reading may wait for someone who is waiting for these answers, so they go first.
        let answered;
        (answered, more) = rayon::join(|| answer(&solving), || fill(&mut reader, &mut reading));
        answered?;
        std::mem::swap(&mut solving, &mut reading);
    }
    answer(&solving)?;
    more.map(drop).map_err(|problem| Refusal::new(origin, [problem]).into())
}

/// Reads the next batch. Says whether there may be more after it.
fn fill(reader: &mut Reader<impl Read>, batch: &mut Vec<Board>) -> Result<bool, Problem> {
    batch.clear();
    while let Some(board) = reader.next() {
        batch.push(board?);
        if batch.len() == BATCH || !reader.has_more_at_hand() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn answer(batch: &[Board]) -> io::Result<()> {
    const LINES: [&str; 11] =
        ["-1\n", "1\n", "2\n", "3\n", "4\n", "5\n", "6\n", "7\n", "8\n", "9\n", "10\n"];
    let lines: String = pars(batch).into_iter().map(|par| LINES[par.unwrap_or(0)]).collect();
    io::stdout().write_all(lines.as_bytes())
}

fn pars(batch: &[Board]) -> Vec<Option<usize>> {
    batch.par_iter().with_min_len(8).map(rink::par).collect()
}

fn explain(batch: &[Board]) -> io::Result<()> {
    let lines: String = batch.par_iter().map(|board| why(board) + "\n").collect();
    io::stdout().write_all(lines.as_bytes())
}

/// The answer, and its moves or its reason.
fn why(board: &Board) -> String {
    match rink::prove(board) {
        Ok(moves) => format!("{} {}", moves.len(), Moves(&moves)),
        Err(shortfall) => format!("-1 {shortfall}"),
    }
}
