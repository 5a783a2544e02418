//! The one way in, for whatever is pasted, dropped, chosen or linked to.
//!
//! ```text
//! Offer ─▶ Job ─▶ Parcel ─▶ Delivered, which the editors take, and any other screen plays
//! ```

use super::{Edit, OpenPack, Play, Shelved};
use crate::{
    attempt::{Novelty, Subject},
    game::{
        base::{Busy, Home, Notice, Offer, Screen, children, once_safe},
        input::{Asked, Panes, Reach, Verb, answer, usable},
        platform::{Arrival, Exchange, Job, Purpose},
        ui::{self, Answered, Cancellable, Closes, Prompt, button, cancel_button, primary},
    },
    level::{Coded, Draft, Flaw, Kind, Level, Parcel, Refusal, Source},
    save::{Origin, shelf, storage},
    say,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        let is_on_a_screen = usable(|panes: &Panes| panes.dialogs() == 0);
        commands.spawn((answer([Verb::Paste], paste::<Asked>), Reach::Everywhere, is_on_a_screen));
    });
    app.add_observer(receive).add_observer(take_offer).add_observer(route).add_observer(play);
}

/// Closes its dialog, and takes in what is on the clipboard.
pub fn paste_button() -> impl Bundle {
    (button(say!(paste)), Closes, observe(paste::<Activate>))
}

fn paste<E: Event>(_: On<E>, mut exchange: Exchange, mut commands: Commands) {
    exchange.paste().into_iter().for_each(|pasted| commands.trigger(pasted));
}

pub fn code_button() -> impl Bundle {
    (button(say!(open_code)), observe(ask_for_code))
}

fn ask_for_code(_: On<Activate>, mut exchange: Exchange, mut commands: Commands) {
    // A code that is on the clipboard already needs only Enter.
    let text = exchange.clipboard_text().map_or_default(|text| match Coded::find(&text) {
        Ok(Coded::Level(code)) => code.to_string(),
        Ok(Coded::Pack(pack)) => pack.code().unwrap_or_default(),
        Err(_) => String::new(),
    });
    let take = |answer: On<Answered>, mut commands: Commands| {
        let verdict = Coded::find(&answer.text).map_err(|bad| bad.phrase());
        let verdict = verdict.map(|_| commands.trigger(Arrival::Link(answer.text.clone())));
        answer.settle(verdict, &mut commands);
    };
    let prompt = Prompt { title: say!(open_code), help: say!(open_code_help), text };
    commands.spawn((ui::prompt_over(prompt, paste_button()), observe(take)));
}

/// Something has come while an editor is showing.
#[derive(Event)]
pub struct Delivered(pub Parcel);

#[derive(Event)]
pub struct PlayParcel(pub Parcel);

#[derive(Event)]
struct Sorted {
    parcel: Option<Parcel>,
    refusal: Option<Refusal>,
    offer: Offer,
}

fn receive(
    arrival: On<Arrival>,
    home: Res<Home>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let offer = match &*arrival {
        Arrival::Pasted(text) if text.trim().is_empty() => {
            return commands.trigger(Notice::Refusal(say!(nothing_to_paste)));
        }
        Arrival::Pasted(text) => Source::unnamed(text).map(Offer::Text),
        Arrival::Link(text) => Source::unnamed(text).map(Offer::Link),
        Arrival::Upload { purpose: Purpose::Level, name, text } => {
            let source = Source::from_text(name.clone(), text).and_then(Source::without_bad_bytes);
            // A level from the player's device joins their own, unless it is meant for a pack.
            let adopt = |source| shelf::adopt(&home.levels(), source);
            match source.as_ref().ok().filter(|_| **screen != Screen::PackEditor).and_then(adopt) {
                Some(path) => return commands.queue(once_safe(Offer::File(path))),
                None => source.map(Offer::Text),
            }
        }
        _ => return,
    };
    match offer {
        Ok(offer) => commands.trigger(offer),
        Err(refusal) => commands.trigger(Notice::Refusal(refusal.explained())),
    }
}

fn take_offer(offer: On<Offer>, mut commands: Commands) {
    let offer = offer.clone();
    let job = Job::new(move |_| {
        let (parcel, refusal) = match &offer {
            Offer::File(path) => shelf::parcel(path),
            Offer::Text(source) | Offer::Link(source) => Parcel::of(source.clone()),
        };
        Some(Sorted { parcel, refusal, offer })
    });
    commands.spawn((job, Busy, Cancellable(say!(opening))));
}

fn route(mut sorted: On<Sorted>, screen: Res<State<Screen>>, mut commands: Commands) {
    if let Some(refusal) = &sorted.refusal {
        commands.trigger(Notice::Refusal(refusal.explained()));
    }
    let Some(parcel) = sorted.parcel.take() else { return };
    // Whoever offers a file has asked about unsaved work already.
    match (&sorted.offer, screen.is_an_editor()) {
        (Offer::File(_), true) => commands.trigger(Delivered(parcel)),
        (Offer::File(_), false) => commands.trigger(PlayParcel(parcel)),
        (Offer::Text(_), true) => commands.queue(once_safe(Delivered(parcel))),
        _ => commands.queue(once_safe(PlayParcel(parcel))),
    }
}

fn shared(subject: Subject) -> Play {
    Play::new(subject, Origin::Shared, Novelty::Known)
}

fn play(parcel: On<PlayParcel>, home: Res<Home>, mut commands: Commands) {
    let subject = match &parcel.0 {
        Parcel::Path(path) => {
            commands.spawn(OpenPack::reading(path.clone(), None));
            return;
        }
        Parcel::Pack(pack) | Parcel::Heap(pack) => {
            let (home, pack) = (home.0.clone(), pack.clone());
            let job = Job::new(move |_| {
                let kept =
                    shelf::place_for(&home.levels(), &pack).filter(|it| storage::is_folder(it));
                let (root, pack) = match kept {
                    Some(root) => (root.clone(), shelf::pack(&root, shelf::files(&root))),
                    None => shelf::receive(&home.received(), &pack),
                };
                Some(OpenPack(Shelved::read_from(&root, pack), None))
            });
            commands.spawn((job, Busy, Cancellable(say!(opening))));
            return;
        }
        Parcel::Code(code) => Subject::of_code(code),
        Parcel::Level(level, _) | Parcel::Rows(level) => Subject::proved(level),
    };
    match (subject, &parcel.0) {
        (Ok(subject), _) => commands.trigger(shared(subject)),
        (Err(flaw), Parcel::Rows(level))
            if let Ok(maze) = Subject::proved(&Level { kind: Kind::Maze, ..level.clone() }) =>
        {
            commands.spawn(ask_if_maze(level.clone(), &flaw, maze));
        }
        (Err(flaw), _) => commands.trigger(Notice::Refusal(flaw.phrase().sentence())),
    }
}

fn ask_if_maze(level: Level, flaw: &Flaw, maze: Subject) -> impl Bundle + use<> {
    let edit = move |_: On<Activate>, mut commands: Commands| {
        commands.trigger(Edit(Some(Draft::new(level.clone()))));
    };
    let choices = children![
        (primary(say!(play_as_maze)), Closes, ui::triggers(shared(maze))),
        (button(say!(edit_this)), Closes, observe(edit)),
        cancel_button(),
    ];
    ui::question(say!(is_it_a_maze), flaw.phrase().sentence(), choices)
}
