//! Tells the browser where the game is, so that Back goes up a screen and a reload comes back here.

use super::{Browsing, Current};
use crate::{
    game::{
        base::{Screen, Step},
        input::Panes,
        platform::{self, IS_PAGE},
    },
    save::{Origin, Ticket},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    if IS_PAGE {
        let has_moved = resource_changed::<Panes>.or_eager(resource_changed::<EditorFiles>);
        app.add_systems(Update, mark_place.in_set(Step::Finish).run_if(has_moved));
    }
}

#[derive(Serialize, Deserialize)]
pub enum Place {
    Screen(Screen),
    /// The levels of the campaign's pack that has this name.
    Levels(String),
    Game(Ticket),
    Editor(EditorFiles),
    PackEditor(PathBuf),
}

/// Where the editor's work is. The editor keeps this true.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub struct EditorFiles {
    pub open: Option<PathBuf>,
    /// The folder of the pack that is being worked on.
    #[serde(default)]
    pub pack: Option<PathBuf>,
    /// The copy of unsaved work, which need not exist.
    pub spare: PathBuf,
}

fn mark_place(
    screen: Res<State<Screen>>,
    current: Option<Res<Current>>,
    browsing: Res<Browsing>,
    panes: Res<Panes>,
    files: Res<EditorFiles>,
) {
    let (place, depth) = match current {
        _ if **screen == Screen::Starting => return,
        Some(game) => {
            let depth = depth_of(game.way_out().0) + 1 + usize::from(**screen == Screen::Search);
            let is_test = game.origin == Origin::PlayTest;
            (
                if is_test {
                    Place::Editor(files.clone())
                } else {
                    Place::Game(game.ticket.clone())
                },
                depth,
            )
        }
        None if **screen == Screen::Levels => {
            (Place::Levels(browsing.shelved.pack.title.name.clone()), depth_of(**screen))
        }
        None if **screen == Screen::Editor => {
            (Place::Editor(files.clone()), 1 + files.pack.iter().len())
        }
        None if let Some(folder) = &files.pack => (Place::PackEditor(folder.clone()), 1),
        None => (Place::Screen(**screen), depth_of(**screen)),
    };
    platform::mark_place(depth + panes.dialogs(), &ron::to_string(&place).unwrap_or_default());
}

/// How many screens lie behind one that is not a game's.
fn depth_of(screen: Screen) -> usize {
    match screen {
        Screen::Starting | Screen::Title => 0,
        Screen::Levels | Screen::MazeSetup => 2,
        _ => 1,
    }
}
