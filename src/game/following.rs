//! Follows the file of the level being played, as its author saves it.

use super::{
    Step,
    jobs::Job,
    library::Bookmark,
    playing::{Opener, Origin, Playing},
    redraw::Waker,
    screen::Screen,
    ui::{self, Region, Regions},
};
use crate::{
    level::{Pack, PackEntry, Refusal},
    save,
};
use bevy::prelude::*;
use std::{sync::Arc, time::Duration};

pub fn plugin(app: &mut App) {
    app.init_resource::<Follower>();
    let in_game = in_state(Screen::Curling).or_else(in_state(Screen::Maze));
    let systems = (
        follow_file.run_if(resource_exists_and_changed::<Playing>),
        reload,
        draw_file_problem.run_if(resource_changed::<Follower>),
    );
    app.add_systems(Update, systems.chain().in_set(Step::Show).run_if(in_game));
}

#[derive(Resource, Default)]
struct Follower {
    change: Option<Job<Option<PackEntry>>>,
    /// What is wrong with the file now. The last good board stays in play meanwhile.
    problem: Option<Refusal>,
}

/// Waits until the file holds something other than `known`. It goes by the path, not by an open
/// file, so saving by rename counts too.
fn next_change(waker: &Waker, known: PackEntry) -> Option<Job<Option<PackEntry>>> {
    let path = known.path.clone()?;
    Some(Job::start(waker, move |demand| {
        let mut seen = None;
        while demand.is_wanted() {
            let stamp = Some(save::stamp(&path));
            if std::mem::replace(&mut seen, stamp) != stamp {
                let mut entry = PackEntry::read(&path);
                if entry.level.is_err() {
                    // Some editors empty or remove a file for a moment as they save it.
                    std::thread::sleep(Duration::from_millis(100));
                    entry = PackEntry::read(&path);
                }
                if entry != known {
                    return Some(entry);
                }
            }
            std::thread::sleep(Duration::from_millis(150));
        }
        None
    }))
}

fn follow_file(playing: Res<Playing>, mut follower: ResMut<Follower>, waker: Res<Waker>) {
    *follower = Follower::default();
    if let Origin::Pack(Bookmark { pack, index }) = &playing.origin {
        follower.change = next_change(&waker, pack.entries[*index].clone());
    }
}

fn reload(
    playing: Res<Playing>,
    mut follower: ResMut<Follower>,
    mut opener: Opener,
    waker: Res<Waker>,
) {
    let Origin::Pack(bookmark) = &playing.origin else { return };
    let Some(Some(entry)) = follower.change.as_ref().and_then(Job::take) else { return };
    if entry.level.is_err() || entry == bookmark.pack.entries[bookmark.index] {
        follower.problem = entry.level.clone().err();
        follower.change = next_change(&waker, entry);
    } else {
        let mut pack = Pack::clone(&bookmark.pack);
        pack.entries[bookmark.index] = entry;
        opener.play_from(Bookmark { pack: Arc::new(pack), index: bookmark.index });
    }
}

fn draw_file_problem(follower: Res<Follower>, mut regions: Regions) {
    regions.fill(Region::Banner, |parent| {
        if let Some(refusal) = &follower.problem {
            ui::problem_card(parent, refusal);
        }
    });
}
