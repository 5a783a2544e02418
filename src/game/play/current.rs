//! What is being played, where it came from, and what follows it.

use super::{Bookmark, date_name};
use crate::{
    attempt::{Novelty, Rung, Subject},
    game::{base::Screen, theme::Scenery},
    level::{Level, SHARED_NAME},
    rink::Tier,
    save::{Origin, Standing, Ticket},
    say,
    words::{Phrase, shortened},
};
use bevy::prelude::*;

/// Opens a game, where it was left if it was left unfinished.
#[derive(Event, Clone)]
pub struct Play {
    pub subject: Subject,
    pub origin: Origin,
    pub novelty: Novelty,
    /// Its place, if it is in a pack.
    pub bookmark: Option<Bookmark>,
}

impl Play {
    pub fn new(subject: Subject, origin: Origin, novelty: Novelty) -> Self {
        Self { subject, origin, novelty, bookmark: None }
    }

    /// `None` if the level's file is a bad one.
    pub fn at(bookmark: Bookmark) -> Option<Self> {
        let play = Self::new(bookmark.subject()?, bookmark.origin(), Novelty::Known);
        Some(Self { bookmark: Some(bookmark), ..play })
    }

    pub fn scenery(&self) -> Scenery {
        self.bookmark.as_ref().map_or_default(|it| it.shelved.scenery)
    }

    pub fn ticket(&self) -> Ticket {
        Ticket {
            key: self.subject.key(),
            name: self.subject.playable().map_or_default(|it| it.level().name.clone()),
            code: self.subject.code().ok().map(|code| code.to_string()),
            origin: self.origin.clone(),
        }
    }
}

impl From<Rung> for Play {
    fn from(rung: Rung) -> Self {
        Self::new(Subject::Maze(rung.recipe()), Origin::RandomMaze, Novelty::Known)
    }
}

/// Exists while a game is showing.
#[derive(Resource, Clone, Deref)]
pub struct Current {
    #[deref]
    pub play: Play,
    pub ticket: Ticket,
    /// The level after it, if its pack has one.
    pub following: Option<Bookmark>,
    /// How the result that is showing compares with the record before it.
    pub standing: Option<Standing>,
    /// Whether that result was the last that its pack lacked.
    pub has_finished_pack: bool,
}

impl Current {
    /// Whether a win here is worth a record.
    pub fn keeps_records(&self) -> bool {
        !matches!(self.origin, Origin::Endless { .. } | Origin::PlayTest)
    }

    /// What the level's author tells the player, if anything.
    pub fn note(&self) -> Option<Phrase> {
        let Level { name, note, .. } = self.subject.playable()?.level();
        (!note.is_empty()).then(|| match self.origin {
            Origin::Campaign => Phrase::campaign_note(name, note),
            _ => Phrase::verbatim(shortened(note, 200)),
        })
    }

    pub fn has_next_level(&self) -> bool {
        self.following.is_some() || matches!(self.origin, Origin::Endless { .. })
    }

    pub fn next_label(&self) -> Phrase {
        let is_in_same_pack =
            |next: &Bookmark| self.bookmark.as_ref().is_some_and(|it| it.shelved.is(&next.shelved));
        match (&self.following, &self.origin) {
            (Some(next), _) if !is_in_same_pack(next) => say!(next_pack),
            _ if self.has_next_level() => say!(next),
            (_, Origin::PlayTest) => say!(editor),
            _ if let Some(rung) = self.subject.rung() => {
                rung.next().map_or(say!(done), |_| say!(next))
            }
            _ if self.subject.recipe().is_some() => say!(new_maze),
            _ => say!(done),
        }
    }

    /// The screen that it was chosen on, and the label of the way there unless that is the title.
    pub fn way_out(&self) -> (Screen, Option<Phrase>) {
        let is_in_a_list =
            self.bookmark.as_ref().is_some_and(|it| it.shelved.pack.entries.len() > 1);
        match self.origin {
            _ if is_in_a_list => (Screen::Levels, Some(say!(choose_level))),
            _ if self.subject.rung().is_some() => (Screen::Ladder, Some(say!(choose_maze))),
            Origin::Endless { .. } => (Screen::Endless, Some(say!(choose_difficulty))),
            Origin::Daily(_) => (Screen::Daily, Some(say!(calendar))),
            Origin::RandomMaze => (Screen::MazeSetup, Some(say!(set_up_maze))),
            Origin::PlayTest => (Screen::Editor, Some(say!(back_to_editor))),
            _ => (Screen::Title, None),
        }
    }
}

pub fn tier_name(tier: Option<Tier>) -> Phrase {
    match tier {
        None => say!(tier_adaptive),
        Some(Tier::Easy) => say!(tier_easy),
        Some(Tier::Medium) => say!(tier_medium),
        Some(Tier::Hard) => say!(tier_hard),
        Some(Tier::Expert) => say!(tier_expert),
    }
}

/// A game's heading: where it is from, and its name.
pub fn place_of(play: &Play) -> [Phrase; 2] {
    let place = match (&play.origin, &play.bookmark) {
        (_, Some(Bookmark { shelved, index })) if shelved.pack.entries.len() > 1 => {
            say!(
                place_in_pack,
                pack = shelved.name(80),
                number = index + 1,
                count = shelved.pack.entries.len()
            )
        }
        (Origin::File { root, path }, None) if root != path => say!(level_pack),
        (Origin::File { .. }, _) => say!(place_file),
        // Its name says that already.
        (Origin::Shared, _)
            if let Some(it) = play.subject.playable()
                && it.level().name == SHARED_NAME =>
        {
            it.level().kind.title()
        }
        (Origin::Campaign | Origin::Shared, _) => say!(place_shared),
        (Origin::Daily(daily), _) => Phrase::list(
            [say!(daily_level)].into_iter().chain(daily.has_pieces.then(|| say!(daily_pieces))),
        ),
        (Origin::Endless { tier, .. }, _) => Phrase::list([say!(endless), tier_name(*tier)]),
        (Origin::RandomMaze, _) => say!(random_maze),
        (Origin::PlayTest, _) => say!(play_test),
    };
    match &play.subject {
        Subject::Level(playable) => {
            let Level { name, author, .. } = playable.level();
            let by = (!author.is_empty()).then(|| say!(by_author, author = shortened(author, 40)));
            let name = match play.origin {
                Origin::Campaign => Phrase::campaign_name(name),
                Origin::Daily(daily) => date_name(daily.date),
                Origin::Endless { number, .. } => say!(numbered, number = number),
                _ => Phrase::name(name, 80),
            };
            [Phrase::list([place].into_iter().chain(by)), name]
        }
        _ if let Some(rung) = play.subject.rung() => {
            [say!(ladder_place, number = rung.number(), count = Rung::COUNT), rung.name()]
        }
        Subject::Maze(recipe) => [place, recipe.name()],
    }
}
