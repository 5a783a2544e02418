//! The ways to come by a game: a pack, a file, a generator, and a game left unfinished.

use super::{Bookmark, Library, Play, SavedGames, Shelved, keeping::offer_to_keep};
use crate::{
    attempt::{Novelty, Subject},
    game::{
        base::{Busy, Home, Notice},
        platform::Job,
        ui::Cancellable,
    },
    grid::Layout,
    level::{Code, Kind, Level},
    save::{Origin, Ticket, shelf},
    say,
    words::Phrase,
};
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_observer(resume).add_observer(open_pack).add_observer(play_bookmark);
}

#[derive(Event, Clone)]
pub struct Resume(pub Ticket);

/// Plays from a pack that has been read: the game of a ticket, or else its first good level.
#[derive(Event)]
pub struct OpenPack(pub Shelved, pub Option<Ticket>);

impl OpenPack {
    /// The job that reads a file or a folder, however large, and opens it.
    pub fn reading(root: PathBuf, ticket: Option<Ticket>) -> impl Bundle {
        let job = Job::new(move |demand| {
            let pack = shelf::pack(&root, shelf::files(&root).take_while(|_| demand.is_wanted()));
            Some(Self(Shelved::read_from(&root, pack), ticket))
        });
        (job, Busy, Cancellable(say!(opening)))
    }
}

/// The job that makes a level, and opens it.
pub(super) fn generated(
    name: Phrase,
    origin: Origin,
    make: impl FnOnce() -> Layout + Send + Sync + 'static,
) -> impl Bundle {
    let job = Job::new(move |_| {
        let subject = Subject::proved(&Level::new(Kind::Curling, name.to_string(), make()));
        Some(Play::new(subject.ok()?, origin, Novelty::Known))
    });
    (job, Busy)
}

fn play_bookmark(bookmark: On<Bookmark>, mut commands: Commands) {
    match (Play::at(bookmark.clone()), &bookmark.entry().level) {
        (Some(play), _) => commands.trigger(play),
        (None, Err(refusal)) => commands.trigger(Notice::Refusal(refusal.headline())),
        (None, Ok(_)) => {}
    }
}

fn resume(resume: On<Resume>, library: Res<Library>, mut commands: Commands) {
    let ticket = &resume.0;
    match &ticket.origin {
        Origin::File { root, .. } => {
            _ = commands.spawn(OpenPack::reading(root.clone(), Some(ticket.clone())))
        }
        _ if let Some(play) = library.play_for(ticket) => commands.trigger(play),
        _ => {}
    }
}

fn open_pack(
    open: On<OpenPack>,
    library: Res<Library>,
    home: Res<Home>,
    mut games: ResMut<SavedGames>,
    mut commands: Commands,
) {
    let OpenPack(shelved, ticket) = &*open;
    let play = match ticket {
        None => shelved.bookmarks().next().and_then(Play::at),
        // If its file has gone or is broken, the game goes on from the board that was saved with it.
        Some(ticket) => match shelved.find(ticket) {
            Some(bookmark) => Play::at(bookmark),
            None => library.play_for(&Ticket { origin: Origin::Shared, ..ticket.clone() }),
        },
    };
    let refusal = shelved.pack.entries.iter().find_map(|entry| entry.level.as_ref().err());
    if let Some(refusal) = refusal.filter(|_| ticket.is_none() || play.is_none()) {
        commands.trigger(Notice::Refusal(refusal.headline()));
    } else if ticket.is_none() && shelved.can_be_kept(&home) {
        commands.trigger(offer_to_keep(shelved));
    }
    match (play, ticket) {
        (Some(play), _) => commands.trigger(play),
        (None, Some(ticket)) if refusal.is_none() => games.forget(&ticket.key),
        (None, _) => {}
    }
}

impl Shelved {
    /// By its board, as the pack may have been reordered, or else by its file, which was edited.
    fn find(&self, ticket: &Ticket) -> Option<Bookmark> {
        let is_same_file = |it: &Bookmark| it.origin() == ticket.origin;
        let likeness = |it: &Bookmark| (it.is_for(ticket), is_same_file(it));
        self.bookmarks().max_by_key(likeness).filter(|it| likeness(it) != (false, false))
    }
}

impl Bookmark {
    fn is_for(&self, ticket: &Ticket) -> bool {
        self.subject().is_some_and(|subject| subject.key() == ticket.key)
    }
}

impl Library {
    /// A ticket's game, as far as that can be had without reading a file.
    pub fn play_for(&self, ticket: &Ticket) -> Option<Play> {
        if ticket.origin == Origin::Campaign
            && let Some(bookmark) = self.campaign_levels().find(|it| it.is_for(ticket))
        {
            return Play::at(bookmark);
        }
        let code: Code = ticket.code.as_ref()?.parse().ok()?;
        let subject = match code.recipe() {
            Some(recipe) => Subject::Maze(recipe),
            None => Subject::proved(&Level { name: ticket.name.clone(), ..code.level() }).ok()?,
        };
        Some(Play::new(subject, ticket.origin.clone(), Novelty::Known))
    }
}
