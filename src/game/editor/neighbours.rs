//! The pack that a draft lies in, and the way to the levels on either side of it.

use super::Editor;
use crate::{
    game::{
        base::{Entered, Go, Notice, Screen, Step, children, once_safe},
        input::{Asked, Verb, answer, usable},
        play::{Edit, EditPack, EditorFiles},
        ui::{self, button, does},
    },
    grid::Dir,
    level::by_name,
    save::{binder, drafts},
    say,
};
use bevy::prelude::*;
use std::{cmp::Ordering, path::PathBuf};

pub fn plugin(app: &mut App) {
    app.add_observer(forget_pack);
    app.add_systems(Update, follow_draft.in_set(Step::Animate));
}

/// Keeps [`EditorFiles`] true. A new level stays with the pack of the one before it.
fn follow_draft(editor: Option<Res<Editor>>, mut files: ResMut<EditorFiles>) {
    let open = editor.and_then(|editor| editor.path().map(PathBuf::from));
    if files.open != open {
        if let Some(path) = &open {
            let folder = path
                .parent()
                .filter(|&it| Some(it) == files.pack.as_deref() || binder::is_pack(it));
            files.pack = folder.map(PathBuf::from);
        }
        files.open = open;
    }
}

fn forget_pack(entered: On<Entered>, mut files: ResMut<EditorFiles>, editor: Option<Res<Editor>>) {
    let is_testing = entered.0.shows_a_game() && editor.is_some();
    if !entered.0.is_an_editor() && !is_testing {
        files.pack = None;
    }
}

fn is_in_pack(files: &EditorFiles) -> bool {
    files.pack.is_some()
}

pub fn buttons() -> impl Bundle {
    let turn = |dir, verb, name| (ui::arrow_button(dir, name), does(verb));
    let to_pack =
        (ui::growing(ui::column(0.0)), children![(button(say!(to_pack)), does(Verb::Leave))]);
    (
        (ui::row(6.0), ui::shown(is_in_pack)),
        children![
            turn(Dir::Left, Verb::EarlierPage, say!(previous_level)),
            to_pack,
            turn(Dir::Right, Verb::LaterPage, say!(next)),
        ],
    )
}

pub fn verbs() -> impl Bundle {
    let leave = |_: On<Asked>, files: Res<EditorFiles>, mut commands: Commands| match &files.pack {
        Some(folder) => commands.queue(once_safe(EditPack(folder.clone()))),
        None => commands.queue(once_safe(Go(Screen::Title))),
    };
    let turn = (answer([Verb::EarlierPage, Verb::LaterPage], turn), usable(is_in_pack));
    (ui::hidden(), children![turn, answer([Verb::Leave], leave)])
}

/// A level that has no file yet counts as the last. Files that cannot be opened are passed over.
fn turn(asked: On<Asked>, files: Res<EditorFiles>, mut commands: Commands) {
    let mut others = files.pack.as_deref().map_or_default(binder::files_in);
    let side = if asked.verb == Verb::LaterPage { Ordering::Greater } else { Ordering::Less };
    others.retain(|other| {
        side == files
            .open
            .as_ref()
            .map_or(Ordering::Less, |open| by_name(other.as_ref(), open.as_ref()))
    });
    if side == Ordering::Less {
        others.reverse();
    }
    match others.iter().find_map(|path| drafts::open(path).ok()) {
        Some(draft) => commands.queue(once_safe(Edit(Some(draft)))),
        None => commands.trigger(Notice::News(say!(no_more_levels))),
    }
}
