//! The rink and its blocks, which break when the stone is seen to hit them, and come back on an undo.

use super::{Arrived, Happened, Playing, Showing};
use crate::{
    attempt::Change,
    game::{
        base::{OnScreen, Screen, middle},
        stage::{Drawn, Layer, Stage, beacon, goal, piece},
        theme::palette,
    },
    grid::Pos,
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), (spawn_rink, match_board).chain());
    let has_jumped = |mut changes: MessageReader<Happened>| {
        changes.read().filter(|it| it.0 == Change::Jumped).count() > 0
    };
    app.add_systems(
        Update,
        (match_board.run_if(has_jumped), break_blocks).chain().in_set(Showing::React),
    );
}

/// A square that the level has a block on, whether it stands or has left only its mark.
#[derive(Component)]
#[require(OnScreen)]
pub struct Block(pub Pos);

fn spawn_rink(round: Res<Playing>, mut stage: ResMut<Stage>, mut commands: Commands) {
    let board = round.game().opening();
    *stage = Stage::rink(board.size());
    commands.spawn(goal(board.goal())).with_child(beacon(board.size(), palette::RED));
    for pos in board.blocks() {
        commands
            .spawn((Block(pos), piece(Piece::Block, middle(pos), Layer::Block, 1.0, Color::WHITE)));
    }
}

fn match_board(round: Res<Playing>, blocks: Query<(&Block, &mut Drawn)>) {
    let board = round.game().board();
    for (Block(pos), mut drawn) in blocks {
        drawn.set_if_neq(Drawn(if board.is_block(*pos) { Piece::Block } else { Piece::Scar }));
    }
}

fn break_blocks(mut arrivals: MessageReader<Arrived>, mut blocks: Query<(&Block, &mut Drawn)>) {
    for broken in arrivals.read().filter_map(|Arrived(slide)| slide.broken()) {
        for (_, mut drawn) in blocks.iter_mut().filter(|(block, _)| block.0 == broken) {
            drawn.0 = Piece::Scar;
        }
    }
}
