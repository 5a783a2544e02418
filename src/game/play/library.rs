//! The packs that the player can choose from.

use crate::{
    attempt::Subject,
    game::{
        base::{Home, OnScreen, Screen},
        platform::Job,
        theme::Scenery,
    },
    level::{Kind, Pack, PackEntry, Playable, Title},
    save::{Origin, Progress, shelf, storage},
    words::{Phrase, shortened},
};
use bevy::prelude::*;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub fn plugin(app: &mut App) {
    let campaign = Pack::built_in().into_iter().enumerate().map(|(index, pack)| Shelved {
        pack: Arc::new(pack),
        root: None,
        scenery: Scenery::of_pack(index),
    });
    let library = Library { campaign: campaign.collect(), own: Vec::new() };
    app.insert_resource(Browsing(library.campaign[0].at(0))).insert_resource(library);
    app.add_systems(OnEnter(Screen::Packs), look_for_own_packs).add_observer(shelve_own_packs);
}

#[derive(Resource)]
pub struct Library {
    pub campaign: Vec<Shelved>,
    pub own: Vec<Shelved>,
}

#[derive(Clone)]
pub struct Shelved {
    pub pack: Arc<Pack>,
    /// The file or folder that it was read from. The campaign has none.
    pub root: Option<PathBuf>,
    pub scenery: Scenery,
}

/// A level by its place in a pack. As an event it plays that level, or says why it cannot.
#[derive(Event, Clone)]
pub struct Bookmark {
    pub shelved: Shelved,
    pub index: usize,
}

/// The pack whose levels are listed, and the level to begin the focus on.
#[derive(Resource, Deref, DerefMut)]
pub struct Browsing(pub Bookmark);

impl Shelved {
    pub fn read_from(root: &Path, pack: Pack) -> Self {
        Self { pack: Arc::new(pack), root: Some(storage::absolute(root)), scenery: default() }
    }

    /// A name in it, cut to a length. The campaign's are translated, and no other pack's.
    pub fn words(&self, name: &str, most: usize) -> Phrase {
        match self.root {
            None => Phrase::campaign_name(name),
            Some(_) => Phrase::name(name, most),
        }
    }

    pub fn name(&self, most: usize) -> Phrase {
        self.words(&self.pack.title.name, most)
    }

    pub fn note(&self, most: usize) -> Phrase {
        let Title { name, note, .. } = &self.pack.title;
        match self.root {
            None => Phrase::campaign_note(name, note),
            Some(_) => Phrase::verbatim(shortened(note, most)),
        }
    }

    /// Whether it has several levels, and all have been won.
    pub fn is_finished(&self, progress: &Progress) -> bool {
        self.pack.entries.len() > 1 && self.bookmarks().all(|level| level.is_won(progress))
    }

    pub fn at(&self, index: usize) -> Bookmark {
        Bookmark { shelved: self.clone(), index }
    }

    /// Each level that can be played.
    pub fn bookmarks(&self) -> impl Iterator<Item = Bookmark> {
        self.pack.levels().map(|(index, _)| self.at(index))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pack, &other.pack) || self.root.is_some() && self.root == other.root
    }
}

impl Bookmark {
    pub fn entry(&self) -> &PackEntry {
        &self.shelved.pack.entries[self.index]
    }

    /// `None` if its file is a bad one.
    pub fn level(&self) -> Option<&Arc<Playable>> {
        self.shelved.pack.entries.get(self.index)?.level.as_ref().ok()
    }

    pub fn subject(&self) -> Option<Subject> {
        self.level().cloned().map(Subject::Level)
    }

    pub fn origin(&self) -> Origin {
        match (self.shelved.root.clone(), self.entry().address()) {
            (None, _) => Origin::Campaign,
            (Some(root), Some(path)) => Origin::File { root, path },
            (Some(_), None) => Origin::Shared,
        }
    }

    /// Whether it has been won, or for a maze escaped from.
    pub fn is_won(&self, progress: &Progress) -> bool {
        self.curling().is_some_and(|it| progress.record(&it.level().layout).is_some())
            || self.subject().is_some_and(|subject| progress.time_in(&subject.key()).is_some())
    }

    pub fn stars(&self, progress: &Progress) -> usize {
        let stars = |it: &Arc<Playable>| {
            Some(progress.record(&it.level().layout)?.stars(it.solution().len()))
        };
        self.curling().and_then(stars).unwrap_or(0)
    }

    /// Only these have records by layout, which for a large maze would be slow to look up.
    fn curling(&self) -> Option<&Arc<Playable>> {
        self.level().filter(|it| it.level().kind == Kind::Curling)
    }
}

impl Library {
    pub fn campaign_levels(&self) -> impl Iterator<Item = Bookmark> {
        self.campaign.iter().flat_map(Shelved::bookmarks)
    }

    /// The next level of a pack. The campaign runs on from one pack into the next.
    pub fn after(&self, bookmark: &Bookmark) -> Option<Bookmark> {
        let later_packs = self.campaign.iter().skip_while(|it| !it.is(&bookmark.shelved)).skip(1);
        let rest = bookmark.shelved.bookmarks().filter(|later| later.index > bookmark.index);
        rest.chain(later_packs.flat_map(Shelved::bookmarks)).next()
    }

    /// The first level of the campaign that has not been won, counting on from the last one played.
    pub fn up_next(&self, progress: &Progress) -> Bookmark {
        let mut levels: Vec<_> = self.campaign_levels().collect();
        let was_last = |it: &Bookmark| {
            it.level().is_some_and(|it| progress.was_played_last(&it.level().layout))
        };
        let last = levels.iter().position(was_last).unwrap_or(0);
        levels.rotate_left(last);
        levels.iter().find(|level| !level.is_won(progress)).unwrap_or(&levels[0]).clone()
    }
}

#[derive(Event)]
struct Found(Vec<Shelved>);

fn look_for_own_packs(home: Res<Home>, mut commands: Commands) {
    let (folder, received) = (home.levels(), home.received());
    let search = Job::new(move |_| {
        // Made here, so that the folder which the screen names is there to put files in.
        storage::make_folder(&folder).ok()?;
        let shelved = |(root, pack): (PathBuf, _)| Shelved::read_from(&root, pack);
        let packs = shelf::packs_under(&folder).into_iter().chain(shelf::packs_under(&received));
        Some(Found(packs.map(shelved).collect()))
    });
    commands.spawn((search, OnScreen));
}

fn shelve_own_packs(found: On<Found>, mut library: ResMut<Library>) {
    library.own = found.0.clone();
}
