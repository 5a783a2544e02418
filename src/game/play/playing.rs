//! The life of a game of any kind: beginning or resuming it, acting in it, and keeping it saved.

use super::{Current, Library, Play, SavedGames, opening::Opened, saves::refresh_games};
use crate::{
    attempt::{Act, Attempt, Claim},
    game::{
        base::{Busy, Clock, Entered, GameOver, Go, Records, Screen, Step},
        input::Panes,
        platform::Job,
    },
    level::Kind,
    save::{Origin, Standing, Ticket},
};
use bevy::prelude::*;
use std::time::Duration;

/// How often a clock that is running is saved, if nothing else happens.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(1);

/// The plugin for the games of one kind, which are shown on `screen`.
pub fn games_of<A: Attempt>(kind: Kind, screen: Screen) -> impl Plugin {
    move |app: &mut App| {
        app.add_message::<Happened<A>>().add_observer(install::<A>).add_observer(apply::<A>);
        app.add_observer(move |play: On<Play>, mut commands: Commands| {
            if play.subject.kind() == kind {
                commands.run_system_cached(refresh_games);
                commands.run_system_cached_with(begin::<A>, (play.clone(), screen));
            }
        });
        let keep_time = (run_clock::<A>, save::<A>).chain().run_if(resource_exists::<Playing<A>>);
        app.add_systems(PreUpdate, keep_time.after(Step::Rules).before(Step::Jobs));
        app.add_observer(
            move |entered: On<Entered>, current: Option<Res<Current>>, mut commands: Commands| {
                if !entered.0.shows_a_game() || current.is_none_or(|it| it.subject.kind() != kind) {
                    commands.remove_resource::<Playing<A>>();
                }
            },
        );
    }
}

#[derive(Resource, Deref)]
pub struct Playing<A: Attempt> {
    #[deref]
    attempt: A,
    screen: Screen,
}

/// Acts in the game that is open, at a time by the [`Clock`].
#[derive(Event, Clone, Copy)]
pub struct Do(pub Act, pub Duration);

/// What the rules have just decided, for those who show it.
#[derive(Message)]
pub struct Happened<A: Attempt>(pub A::Change);

/// The game that is open has earned something.
#[derive(Event)]
pub(super) struct Claimed(pub Claim);

/// The player has had their first help in the game that is open.
#[derive(Event)]
pub(super) struct Helped;

/// An observer gets only a reference, and takes the game out of the `Option`.
#[derive(Event)]
struct Begun<A: Attempt>(Option<(Playing<A>, Current)>);

fn begin<A: Attempt>(
    In((play, screen)): In<(Play, Screen)>,
    games: Res<SavedGames>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let saved = games.find(&play.subject.key()).filter(|_| play.origin != Origin::PlayTest);
    // The code of a daily or endless level that is under way goes on with it as that.
    let is_counted = |it: &&Ticket| matches!(it.origin, Origin::Daily(_) | Origin::Endless { .. });
    let counted = saved.map(|game| &game.ticket).filter(is_counted);
    let counted = counted.filter(|_| play.origin == Origin::Shared);
    let play = counted.and_then(|ticket| library.play_for(ticket)).unwrap_or(play);
    let ticket = play.ticket();
    let log = saved.map(|game| game.log.clone());
    let following = play.bookmark.as_ref().and_then(|bookmark| library.after(bookmark));
    let job = Job::new(move |_| {
        let resumed = log.and_then(|log| A::resume(&play.subject, &log));
        let attempt = resumed.or_else(|| A::begin(&play.subject, play.novelty))?;
        Some(Begun(Some((
            Playing { attempt, screen },
            Current { play, ticket, following, standing: None, has_finished_pack: false },
        ))))
    });
    commands.spawn((job, Busy));
}

fn install<A: Attempt>(
    mut begun: On<Begun<A>>,
    mut happened: ResMut<Messages<Happened<A>>>,
    mut commands: Commands,
) {
    let Some((playing, current)) = begun.0.take() else { return };
    happened.clear();
    commands.trigger(Go(playing.screen));
    commands.insert_resource(playing);
    commands.insert_resource(current);
    commands.trigger(Opened);
}

fn apply<A: Attempt>(
    act: On<Do>,
    mut playing: If<ResMut<Playing<A>>>,
    mut current: If<ResMut<Current>>,
    mut records: ResMut<Records>,
    mut happened: MessageWriter<Happened<A>>,
    mut commands: Commands,
) {
    let (Do(act, at), before, was_hinted) = (*act.event(), playing.ending(), playing.is_hinted());
    let Some(change) = playing.attempt.act(act, at) else { return };
    if playing.is_hinted() && !was_hinted {
        commands.trigger(Helped);
    }
    happened.write(Happened(change));
    if playing.ending() == before {
        return;
    }
    (current.standing, current.has_finished_pack) = (None, false);
    // Undoing a restart brings an ending back, but does not end a game.
    if let Some(ending) = playing.ending().filter(|_| act != Act::Undo) {
        commands.trigger(GameOver(ending.to_string()));
        let claim = playing.claim().filter(|_| current.keeps_records());
        current.standing = claim.map(|claim| records.add(&current.subject, claim));
        current.has_finished_pack = current.standing == Some(Standing::First)
            && current.bookmark.as_ref().is_some_and(|it| it.shelved.is_finished(&records));
        if let Some(claim) = playing.claim() {
            commands.trigger(Claimed(claim));
        }
    }
}

/// Whether the player has the board before them, and is not on the way to somewhere else.
#[derive(bevy::ecs::system::SystemParam)]
struct Attention<'w, 's> {
    panes: Res<'w, Panes>,
    screen: Res<'w, State<Screen>>,
    next: Res<'w, NextState<Screen>>,
    busy: Query<'w, 's, (), With<Busy>>,
    exits: Res<'w, Messages<AppExit>>,
}

impl Attention<'_, '_> {
    fn is_on(&self, screen: Screen) -> bool {
        let is_staying = matches!(*self.next, NextState::Unchanged) && self.exits.is_empty();
        **self.screen == screen && self.panes.is_on_board() && self.busy.is_empty() && is_staying
    }
}

fn run_clock<A: Attempt>(mut playing: ResMut<Playing<A>>, attention: Attention, clock: Res<Clock>) {
    match (attention.is_on(playing.screen), playing.is_on_the_clock()) {
        (false, true) => playing.attempt.stop_clock(clock.last_input),
        (true, false) => playing.bypass_change_detection().attempt.start_clock(clock.last_input),
        _ => {}
    }
}

fn save<A: Attempt>(
    playing: Res<Playing<A>>,
    current: If<Res<Current>>,
    clock: Res<Clock>,
    mut games: ResMut<SavedGames>,
    mut saved_at: Local<Duration>,
) {
    let is_due = playing.is_on_the_clock() && clock.now() >= *saved_at + CLOCK_SAVED_EVERY;
    // A drawn maze that is too large for a code, and has no file, could not be opened again.
    let can_be_found =
        current.ticket.code.is_some() || matches!(current.origin, Origin::File { .. });
    if current.origin == Origin::PlayTest || !can_be_found || !(playing.is_changed() || is_due) {
        return;
    }
    *saved_at = clock.now();
    match playing.is_finished() {
        true => games.forget(&current.ticket.key),
        false => games.keep(current.ticket.clone(), playing.log(clock.now())),
    }
}
