//! The menu over a board.

use crate::{
    game::{
        Step,
        action::{Action, Editing, Field, Watching},
        library::Library,
        maze::Run,
        playing::{Origin, Playing},
        screen::{Menu, Screen, entered},
        ui::{Regions, button},
    },
    level::Kind,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_pause.in_set(Step::Show).run_if(entered(Menu::Pause)));
}

fn draw_pause(
    (screen, library): (Res<State<Screen>>, Res<Library>),
    (playing, run): (Option<Res<Playing>>, Option<Res<Run>>),
    mut regions: Regions,
) {
    let mut items = Vec::new();
    match playing.filter(|_| **screen != Screen::Editor) {
        Some(playing) => {
            items.push(("Restart", Action::Restart));
            if run.as_ref().is_some_and(|run| run.outcome.is_none()) {
                items.push(("Give up", Action::GiveUp));
            }
            if run.is_some() {
                items.push(("Watch it solve", Action::Watch(Watching::Begin)));
            } else if playing.has_next(&library) {
                items.push(("Skip to the next level", Action::Next));
            }
            items.push(("Copy share code", Action::CopyCode));
            if !matches!(playing.origin, Origin::PlayTest) {
                items.push(("Edit this level", Action::OpenEditor));
            }
            items.push((playing.way_out().0, Action::Leave));
        }
        None => items.extend([
            ("New level", Action::Edit(Editing::New(Kind::Curling))),
            ("New maze", Action::Edit(Editing::New(Kind::Maze))),
            ("Open…", Action::Ask(Field::OpenPath)),
            ("Save as…", Action::Ask(Field::SavePath)),
        ]),
    }
    items.extend([
        ("How to play", Action::Show(Menu::Help)),
        ("Settings", Action::Show(Menu::Settings)),
        ("Main menu", Action::Go(Screen::Title)),
    ]);
    regions.menu(if **screen == Screen::Editor { "Editor" } else { "Paused" }, 360.0, |card| {
        button("Resume", Action::Back).primary().add_to(card);
        for (label, action) in items {
            button(label, action).add_to(card);
        }
    });
}
