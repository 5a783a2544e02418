//! Builds the app, for a desktop or for a browser.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod failure;
#[cfg(not(target_family = "wasm"))]
mod frame_log;
#[cfg(not(target_family = "wasm"))]
mod graphics;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(test)]
pub(super) use desktop::desktop_engine;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
#[cfg(target_family = "wasm")]
pub use page::run;

use super::{
    base::{self, Go, Home, Screen, Step},
    curling,
    editor::{self, Reopen, Unpack},
    input, maze, menus, narration,
    platform::{self, Arrival, Job},
    play::{
        self, Browsing, Edit, EditPack, Library, OpenPack, Place, Play, PlayParcel, Resume, Shelved,
    },
    stage, theme, ui,
};
use crate::{
    attempt::{Novelty, Subject},
    level::{Bundle, Draft, Pack, Parcel},
    save::{Folders, Origin},
};
use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    input_focus::{InputDispatchPlugin, pointer_focus::PointerFocusPlugin},
    prelude::*,
    render::{RenderPlugin, settings::RenderCreation},
};
use std::path::PathBuf;

/// What the game opens on.
pub enum Opening {
    Menu,
    /// A pack, and the file or folder that it was read from.
    Pack(PathBuf, Pack),
    Game(Subject, Origin, Novelty),
    Editor(Box<Draft>),
    /// Levels that have no file of their own to be read from again.
    Received(Bundle),
    PackEditor(PathBuf),
    /// The pack editor, on a pack that needs a folder first.
    Unpacked(Bundle),
    /// The part of a link after its `#`.
    Link(String),
    /// Where the page was before it was reloaded, as it was told.
    Reload(String),
}

/// The engine, set up for a game that is still most of the time.
pub(super) fn engine(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        // Closing waits its turn like any other input, and can ask about unsaved work.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(renderer(default()))
        // Keys reach controls through the input queue, in order with everything else.
        .disable::<InputDispatchPlugin>()
        // A click on a board's button must leave the arrow keys with the board.
        .disable::<PointerFocusPlugin>()
        .disable::<PanicHandlerPlugin>()
}

fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    // Otherwise pipelines finish compiling after the last frame of a still screen.
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

/// Adds the game to an app that has the engine.
pub(super) fn assemble(app: &mut App, folders: Folders, opening: Opening) {
    app.insert_resource(Home(folders));
    app.add_plugins((base::plugin, platform::plugin, theme::plugin, input::plugin, ui::plugin));
    app.add_plugins((stage::plugin, play::plugin));
    app.add_plugins((
        curling::plugin,
        maze::plugin,
        editor::plugin,
        menus::plugin,
        narration::plugin,
    ));
    let mut opening = Some(opening);
    app.add_systems(PostStartup, move |world: &mut World| {
        open(opening.take().unwrap_or(Opening::Menu), world);
    });
    app.add_systems(
        PreUpdate,
        fall_back_to_title.after(Step::Jobs).run_if(in_state(Screen::Starting)),
    );
}

fn open(opening: Opening, world: &mut World) {
    match opening {
        Opening::Pack(root, pack) => {
            world.trigger(OpenPack(Shelved::read_from(&root, pack), None));
        }
        Opening::Game(subject, origin, novelty) => {
            world.trigger(Play::new(subject, origin, novelty))
        }
        Opening::Editor(draft) => world.trigger(Edit(Some(*draft))),
        Opening::Received(pack) => world.trigger(PlayParcel(Parcel::Pack(pack))),
        Opening::PackEditor(folder) => world.trigger(EditPack(folder)),
        Opening::Unpacked(pack) => world.trigger(Unpack(pack)),
        Opening::Link(fragment) => world.trigger(Arrival::Link(fragment)),
        Opening::Reload(place) if let Ok(place) = ron::from_str(&place) => return_to(place, world),
        Opening::Menu | Opening::Reload(_) => {}
    }
    world.flush();
}

fn return_to(place: Place, world: &mut World) {
    match place {
        Place::Game(ticket) => world.trigger(Resume(ticket)),
        Place::Editor(files) => world.trigger(Reopen(files)),
        Place::PackEditor(folder) => world.trigger(EditPack(folder)),
        Place::Levels(name) => {
            let campaign = &world.resource::<Library>().campaign;
            let first = campaign.iter().find(|it| it.pack.title.name == name).map(|it| it.at(0));
            world.trigger(Go(if first.is_some() { Screen::Levels } else { Screen::Packs }));
            if let Some(first) = first {
                world.insert_resource(Browsing(first));
            }
        }
        Place::Screen(screen) if screen.shows_a_game() || screen.is_an_editor() => {}
        Place::Screen(screen) => world.trigger(Go(screen)),
    }
}

/// For when nothing else was asked for, or it could not be opened.
fn fall_back_to_title(
    jobs: Query<(), With<Job>>,
    next: Res<NextState<Screen>>,
    mut commands: Commands,
) {
    if jobs.is_empty() && matches!(*next, NextState::Unchanged) {
        commands.trigger(Go(Screen::Title));
    }
}
