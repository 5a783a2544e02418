//! The window: everything that knows Bevy.
//!
//! A frame flows one way, through the sets of [`Step`]. Devices give an `Action`, the rules decide
//! at once, and everything that is seen or heard follows from what they decided.

// A system's parameters are its documentation, and Bevy's are long by nature.
#![expect(clippy::type_complexity)]

mod action;
mod audio;
mod curling;
mod editor;
mod following;
mod frame_log;
mod input;
mod jobs;
mod launch;
mod library;
mod maze;
mod menus;
mod playing;
mod redraw;
mod saves;
mod screen;
mod sharing;
mod stage;
#[cfg(test)]
mod tests;
mod ui;

pub use launch::run;

use crate::{
    level::{Draft, Pack},
    maze::Recipe,
};
use bevy::prelude::*;

/// What the window opens on.
pub enum Opening {
    Menu,
    Pack(Pack),
    Maze(Recipe),
    Editor(Box<Draft>),
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Take in finished background work, and set up what has just been opened.
    Prepare,
    /// Turn keys, buttons and pointers into actions.
    Input,
    /// Hold back an action that would lose unsaved work.
    Guard,
    /// Apply actions.
    Rules,
    /// Move things toward what the rules decided.
    Animate,
    /// Bring panels, sound and saved files up to date.
    Show,
    /// Give what was just spawned its art, colours and focus.
    Finish,
}

fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(Update, (Prepare, Input, Guard, Rules, Animate, Show, Finish).chain());
    app.add_plugins((redraw::plugin, screen::plugin, input::plugin, ui::plugin, stage::plugin));
    app.add_plugins((
        saves::plugin,
        audio::plugin,
        library::plugin,
        playing::plugin,
        sharing::plugin,
    ));
    app.add_plugins((
        following::plugin,
        menus::plugin,
        curling::plugin,
        maze::plugin,
        editor::plugin,
    ));
}

/// The system that acts on an [`Opening`].
fn open(In(opening): In<Opening>, mut opener: playing::Opener, mut commands: Commands) {
    // A window that opens on a game asks no questions.
    let may_ask = matches!(opening, Opening::Menu | Opening::Editor(_));
    match opening {
        Opening::Menu => {}
        Opening::Pack(pack) => opener.play_pack(pack),
        Opening::Maze(recipe) => opener.play_maze(recipe),
        Opening::Editor(draft) => commands.run_system_cached_with(editor::open, *draft),
    }
    if may_ask {
        commands.run_system_cached(editor::offer_rescued_work);
    }
}
