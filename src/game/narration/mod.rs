//! Games for those who do not see them. The sentences are the library's, in `crate::narration`.

mod exploring;
mod moves;

use super::{
    base::{Entered, Preferences, Screen, Tell, children},
    input::{Asked, Device, Keymap, Panes, Verb, answer},
    play::{Current, Playing},
    ui,
};
use crate::{
    attempt::{Round, Run},
    narration::{Scene, Sight, hints, sentences},
    say,
    words::Phrase,
};
use bevy::{ecs::system::SystemParam, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_plugins((exploring::plugin, moves::plugin)).add_observer(join_game);
    // The screen's title is told first.
    app.add_systems(PostUpdate, tell_opening.after(ui::Telling));
}

/// The game that is open, of either kind.
#[derive(SystemParam)]
struct Open<'w> {
    round: Option<Res<'w, Playing<Round>>>,
    run: Option<Res<'w, Playing<Run>>>,
    preferences: Res<'w, Preferences>,
}

impl Open<'_> {
    fn sight(&self) -> Option<Sight<'_>> {
        Some(Sight { run: self.run.as_ref()?, fog: self.preferences.fog })
    }

    fn with<T>(&self, ask: impl FnOnce(&dyn Scene) -> T) -> Option<T> {
        match &self.round {
            Some(round) => Some(ask(&***round)),
            None => self.sight().map(|sight| ask(&sight)),
        }
    }
}

/// Holds what a game's screen has for screen readers alone.
#[derive(Component)]
struct Narrator;

fn join_game(entered: On<Entered>, panes: Res<Panes>, mut commands: Commands) {
    let (Screen::Curling | Screen::Maze, Some(frame)) = (entered.0, panes.all().last()) else {
        return;
    };
    let look = |_: On<Asked>, open: Open, mut commands: Commands| {
        commands.trigger(Tell(open.with(|it| it.look_around(it.player())).unwrap_or_default()));
    };
    commands.spawn((
        (Narrator, ChildOf(frame), Node { position_type: PositionType::Absolute, ..default() }),
        Pickable::IGNORE,
        children![
            ui::unseen(|round: &Playing<Round>| round.overview()),
            ui::unseen(|run: &Playing<Run>, it: &Preferences| Sight { run, fog: it.fog }.overview()),
            ui::unseen(keys),
            ui::unseen_button(say!(look_around), Verb::LookAround),
            ui::unseen_button(say!(explore), Verb::Explore),
            answer([Verb::LookAround], look),
            answer([Verb::Explore], exploring::begin),
        ],
    ));
}

fn keys(keymap: &Keymap, device: &Device) -> Phrase {
    let [look, explore] = [Verb::LookAround, Verb::Explore].map(|verb| keymap.label(verb, *device));
    look.zip(explore).map_or_default(|(look, it)| say!(board_keys, look = look, explore = it))
}

fn tell_opening(
    _: Single<(), Added<Narrator>>,
    open: Open,
    current: Res<Current>,
    keymap: Res<Keymap>,
    device: Res<Device>,
    mut commands: Commands,
    mut knows_keys: Local<bool>,
) {
    let round = open.round.as_deref();
    let parts = [
        open.with(|it| it.overview()),
        round.filter(|it| it.par() > 0).map(|it| say!(told_par, par = it.par())),
        current.note(),
        round.and_then(|it| hints::spoken(it)),
    ];
    commands.trigger(Tell(sentences(parts.into_iter().flatten())));
    if !std::mem::replace(&mut knows_keys, true) {
        commands.trigger(Tell(keys(&keymap, &device)));
    }
}
