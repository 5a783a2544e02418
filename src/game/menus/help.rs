//! How to play.

use crate::{
    game::{
        base::{Consult, children},
        input::{Controller, Device, Keymap, Verb},
        theme::palette,
        ui::{self, bold, does, text},
    },
    picture::Piece,
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(show_help);
}

fn show_help(
    consult: On<Consult>,
    device: Res<Device>,
    keymap: Res<Keymap>,
    mut commands: Commands,
) {
    if *consult != Consult::Help {
        return;
    }
    let rules = [
        rule(Piece::Stone, Color::WHITE, say!(rule_throw)),
        rule(Piece::Block, Color::WHITE, say!(rule_block)),
        rule(Piece::Cross, palette::WARNING, say!(rule_edge)),
        rule(Piece::Goal, Color::WHITE, say!(rule_goal)),
        rule(Piece::Star, palette::ACCENT, say!(rule_par)),
        rule(Piece::Rock, Color::WHITE, say!(rule_rock)),
        rule(Piece::Water, Color::WHITE, say!(rule_water)),
        rule(Piece::Snow, Color::WHITE, say!(rule_snow)),
        rule(Piece::Red, Color::WHITE, say!(rule_red)),
        rule(Piece::Walker, Color::WHITE, say!(rule_maze)),
    ];
    let moves = keymap.movement(Controller::Keyboard);
    let menu = keymap.label(Verb::Back, Device::Gamepad).unwrap_or_default();
    let controls = match *device {
        Device::Touch => {
            vec![[say!(by_touch), say!(how_by_touch)], [say!(large_boards), say!(pinch_zooms)]]
        }
        _ => vec![
            [
                say!(by_keyboard),
                say!(keyboard_advice, moves = moves, next = keymap.key_for(Verb::NextControl)),
            ],
            [say!(by_mouse), say!(how_by_mouse)],
            [
                say!(by_gamepad),
                say!(gamepad_advice, moves = keymap.movement(Controller::Gamepad), menu = menu),
            ],
            [say!(large_boards), keymap.zoom_advice()],
        ],
    };
    let control = |[device, how]: [Phrase; 2]| {
        let device = (
            bold(device, 15.0, palette::KICKER),
            Node { width: px(104), flex_shrink: 0.0, ..default() },
        );
        (Node::default(), children![device, text(how, 15.0, palette::MUTED)])
    };
    let content = Children::spawn((
        SpawnIter(rules.into_iter()),
        SpawnIter(controls.into_iter().map(control)),
    ));
    let back = (ui::primary(say!(back)), does(Verb::Back));
    commands.spawn(ui::dialog_with_footer(say!(how_to_play), 820.0, content, back));
}

fn rule(piece: Piece, tint: Color, words: Phrase) -> impl Bundle {
    let plate = ui::rounded(Node { padding: px(3).all(), flex_shrink: 0.0, ..default() }, 9.0);
    let plate =
        (plate, BackgroundColor(palette::BUTTON_LIT), children![ui::icon(piece, 38.0, tint)]);
    (ui::row(14.0), children![plate, text(words, 16.0, palette::TEXT)])
}
