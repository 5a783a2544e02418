//! The games that were left unfinished.

use crate::{
    attempt::{Attempt, Log, Round, Subject},
    game::{
        base::Screen,
        play::{Library, Resume, SavedGames, cards, place_of, verdict},
        ui,
    },
    save::{self, Games},
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Unfinished), spawn_screen);
}

/// A game as a menu shows it.
pub struct Summary {
    /// `None` for a maze that only its file holds.
    pub subject: Option<Subject>,
    pub place: Phrase,
    pub name: Phrase,
    pub progress: Phrase,
}

impl Summary {
    pub fn of(game: &save::Unfinished, library: &Library) -> Self {
        let play = library.play_for(&game.ticket);
        let in_file = || [say!(place_file), Phrase::name(&game.ticket.name, 80)];
        let [place, name] = play.as_ref().map_or_else(in_file, place_of);
        let round = play.as_ref().and_then(|play| Round::resume(&play.subject, &game.log));
        let progress = match (&game.log, game.log.moves()) {
            _ if let Some(round) = round.filter(|it| it.ending().is_some()) => verdict(&round),
            (_, 0) => say!(not_begun),
            (Log::Round { .. }, count) => say!(throws_made, count = count),
            (Log::Run { .. }, count) => say!(steps, count = count),
        };
        Self { subject: play.map(|play| play.subject), place, name, progress }
    }
}

fn spawn_screen(games: Res<SavedGames>, library: Res<Library>, mut commands: Commands) {
    let card = |game: &save::Unfinished| {
        let (Summary { subject, name, progress, .. }, ticket) =
            (Summary::of(game, &library), game.ticket.clone());
        (cards::card(subject, 84.0, name, cards::small(progress)), ui::triggers(Resume(ticket)))
    };
    let cards =
        Children::spawn(SpawnIter(games.all().iter().map(card).collect::<Vec<_>>().into_iter()));
    let caption = say!(unfinished_caption, count = Games::MOST);
    commands.spawn(cards::screen(
        [say!(curling), say!(unfinished_games)],
        Screen::Title,
        caption,
        cards,
        ui::hidden(),
    ));
}
