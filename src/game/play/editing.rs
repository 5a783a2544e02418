//! The way from a game into the editor.

use super::{Current, Do};
use crate::{
    attempt::Act,
    game::base::{Clock, Notice},
    level::Draft,
    save::drafts,
};
use bevy::{prelude::*, ui_widgets::Activate};
use std::path::PathBuf;

/// Opens the editor on a draft, which its observer takes out of the `Option`.
#[derive(Event)]
pub struct Edit(pub Option<Draft>);

/// Opens the pack editor on a folder.
#[derive(Event, Clone)]
pub struct EditPack(pub PathBuf);

pub(super) fn edit_level(
    _: On<Activate>,
    current: Res<Current>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let draft = match current.bookmark.as_ref().and_then(|it| it.entry().own_file()) {
        Some(path) => drafts::open(path).map_err(|refusal| refusal.headline()),
        _ => Draft::try_new(current.subject.level()).map_err(|flaw| flaw.phrase().sentence()),
    };
    match draft {
        Ok(draft) => {
            // The editor shows the solution.
            commands.trigger(Do(Act::Peek, clock.last_input));
            commands.trigger(Edit(Some(draft)));
        }
        Err(why) => commands.trigger(Notice::Refusal(why)),
    }
}
