//! The commands that open a window. What they are given is checked first, on the terminal.

use super::{Failure, input};
use curling::{
    attempt::{Novelty, Subject},
    level::{Draft, Kind, Pack},
    maze::Recipe,
    save::{Origin, drafts, shelf},
};
use std::path::Path;

#[cfg(feature = "gui")]
use curling::game::Opening;

/// Stands in for the game's own, in a build that has no window.
#[cfg(not(feature = "gui"))]
#[expect(dead_code)]
enum Opening {
    Menu,
    Pack(std::path::PathBuf, Pack),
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

pub fn edit(file: Option<&Path>) -> Result<(), Failure> {
    let draft = file.map_or(Ok(Draft::blank(Kind::Curling)), drafts::open)?;
    open(Opening::Editor(Box::new(draft)))
}

pub fn play(what: &Path) -> Result<(), Failure> {
    if let Some(code) = input::share_code(what)? {
        let subject = Subject::of_code(&code).map_err(Failure::other)?;
        return open(Opening::Game(subject, Origin::Shared, Novelty::Known));
    }
    let pack: Pack = shelf::pack(what, shelf::entries(what));
    // Bad files are left for the game to show, unless there are no others.
    match &pack.entries[0].level {
        Err(refusal) if pack.levels().next().is_none() => Err(refusal.clone().into()),
        _ => open(Opening::Pack(what.into(), pack)),
    }
}
