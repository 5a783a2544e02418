//! What every game's screen has: its heading, the verbs that lead on or out, and the pause menu.

use super::{
    Current, Do, Play, PlayEndless, Playing, Share, editing::edit_level, keeping::keep_menu_item,
    place_of,
};
use crate::{
    attempt::{Act, Attempt, Claim, Novelty, Round, Subject},
    dice::fresh_seed,
    game::{
        base::{Child, Clock, Consult, Go, Screen, child, children, once_safe, parent_of},
        input::{Asked, Verb, answer, usable},
        platform::IS_PAGE,
        ui::{self, Closes, button, does},
    },
    level::Draft,
    rink::Ending,
    save::Origin,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn game_heading(current: &Current) -> impl Bundle + use<> {
    let [place, name] = place_of(current);
    ui::heading(place, name)
}

/// Answers a verb with an act, for as long as the game allows that.
pub fn acts<A: Attempt>(verb: Verb, act: Act) -> impl Bundle {
    let ask = move |_: On<Asked>, clock: Res<Clock>, mut commands: Commands| {
        commands.trigger(Do(act, clock.last_input));
    };
    (answer([verb], ask), usable(move |playing: &Playing<A>| playing.can(act)))
}

pub fn game_verbs() -> impl Bundle {
    let share = |_: On<Asked>, current: Res<Current>, mut commands: Commands| {
        commands.trigger(Share::code(current.subject.code(), None));
    };
    (
        ui::hidden(),
        children![
            answer([Verb::Share], share),
            answer([Verb::Print], super::printing::print_game),
            answer([Verb::Leave], leave)
        ],
    )
}

fn leave(_: On<Asked>, current: Res<Current>, mut commands: Commands) {
    commands.trigger(Go(current.way_out().0));
}

/// Goes on to whatever follows this level or maze.
pub fn next_game(_: On<Asked>, current: Res<Current>, mut commands: Commands) {
    match (&current.origin, current.following.clone().and_then(Play::at), current.subject.recipe())
    {
        (_, Some(next), _) => commands.trigger(next),
        (Origin::Endless { .. }, ..) => commands.trigger(PlayEndless),
        _ if let Some(rung) = current.subject.rung() => match rung.next() {
            Some(next) => commands.trigger(Play::from(next)),
            None => commands.trigger(Go(Screen::Ladder)),
        },
        (.., Some(recipe)) => {
            let subject = Subject::Maze(recipe.with_seed(fresh_seed()));
            commands.trigger(Play::new(subject, Origin::RandomMaze, Novelty::Fresh));
        }
        _ => commands.trigger(Go(current.way_out().0)),
    }
}

/// The menu over a game. `items` are the screen's own.
pub fn pause_menu(
    title: Phrase,
    mut items: Vec<(Phrase, Verb)>,
    game: Option<&Current>,
) -> impl Bundle + use<> {
    items.extend(game.map(|_| (say!(explore), Verb::Explore)));
    let can_edit = |game: &Current| {
        game.origin != Origin::PlayTest && Draft::can_hold(game.subject.kind(), game.subject.size())
    };
    let edit =
        game.is_some_and(can_edit).then(|| (button(say!(edit_this)), Closes, observe(edit_level)));
    let way_out = game.and_then(|game| {
        let (screen, label) = game.way_out();
        Some((button(label?), ui::triggers(Go(screen))))
    });
    let keep = game.and_then(|game| game.bookmark.as_ref()).map(|_| keep_menu_item());
    let more = [keep.map(child), edit.map(child), way_out.map(child)];
    menu_with(title, items, more.into_iter().flatten().collect())
}

/// A screen's menu: its verbs, then `more` buttons, between those that every menu has.
pub fn menu_with(title: Phrase, mut items: Vec<(Phrase, Verb)>, more: Vec<Child>) -> impl Bundle {
    items.push((if IS_PAGE { say!(share_link) } else { say!(copy_code) }, Verb::Share));
    items.push((say!(print_dots), Verb::Print));
    let consult = |label, which: Consult| (button(label), ui::triggers(which));
    let to_title =
        |_: On<Activate>, mut commands: Commands| commands.queue(once_safe(Go(Screen::Title)));
    let verbs = items.into_iter().map(|(label, verb)| child((button(label), does(verb))));
    let own = parent_of(verbs.chain(more).collect());
    let last = ui::by_shape(|shape| Node {
        grid_column: GridPlacement::span(shape.pick(2, 1, 1)),
        ..ui::grid(1, 0.0)
    });
    let common = children![
        consult(say!(settings), Consult::Settings),
        consult(say!(how_to_play), Consult::Help),
        (last, children![(button(say!(main_menu)), Closes, observe(to_title))]),
    ];
    let resume = (ui::primary(say!(resume)), does(Verb::Back));
    ui::dialog(
        title,
        540.0,
        children![
            resume,
            (ui::grid(2, 8.0), own),
            (ui::by_shape(|shape| ui::grid(shape.pick(2, 3, 3), 8.0)), common)
        ],
    )
}

/// How a round has ended, in a few words.
pub fn verdict(round: &Round) -> Phrase {
    match round.ending() {
        _ if round.claim() == Some(Claim::Seen) => say!(verdict_seen),
        Some(Ending::Won { throws }) if throws == round.par() => say!(verdict_par),
        Some(Ending::Won { throws }) => say!(verdict_over_par, count = throws - round.par()),
        Some(Ending::Fell) => say!(verdict_fell),
        Some(Ending::Drowned) => say!(verdict_drowned),
        Some(Ending::RedScored) => say!(verdict_red_scored),
        Some(Ending::OutOfThrows) => say!(verdict_out_of_throws),
        None => Phrase::blank(),
    }
}
