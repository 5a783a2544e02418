//! The commands that open a window. What they are given is checked first, on the terminal.

use super::{
    Failure,
    gather::{self, Options, Pick},
    input::is_standard_stream,
};
use curling::{
    attempt::{Novelty, Subject},
    level::{Draft, Given, Kind, Level},
    maze::Recipe,
    save::{Origin, drafts, shelf},
};
use std::path::{Path, PathBuf};

#[cfg(feature = "gui")]
use curling::game::Opening;
#[cfg(not(feature = "gui"))]
use curling::level::{Bundle, Pack};

/// Stands in for the game's own, in a build that has no window.
#[cfg(not(feature = "gui"))]
#[expect(dead_code)]
enum Opening {
    Menu,
    Pack(PathBuf, Pack),
    Game(Subject, Origin, Novelty),
    Editor(Box<Draft>),
    Received(Bundle),
    PackEditor(PathBuf),
    Unpacked(Bundle),
}

#[cfg(feature = "gui")]
fn open(opening: Opening) -> Result<(), Failure> {
    curling::game::run(opening, super::language()).map_err(Failure::other)
}

#[cfg(not(feature = "gui"))]
fn open(_: Opening) -> Result<(), Failure> {
    Err(Failure::other(
        "this build has no window; install Curling with its default features to play",
    ))
}

pub fn menu() -> Result<(), Failure> {
    open(Opening::Menu)
}

pub fn maze(recipe: Recipe, novelty: Novelty) -> Result<(), Failure> {
    open(Opening::Game(Subject::Maze(recipe), Origin::RandomMaze, novelty))
}

pub fn level(level: &Level) -> Result<(), Failure> {
    let subject = Subject::proved(level).map_err(Failure::other)?;
    open(Opening::Game(subject, Origin::Shared, Novelty::Known))
}

#[derive(clap::Args)]
pub struct EditArgs {
    /// A level or a pack in any form, or the name for a new level. A new pack's ends in `/`
    #[arg(value_name = "FILE|FOLDER|CODE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    pick: Pick,
}

pub fn edit(EditArgs { file, options, pick }: EditArgs) -> Result<(), Failure> {
    let is_new = |path: &Path| {
        !path.exists() && !is_standard_stream(path) && gather::code_text(path).is_none()
    };
    let is_pack = |path: &Path| {
        path.is_dir() || is_new(path) && path.to_string_lossy().ends_with(['/', '\\'])
    };
    let draft = match file.map(|path| shelf::root_of(&path)) {
        None => Draft::blank(Kind::Curling),
        Some(path) if is_pack(&path) && pick.number.is_none() => {
            return open(Opening::PackEditor(path));
        }
        Some(path) if is_new(&path) => drafts::open(&path)?,
        Some(path) => match &options.read(&path, pick)? {
            (None, levels) if let [given] = &levels[..] => match own_file(given, &path) {
                Some(file) => drafts::open(file)?,
                // It belongs to no file, so that saving cannot put RON in place of another form.
                None => {
                    Draft::try_new(given.level().clone()).map_err(|flaw| given.refuse(&flaw))?
                }
            },
            several => return open(Opening::Unpacked(gather::bundle(&path, several))),
        },
    };
    open(Opening::Editor(Box::new(draft)))
}

/// The file, at or under `path`, that holds just this level as RON. A pipe cannot be read again.
fn own_file<'a>(given: &'a Given, path: &'a Path) -> Option<&'a Path> {
    let file = if path.is_dir() { Path::new(given.origin()) } else { path };
    (matches!(given, Given::Ron(_)) && file.is_file()).then_some(file)
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(value_name = "FILE|FOLDER|CODE")]
    what: PathBuf,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    pick: Pick,
}

pub fn play(PlayArgs { what, options, pick }: PlayArgs) -> Result<(), Failure> {
    let what = shelf::root_of(&what);
    if what.is_dir() && pick.number.is_none() {
        return play_files(&what);
    }
    let read @ (title, levels) = &options.read(&what, pick)?;
    match &levels[..] {
        [given] if let Some(file) = own_file(given, &what) => play_files(file),
        [given] if title.is_none() => {
            let subject =
                given.code().map_or_else(|| Subject::proved(given.level()), Subject::of_code);
            let subject = subject.map_err(|flaw| given.refuse(&flaw))?;
            open(Opening::Game(subject, Origin::Shared, Novelty::Known))
        }
        _ if what.is_file() && !options.ends().are_chosen() => play_files(&what),
        // Bad levels are left for the game to show, unless there are no others.
        [first, rest @ ..]
            if rest.iter().all(|it| it.prove().is_err())
                && let Err(refusal) = first.prove() =>
        {
            Err(refusal.into())
        }
        _ => open(Opening::Received(gather::bundle(&what, read))),
    }
}

fn play_files(root: &Path) -> Result<(), Failure> {
    let pack = shelf::pack(root, shelf::files(root));
    match &pack.entries[0].level {
        Err(refusal) if pack.levels().next().is_none() => Err(refusal.clone().into()),
        _ => open(Opening::Pack(root.into(), pack)),
    }
}
