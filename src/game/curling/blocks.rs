//! The rink and its blocks, which break when the stone is seen to hit them, and come back on an undo.

use super::{Arrived, Playing, Showing, has_jumped};
use crate::{
    game::{
        base::{OnScreen, Screen, middle},
        play::Current,
        stage::{Drawn, Layer, Stage, beacon, goal, piece},
        theme::palette,
    },
    grid::{Pos, Tile},
    level::Kind,
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), (spawn_rink, match_board).chain());
    app.add_systems(
        Update,
        (match_board.run_if(has_jumped), break_blocks).chain().in_set(Showing::React),
    );
}

/// A square that the level has a block on, whether it stands or has left only its mark.
#[derive(Component)]
#[require(OnScreen)]
pub struct Block(pub Pos);

fn spawn_rink(
    round: Res<Playing>,
    current: Res<Current>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let board = round.game().opening();
    *stage = Stage::rink(board.size());
    stage.scenery = current.scenery();
    for (pos, tile) in board.layout().pieces().filter(|&(_, tile)| tile != Tile::Red) {
        let art = Piece::for_tile(tile, Kind::Curling);
        commands.spawn((OnScreen, piece(art, middle(pos), Layer::of(tile), 1.0, Color::WHITE)));
    }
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
    for broken in arrivals
        .read()
        .filter(|Arrived(leg)| leg.is_last)
        .filter_map(|Arrived(leg)| leg.throw.broken())
    {
        for (_, mut drawn) in blocks.iter_mut().filter(|(block, _)| block.0 == broken) {
            drawn.0 = Piece::Scar;
        }
    }
}
