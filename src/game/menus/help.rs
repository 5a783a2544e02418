//! How to play.

use crate::{
    game::{
        Step,
        action::Action,
        screen::{Menu, entered},
        ui::{self, Regions, bold, button, palette, text},
    },
    picture::Piece,
};
use bevy::prelude::*;

const RULES: [(Piece, &str); 6] = [
    (Piece::Stone, "Throw the stone up, down, left or right. It slides until something stops it."),
    (
        Piece::Block,
        "A block stops it, and breaks. You cannot throw at a block that touches the stone.",
    ),
    (Piece::Cross, "Off the edge is a loss."),
    (Piece::Goal, "Reach the goal within ten throws."),
    (Piece::Star, "Par is the fewest throws that win, and earns three stars."),
    (Piece::Walker, "In a maze, get to the goal against the clock. Tap to step, and hold to run."),
];

const CONTROLS: [(&str, &str); 4] = [
    ("Keyboard", "Arrows or WASD move. Each button shows its key, and Tab reaches them all."),
    ("Mouse, touch", "Click along the stone's row or column, or swipe. In a maze, point the way."),
    ("Gamepad", "The pad or the left stick moves. Start opens the menu."),
    ("Large boards", "The wheel, or + and −, zooms."),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_help.in_set(Step::Show).run_if(entered(Menu::Help)));
}

fn draw_help(mut regions: Regions) {
    regions.menu("How to play", 820.0, |card| {
        for (piece, rule) in RULES {
            let tint = match piece {
                Piece::Cross => palette::WARNING,
                Piece::Star => palette::ACCENT,
                _ => Color::WHITE,
            };
            let plate = (
                ui::rounded(Node { padding: px(3).all(), ..default() }, 9.0),
                BackgroundColor(palette::BUTTON_LIT),
            );
            card.spawn((
                ui::row(14.0),
                children![
                    (plate, children![ui::icon(piece, 38.0, tint)]),
                    text(rule, 17.0, palette::TEXT)
                ],
            ));
        }
        let table = ui::grid(vec![GridTrack::max_content(), GridTrack::flex(1.0)], 7.0);
        let table = Node { margin: px(10).vertical(), column_gap: px(24), ..table };
        card.spawn(table).with_children(|table| {
            for (device, how) in CONTROLS {
                table.spawn(bold(device, 15.0, palette::KICKER));
                table.spawn(text(how, 15.0, palette::MUTED));
            }
        });
        card.spawn(ui::row(0.0))
            .with_children(|row| button("Back", Action::Back).primary().add_to(row));
    });
}
