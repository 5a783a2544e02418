//! The pack editor. Each change goes to the pack's folder at once, and can be undone.

mod adding;
mod cards;
mod choosing;
mod hud;

pub use choosing::choose_pack;

use super::Editor;
use crate::{
    game::{
        base::{Busy, Go, Home, Notice, Screen},
        platform::Job,
        play::{EditPack, EditorFiles},
        ui::Cancellable,
    },
    level::Bundle as WholePack,
    save::{
        Trouble,
        binder::{Binder, Change, Leaf},
        shelf,
    },
    say,
    words::Phrase,
};
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_observer(read).add_observer(open).add_observer(unpack);
    app.add_observer(open_unpacked).add_observer(make_change);
    app.add_plugins((adding::plugin, cards::plugin, choosing::plugin, hud::plugin));
}

/// The pack that was last opened. It outlasts its screen, so that its changes can still be undone.
#[derive(Resource, Deref)]
pub struct Workshop {
    #[deref]
    binder: Binder,
    /// The level that the buttons act on.
    chosen: usize,
}

impl Workshop {
    /// `None` in an empty pack.
    fn leaf(&self) -> Option<&Leaf> {
        self.leaves().get(self.chosen)
    }

    /// Where a new level goes.
    fn next_place(&self) -> usize {
        self.leaves().len().min(self.chosen + 1)
    }
}

#[derive(Event)]
struct Read(Option<Binder>);

fn read(edit: On<EditPack>, mut commands: Commands) {
    let folder = edit.0.clone();
    let job = Job::new(move |_| Some(Read(Some(Binder::open(&folder)))));
    commands.spawn((job, Busy, Cancellable(say!(opening))));
}

fn open(
    mut read: On<Read>,
    last: Option<ResMut<Workshop>>,
    editor: Option<Res<Editor>>,
    mut files: ResMut<EditorFiles>,
    mut commands: Commands,
) {
    let Some(mut binder) = read.0.take() else { return };
    last.into_iter().for_each(|mut last| binder.take_history(&mut last.binder));
    let was_open = |leaf: &Leaf| editor.as_ref().is_some_and(|it| it.path() == Some(&leaf.path));
    let chosen = binder.leaves().iter().position(was_open).unwrap_or(0);
    files.pack = Some(binder.folder().into());
    commands.insert_resource(Workshop { binder, chosen });
    commands.trigger(Go(Screen::PackEditor));
}

/// Gives a pack a folder among the player's own, and opens that.
#[derive(Event)]
pub struct Unpack(pub WholePack);

fn unpack(unpack: On<Unpack>, home: Res<Home>, mut commands: Commands) {
    let (levels, pack) = (home.levels(), unpack.0.clone());
    let job = Job::new(move |_| Some(Unpacked(shelf::keep(&levels, &pack).map_err(Trouble::from))));
    commands.spawn((job, Busy));
}

#[derive(Event)]
struct Unpacked(Result<PathBuf, Trouble>);

fn open_unpacked(unpacked: On<Unpacked>, mut commands: Commands) {
    match &unpacked.0 {
        Ok(folder) => commands.trigger(EditPack(folder.clone())),
        Err(trouble) => commands.trigger(Notice::Refusal(trouble.phrase())),
    }
}

#[derive(Event, Clone)]
enum Alter {
    By(Change),
    Undo,
    Redo,
}

fn make_change(
    alter: On<Alter>,
    mut workshop: If<ResMut<Workshop>>,
    home: Res<Home>,
    mut commands: Commands,
) {
    let Workshop { binder, chosen } = &mut **workshop;
    let change = match &*alter {
        Alter::By(change) => Some(change),
        Alter::Undo => binder.next_undo(),
        Alter::Redo => binder.next_redo(),
    };
    let news = match (&*alter, change) {
        (Alter::By(_), Some(Change::Remove { .. })) => Some(say!(level_removed)),
        (Alter::Undo, Some(Change::Retitle(_))) => {
            Some(Phrase::list([say!(undo), say!(pack_details)]))
        }
        (Alter::Redo, Some(Change::Retitle(_))) => {
            Some(Phrase::list([say!(redo), say!(pack_details)]))
        }
        _ => None,
    };
    // Undoing an addition removes a level too, which may have been edited since.
    let copied = match change {
        Some(&Change::Remove { at }) => {
            shelf::set_aside(&binder.leaves()[at].path, &home.removed())
        }
        _ => Ok(()),
    };
    let outcome = copied.and_then(|()| match alter.clone() {
        Alter::By(change) => binder.change(change),
        Alter::Undo => binder.undo(),
        Alter::Redo => binder.redo(),
    });
    match outcome {
        Ok(place) => {
            news.into_iter().for_each(|news| commands.trigger(Notice::News(news)));
            *chosen = place.unwrap_or(*chosen).min(binder.leaves().len().saturating_sub(1))
        }
        Err(error) => {
            commands.trigger(Notice::Refusal(Trouble::from(error).phrase()));
            // Most likely something else has changed the folder.
            commands.trigger(EditPack(binder.folder().into()));
        }
    }
}
