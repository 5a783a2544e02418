//! The first screen: the main menu, beside the level that comes next.

use crate::{
    game::{
        Step,
        action::{Action, Field},
        library::Library,
        saves::Records,
        screen::{Menu, Screen, entered},
        stage::{Stage, pieces_of},
        ui::{self, Region, Regions, bold, button, palette, text},
    },
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_title.in_set(Step::Show).run_if(entered(Screen::Title)));
}

fn draw_title(
    library: Res<Library>,
    records: Res<Records>,
    mut stage: ResMut<Stage>,
    mut regions: Regions,
    mut commands: Commands,
) {
    let next = library.resume_at(&records);
    let Some(level) = next.level().map(|playable| playable.level()) else { return };
    *stage = Stage::rink(level.layout.size());
    for (_, piece) in pieces_of(&level.layout) {
        commands.spawn((piece, DespawnOnExit(Screen::Title)));
    }
    regions.fill(Region::Heading, |parent| {
        parent.spawn((
            ui::row(12.0),
            children![
                ui::icon(Piece::Stone, 68.0, Color::WHITE),
                bold("Curling", 54.0, palette::TEXT)
            ],
        ));
    });
    regions.fill(Region::Left, |parent| {
        parent
            .spawn(Node {
                width: px(280),
                margin: UiRect::new(px(8), px(40), px(64), px(0)),
                ..ui::column(10.0)
            })
            .with_children(|menu| {
                let is_new = **records == default();
                button(if is_new { "Play" } else { "Continue" }, Action::Continue)
                    .primary()
                    .add_to(menu);
                for (label, action) in [
                    ("Level packs", Action::Go(Screen::Packs)),
                    ("Daily level", Action::PlayDaily),
                    ("Endless", Action::Go(Screen::Endless)),
                    ("Random maze", Action::Go(Screen::MazeSetup)),
                    ("Level editor", Action::OpenEditor),
                    ("Open a share code", Action::Ask(Field::Code)),
                ] {
                    button(label, action).add_to(menu);
                }
                menu.spawn(ui::row(10.0)).with_children(|row| {
                    button("How to play", Action::Show(Menu::Help)).compact().add_to(row);
                    button("Settings", Action::Show(Menu::Settings)).compact().add_to(row);
                    button("Quit", Action::Quit).compact().add_to(row);
                });
            });
    });
    regions.fill(Region::Footer, |parent| {
        let caption = format!("Up next: {}, from {}", level.name, next.pack.name);
        parent.spawn((
            text(caption, 17.0, palette::MUTED),
            Node { margin: UiRect::new(px(328), px(0), px(0), px(56)), ..default() },
        ));
    });
}
