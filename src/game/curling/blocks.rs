//! Blocks: breaking when the stone is seen to hit them, and coming back on an undo.

use super::{Arrived, Change, OnRink, Play, Showing};
use crate::{
    game::stage::{Drawn, Layer, middle, piece},
    grid::Pos,
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (restore_blocks, break_blocks).chain().in_set(Showing::React));
}

/// A square that the level has a block on, whether it stands or has left only its mark.
#[derive(Component)]
pub struct Block(pub Pos);

pub fn block(pos: Pos) -> impl Bundle {
    (OnRink, Block(pos), piece(Piece::Block, middle(pos), Layer::Block, 1.0, Color::WHITE))
}

fn break_blocks(mut arrivals: MessageReader<Arrived>, mut blocks: Query<(&Block, &mut Drawn)>) {
    for broken in arrivals.read().filter_map(|Arrived(slide)| slide.broken()) {
        for (_, mut drawn) in blocks.iter_mut().filter(|(block, _)| block.0 == broken) {
            drawn.0 = Piece::Scar;
        }
    }
}

fn restore_blocks(
    mut changes: MessageReader<Change>,
    play: Res<Play>,
    mut blocks: Query<(&Block, &mut Drawn)>,
) {
    if changes.read().filter(|change| **change == Change::Jumped).count() > 0 {
        let board = play.game.board();
        for (Block(pos), mut drawn) in &mut blocks {
            drawn.set_if_neq(Drawn(if board.is_block(*pos) { Piece::Block } else { Piece::Scar }));
        }
    }
}
