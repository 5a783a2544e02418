//! The commands that open a window. What they are given is checked first, on the terminal.

use super::{
    Failure,
    gather::{self, Options, Pick},
    input::is_standard_stream,
};
use curling::{
    attempt::{Novelty, Subject},
    level::{Draft, Given, Kind, Pack, PackEntry},
    maze::Recipe,
    save::{Origin, drafts, shelf},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

#[cfg(feature = "gui")]
use curling::game::Opening;

/// Stands in for the game's own, in a build that has no window.
#[cfg(not(feature = "gui"))]
#[expect(dead_code)]
enum Opening {
    Menu,
    Pack(PathBuf, Pack),
    Game(Subject, Origin, Novelty),
    Editor(Box<Draft>),
}

#[cfg(feature = "gui")]
fn open(opening: Opening) -> Result<(), Failure> {
    curling::game::run(opening).map_err(Failure::other)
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

#[derive(clap::Args)]
pub struct EditArgs {
    /// A level in any form, or the name for a new one
    #[arg(value_name = "FILE|CODE")]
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
    let draft = match file {
        None => Draft::blank(Kind::Curling),
        Some(path) if is_new(&path) => drafts::open(&path)?,
        Some(path) => match &gather::only(options.read(&path, pick)?)? {
            given if let Some(file) = own_file(given, &path) => drafts::open(file)?,
            // It belongs to no file, so that saving cannot put RON in place of another form.
            given => Draft::try_new(given.level().clone()).map_err(|flaw| given.refuse(&flaw))?,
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
    if what.is_dir() && pick.number.is_none() {
        return play_files(&what);
    }
    match &options.read(&what, pick)?[..] {
        [given] if let Some(file) = own_file(given, &what) => play_files(file),
        [given] => {
            let subject =
                given.code().map_or_else(|| Subject::proved(given.level()), Subject::of_code);
            let subject = subject.map_err(|flaw| given.refuse(&flaw))?;
            open(Opening::Game(subject, Origin::Shared, Novelty::Known))
        }
        several => {
            let entry =
                |given: &Given| PackEntry { path: None, level: given.prove().map(Arc::new) };
            let name = if what.exists() { what.with_extension("") } else { "Shared".into() };
            play_pack(&what, Pack::new(&name, several.iter().map(entry).collect()))
        }
    }
}

fn play_files(root: &Path) -> Result<(), Failure> {
    play_pack(root, shelf::pack(root, shelf::entries(root)))
}

fn play_pack(root: &Path, pack: Pack) -> Result<(), Failure> {
    // Bad levels are left for the game to show, unless there are no others.
    match &pack.entries[0].level {
        Err(refusal) if pack.levels().next().is_none() => Err(refusal.clone().into()),
        _ => open(Opening::Pack(root.into(), pack)),
    }
}
