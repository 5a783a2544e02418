//! The commands that open a window. What they are given is checked first, on the terminal.

use super::{Failure, input};
use crate::{
    level::{Code, Draft, Kind, Pack, PackEntry},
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
        Some(code) => match code.recipe() {
            Some(recipe) => return maze(recipe),
            None => shared(&code)?,
        },
        None => on_disk(what)?,
    };
    open(Opening::Pack(pack))
}

fn shared(code: &Code) -> Result<Pack, Failure> {
    let level = code.level().prove().map_err(Failure::other)?;
    Ok(Pack { name: "Share code".into(), entries: vec![level.into()] })
}

/// Every level at or under a path. Bad files are left for the game to show, unless all are bad.
fn on_disk(path: &Path) -> Result<Pack, Failure> {
    let mut packs = Pack::all_under(path).into_iter();
    let mut pack = packs.next().ok_or_else(|| input::no_levels(path))?;
    pack.entries.extend(packs.flat_map(|pack| pack.entries));
    match &pack.entries[0] {
        PackEntry { level: Err(refusal), .. }
            if pack.entries.iter().all(|entry| entry.level.is_err()) =>
        {
            Err(refusal.clone().into())
        }
        _ => Ok(pack),
    }
}
