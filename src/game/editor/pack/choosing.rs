//! Choosing one of the player's packs to work on, or beginning a new one.

use crate::{
    game::{
        base::{Busy, Home, OnScreen, children, once_safe},
        platform::Job,
        play::EditPack,
        theme::Words,
        ui::{self, Answered, Cancellable, Closes, Prompt, button, cancel_button, primary},
    },
    level::{Bundle as WholePack, Title},
    save::binder,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::path::PathBuf;

/// More than this would be slow to lay out. Any pack can be opened from its list of levels too.
const MOST_LISTED: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_observer(list_packs);
}

#[derive(Event)]
struct Found(Vec<(PathBuf, Title)>);

pub fn choose_pack(_: On<Activate>, home: Res<Home>, mut commands: Commands) {
    let levels = home.levels();
    let job = Job::new(move |_| Some(Found(binder::folders_under(&levels))));
    commands.spawn((job, Busy, Cancellable(say!(opening)), OnScreen));
}

fn list_packs(found: On<Found>, mut commands: Commands) {
    let pack = |(folder, title): (PathBuf, Title)| {
        let open = move |_: On<Activate>, mut commands: Commands| {
            commands.queue(once_safe(EditPack(folder.clone())));
        };
        (button(Phrase::name(&title.name, 16)), Closes, observe(open))
    };
    let buttons = Children::spawn((
        Spawn((primary(say!(new_pack)), Closes, observe(ask_for_name))),
        SpawnIter(found.0.clone().into_iter().take(MOST_LISTED).map(pack)),
    ));
    let list = children![(ui::menu_items(), buttons)];
    commands.spawn(ui::dialog_with_footer(say!(your_packs), 360.0, list, cancel_button()));
}

fn ask_for_name(_: On<Activate>, words: Res<Words>, mut commands: Commands) {
    let take = |answer: On<Answered>, mut commands: Commands| {
        answer.settle(Ok(()), &mut commands);
        let pack = WholePack { title: Title::named(answer.text.trim()), levels: Vec::new() };
        commands.queue(once_safe(super::Unpack(pack)));
    };
    let prompt = Prompt {
        title: say!(new_pack),
        help: say!(new_pack_help),
        text: words.text(&say!(my_pack)),
    };
    commands.spawn((ui::prompt(prompt), observe(take)));
}
