//! The command line. Each command is a file with an `Args` and a `run`.

mod check;
mod choices;
mod convert;
mod daily;
mod gather;
mod generate;
mod input;
mod judge;
mod maze;
mod output;
mod sheet;
mod solve;
mod window;

use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use curling::{
    level::Refusal,
    words::{Language, printable},
};
use std::{
    io::{self, Write},
    process::ExitCode,
    sync::OnceLock,
};

/// A sliding-stone puzzle, with random mazes, an editor and a solver.
///
/// With no command, opens the menu.
#[derive(Parser)]
#[command(name = "curling", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of the window and of worksheets
    #[arg(long, global = true, value_name = "CODE", ignore_case = true, value_parser = languages())]
    lang: Option<Language>,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code)).map(Language::from)
}

/// What `--lang` gave, which holds for every command.
static LANGUAGE: OnceLock<Language> = OnceLock::new();

fn language() -> Option<Language> {
    LANGUAGE.get().copied()
}

const EXAMPLES: &str = "\
Examples:
  curling play my-level.ron                 Play a level, and follow it as you save
  curling maze --rows 31 --cols 41          Run a maze against the clock
  curling check my-pack                     Prove that every level can be finished
  curling solve my-level.ron                Draw a level with its solution
  curling generate --par 6 --out my-pack    Write a good level
  curling convert my-level.ron level.png    Make a picture";

#[derive(Subcommand)]
enum Command {
    /// Play a level, a pack or a share code
    Play(window::PlayArgs),
    /// Open the level editor
    Edit(window::EditArgs),
    /// Play a random maze, or write it to a file
    Maze(maze::Args),
    /// Prove that levels can be finished, and say how good they are
    Check(check::Args),
    /// Draw a level with its solution
    Solve(solve::Args),
    /// Print par, or -1, for each board in the contest's format
    Judge(judge::Args),
    /// Write new good levels
    Generate(generate::Args),
    /// Print the share code of a date's daily level
    Daily(daily::Args),
    /// Convert between RON, the contest's format, share codes, text, SVG, PNG and PDF
    Convert(convert::Args),
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Why a command ends with a status other than 0.
enum Failure {
    /// The command line is wrong in a way that its parser cannot see.
    Usage(String),
    File(Refusal),
    Other(String),
    /// The command has said what is wrong already.
    Reported,
    /// Standard output could not be written to.
    Output(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::File(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    fn other(cause: impl ToString) -> Self {
        Self::Other(cause.to_string())
    }

    /// Tells the user, and gives the exit status.
    fn report(self) -> ExitCode {
        let (message, status) = match self {
            // Whoever closed the pipe has read all that they want.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported => return ExitCode::FAILURE,
            Self::Output(error) => (format!("error: cannot write the output: {error}"), 1),
            Self::Usage(cause) => (format!("error: {}", printable(&cause)), 2),
            Self::Other(cause) => (format!("error: {}", printable(&cause)), 1),
            Self::File(refusal) => (refusal.report(), 1),
        };
        let _ = writeln!(anstream::stderr(), "{message}");
        ExitCode::from(status)
    }
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli { command, lang } = Cli::parse();
    lang.inspect(|language| _ = LANGUAGE.set(*language));
    let outcome = match command {
        None => window::menu(),
        Some(Command::Play(args)) => window::play(args),
        Some(Command::Edit(args)) => window::edit(args),
        Some(Command::Maze(args)) => maze::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Daily(args)) => daily::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "curling", &mut script);
            io::stdout().write_all(&script).map_err(Failure::from)
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
