//! Gives what stands on the board its art and its lettering, at the size that the camera shows.

use super::{Quad, View};
use crate::{
    game::{base::Step, theme::Artist},
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_sprites, set_lettering).in_set(Step::Finish));
}

/// The piece of the art that a [`Quad`] shows.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Drawn(pub Piece);

/// Text on the board, with its height in squares.
#[derive(Component)]
pub struct Lettering(pub f32);

fn draw_sprites(
    mut sprites: Query<(Ref<Drawn>, &mut Quad)>,
    view: Res<View>,
    mut artist: Artist,
    mut drawn_at: Local<f32>,
) {
    let pixels = view.tile * artist.density();
    let resized = std::mem::replace(&mut *drawn_at, pixels) != pixels || artist.theme.is_changed();
    for (drawn, mut sprite) in sprites.iter_mut().filter(|(drawn, _)| resized || drawn.is_changed())
    {
        let squares = sprite.size.max_element();
        sprite.image = artist.draw(drawn.0, squares * view.tile);
    }
}

/// Text is set in pixels and then shrunk into the world, where a square is one unit.
fn set_lettering(mut texts: Query<(&Lettering, &mut TextFont, &mut Transform)>, view: Res<View>) {
    for (Lettering(height), font, transform) in &mut texts {
        let size = FontSize::Px((height * view.tile).round().max(1.0));
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(size);
        transform
            .map_unchanged(|it| &mut it.scale)
            .set_if_neq(Vec2::splat(view.tile.recip()).extend(1.0));
    }
}
