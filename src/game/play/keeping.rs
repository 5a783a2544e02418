//! Adding a pack that was handed over to the player's own.

use super::{Bookmark, Browsing, Current, Shelved};
use crate::{
    game::{
        base::{Busy, Go, Home, Notice, Screen},
        platform::{self, Job},
        ui::{self, Closes},
    },
    save::{Trouble, shelf, storage},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_observer(go_on_in_kept_pack);
}

impl Shelved {
    /// Whether it is among the player's own levels.
    pub fn is_own(&self, home: &Home) -> bool {
        self.root.as_ref().is_some_and(|root| root.starts_with(storage::absolute(&home.levels())))
    }

    /// Whether it is a pack from elsewhere, and not just a level.
    pub fn can_be_kept(&self, home: &Home) -> bool {
        let is_pack = self.pack.entries.len() > 1 || self.is_received(home);
        self.root.is_some() && is_pack && !self.is_own(home)
    }

    fn is_received(&self, home: &Home) -> bool {
        self.root.as_ref().is_some_and(|root| root.starts_with(storage::absolute(&home.received())))
    }
}

/// The offer, which must not stand in the way of the first throw.
pub(super) fn offer_to_keep(shelved: &Shelved) -> Notice {
    Notice::News(say!(keep_offer, pack = shelved.name(40)))
}

/// For the pack that is being browsed, which during a game is that game's.
pub fn keep_button() -> impl Bundle {
    let button = ui::button(say!(keep_pack));
    let can_be_kept = |browsing: &Browsing, home: &Home| browsing.shelved.can_be_kept(home);
    (button, ui::shown(can_be_kept), observe(keep))
}

pub(super) fn keep_menu_item() -> impl Bundle {
    (keep_button(), Closes)
}

/// Makes a button open a folder in the system's file manager.
pub fn shows_folder(folder: PathBuf) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| {
        if platform::show_folder(&folder).is_err() {
            commands.trigger(Notice::Refusal(say!(no_file_manager, folder = folder.as_path())));
        }
    })
}

#[derive(Event)]
struct Kept(Result<Bookmark, Phrase>);

fn keep(_: On<Activate>, browsing: Res<Browsing>, home: Res<Home>, mut commands: Commands) {
    let (Bookmark { shelved, index }, levels) = (browsing.0.clone(), home.levels());
    let is_received = shelved.is_received(&home);
    let copy = move || {
        let root = shelved.root.unwrap_or_default();
        let pack = shelf::bundle(&root).map_err(|refusal| refusal.headline())?;
        let folder = shelf::keep(&levels, &pack).map_err(|error| Trouble::from(error).phrase())?;
        if is_received {
            let _ = storage::remove(&root);
        }
        let kept = Shelved::read_from(&folder, shelf::pack(&folder, shelf::files(&folder)));
        Ok(kept.at(index.min(kept.pack.entries.len() - 1)))
    };
    commands.spawn((Job::new(|_| Some(Kept(copy()))), Busy));
}

fn go_on_in_kept_pack(
    kept: On<Kept>,
    current: Option<Res<Current>>,
    mut browsing: ResMut<Browsing>,
    mut commands: Commands,
) {
    let bookmark = match kept.0.clone() {
        Ok(bookmark) => bookmark,
        Err(why) => return commands.trigger(Notice::Refusal(why)),
    };
    browsing.0 = bookmark.clone();
    match current {
        Some(_) => commands.trigger(bookmark),
        None => commands.trigger(Go(Screen::Levels)),
    }
    commands.trigger(Notice::News(say!(pack_kept)));
}
