//! Follows the file of the level being played, as its author saves it.

use super::{Current, Shelved, opening::Opened};
use crate::{
    game::{
        base::Entered,
        platform::{IS_PAGE, Job},
        ui::Notices,
    },
    level::{Pack, PackEntry, Refusal},
    save::{self, shelf},
};
use bevy::prelude::*;
use std::{sync::Arc, time::Duration};

pub fn plugin(app: &mut App) {
    // Nothing outside the game changes what a browser stores.
    if !IS_PAGE {
        app.add_observer(follow_file).add_observer(reload).add_observer(stop_following);
    }
}

#[derive(Component)]
struct Follower;

#[derive(Event)]
struct FileChanged(PackEntry);

/// Waits until the file holds something other than `known`.
fn follower(known: PackEntry) -> impl Bundle {
    let job = Job::new(move |demand| {
        let path = known.path.as_ref()?;
        let read = |()| match shelf::entry(path, known.part) {
            // Some editors empty or remove a file for a moment as they save it.
            PackEntry { level: Err(_), .. } => {
                std::thread::sleep(Duration::from_millis(100));
                shelf::entry(path, known.part)
            }
            entry => entry,
        };
        let saves = save::storage::changes(|| demand.is_wanted().then(|| save::stamp(path)));
        saves.map(read).find(|entry| entry.level != known.level).map(FileChanged)
    });
    (Follower, job)
}

fn follow_file(
    _: On<Opened>,
    current: Res<Current>,
    old: Query<Entity, With<Follower>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    old.iter().for_each(|follower| commands.entity(follower).despawn());
    notices.standing = None;
    if let Some(bookmark) = current.bookmark.as_ref().filter(|it| it.shelved.root.is_some()) {
        commands.spawn(follower(bookmark.entry().clone()));
    }
}

fn stop_following(
    entered: On<Entered>,
    followers: Query<Entity, With<Follower>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if !entered.0.shows_a_game() {
        followers.iter().for_each(|follower| commands.entity(follower).despawn());
        notices.standing = None;
    }
}

/// While the file is broken, the last good board stays in play.
fn reload(
    changed: On<FileChanged>,
    current: If<Res<Current>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (entry, Some(bookmark)) = (changed.0.clone(), &current.bookmark) else { return };
    if entry.level.is_err() || entry.level.as_ref().ok() == bookmark.level() {
        notices.standing = entry.level.as_ref().err().map(Refusal::explained);
        commands.spawn(follower(entry));
    } else {
        let mut pack = Pack::clone(&bookmark.shelved.pack);
        pack.entries[bookmark.index] = entry;
        let shelved = Shelved { pack: Arc::new(pack), ..bookmark.shelved.clone() };
        commands.trigger(shelved.at(bookmark.index));
    }
}
