//! The packs that the player can choose from.

use super::{Step, jobs::Job, redraw::Waker, saves::Home, screen::Screen};
use crate::{
    level::{Pack, Playable},
    save::Progress,
};
use bevy::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    let campaign = Pack::built_in().into_iter().map(Arc::new).collect();
    app.insert_resource(Library { campaign, own: Vec::new(), search: None });
    app.add_systems(OnEnter(Screen::Packs), look_for_own_packs);
    app.add_systems(Update, shelve_own_packs.in_set(Step::Prepare));
}

#[derive(Resource)]
pub struct Library {
    campaign: Vec<Arc<Pack>>,
    own: Vec<Arc<Pack>>,
    search: Option<Job<Vec<Pack>>>,
}

/// A level by its place in a pack.
#[derive(Clone)]
pub struct Bookmark {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl Bookmark {
    /// `None` if its file is a bad one.
    pub fn level(&self) -> Option<&Arc<Playable>> {
        self.pack.entries.get(self.index)?.level.as_ref().ok()
    }

    /// Each level of a pack that can be played.
    pub fn all_in(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        let bookmarks = (0..pack.entries.len()).map(|index| Self { pack: pack.clone(), index });
        bookmarks.filter(|bookmark| bookmark.level().is_some())
    }

    pub fn is_won(&self, progress: &Progress) -> bool {
        self.level().is_some_and(|level| progress.record(&level.level().layout).is_some())
    }
}

impl Library {
    /// The campaign, then the player's own.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.campaign.iter().chain(&self.own)
    }

    pub fn is_campaign(&self, pack: &Arc<Pack>) -> bool {
        self.campaign.iter().any(|own| Arc::ptr_eq(own, pack))
    }

    /// The next level of a pack. The campaign runs on from one pack into the next.
    pub fn after(&self, bookmark: &Bookmark) -> Option<Bookmark> {
        let later_packs =
            self.campaign.iter().skip_while(|pack| !Arc::ptr_eq(pack, &bookmark.pack)).skip(1);
        let rest = Bookmark::all_in(&bookmark.pack).filter(|later| later.index > bookmark.index);
        rest.chain(later_packs.flat_map(Bookmark::all_in)).next()
    }

    /// The first level of the campaign that has not been won, counting on from the last one played.
    pub fn resume_at(&self, progress: &Progress) -> Bookmark {
        let mut levels: Vec<Bookmark> = self.campaign.iter().flat_map(Bookmark::all_in).collect();
        let was_last = |it: &Bookmark| {
            it.level().is_some_and(|it| progress.was_played_last(&it.level().layout))
        };
        let last = levels.iter().position(was_last).unwrap_or(0);
        levels.rotate_left(last);
        levels.iter().find(|level| !level.is_won(progress)).unwrap_or(&levels[0]).clone()
    }
}

fn look_for_own_packs(mut library: ResMut<Library>, home: Res<Home>, waker: Res<Waker>) {
    let folder = home.levels();
    library.search = Some(Job::start(&waker, move |_| {
        // Made here, so that the folder which the screen names is there to put files in.
        match std::fs::create_dir_all(&folder) {
            Ok(()) => Pack::all_under(&folder),
            Err(_) => Vec::new(),
        }
    }));
}

fn shelve_own_packs(mut library: ResMut<Library>) {
    if let Some(packs) = library.search.as_ref().and_then(Job::take) {
        library.own = packs.into_iter().map(Arc::new).collect();
    }
}
