//! The commands that open a window. What they are given is checked first, on the terminal.

use super::{Failure, input};
use crate::{
    level::{Draft, Kind, Pack},
    maze::Recipe,
};
use std::path::Path;

#[cfg(feature = "gui")]
use crate::game::Opening;

/// Stands in for the game's own, in a build that has no window.
#[cfg(not(feature = "gui"))]
#[expect(dead_code)]
enum Opening {
    Menu,
    Pack(Pack),
    Maze(Recipe),
    Editor(Box<Draft>),
}

#[cfg(feature = "gui")]
fn open(opening: Opening) -> Result<(), Failure> {
    crate::game::run(opening).map_err(Failure::other)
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

pub fn maze(recipe: Recipe) -> Result<(), Failure> {
    open(Opening::Maze(recipe))
}

pub fn edit(file: Option<&Path>) -> Result<(), Failure> {
    let draft = file.map_or(Ok(Draft::blank(Kind::Curling)), Draft::open)?;
    open(Opening::Editor(Box::new(draft)))
}

pub fn play(what: &Path) -> Result<(), Failure> {
    let pack = match input::share_code(what)? {
        Some(code) if let Some(recipe) = code.recipe() => return maze(recipe),
        Some(code) => Pack::shared(&code).map_err(Failure::other)?,
        None => Pack::at(what),
    };
    // Bad files are left for the game to show, unless there are no others.
    match &pack.entries[0].level {
        Err(refusal) if pack.entries.iter().all(|entry| entry.level.is_err()) => {
            Err(refusal.clone().into())
        }
        _ => open(Opening::Pack(pack)),
    }
}
