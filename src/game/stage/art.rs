//! Draws the vector art at the size that it is shown at, so that it is sharp on any screen.

use super::View;
use crate::{
    game::Step,
    picture::{Piece, Raster},
};
use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Drawings>();
    app.add_systems(Update, (draw_sprites, draw_icons, set_lettering).in_set(Step::Finish));
}

/// A sprite that shows a piece of the art.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct Drawn(pub Piece);

/// A node that shows a piece of the art. Its width must be in pixels.
#[derive(Component)]
#[require(ImageNode)]
pub struct Icon(pub Piece);

/// Text on the board, with its height in squares.
#[derive(Component)]
pub struct Lettering(pub f32);

#[derive(Resource, Default)]
struct Drawings(HashMap<(Piece, u32), Handle<Image>>);

#[derive(SystemParam)]
struct Artist<'w, 's> {
    drawings: ResMut<'w, Drawings>,
    images: ResMut<'w, Assets<Image>>,
    window: Single<'w, 's, &'static Window>,
}

impl Artist<'_, '_> {
    /// A piece at no less than a size in logical pixels.
    fn draw(&mut self, piece: Piece, side: f32) -> Handle<Image> {
        // Sizes go in steps, so that dragging the window's edge does not fill the cache.
        let side = (side * self.window.scale_factor()).ceil().clamp(4.0, 512.0) as u32;
        let side = side.next_multiple_of(side.next_power_of_two().div_ceil(16));
        let drawing = self.drawings.0.entry((piece, side));
        drawing.or_insert_with(|| self.images.add(image(piece.render(side)))).clone()
    }
}

pub fn image(Raster { width, height, rgba }: Raster) -> Image {
    let size = Extent3d { width, height, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn draw_sprites(
    mut sprites: Query<(Ref<Drawn>, &mut Sprite)>,
    view: Res<View>,
    mut artist: Artist,
    mut drawn_at: Local<f32>,
) {
    let pixels = view.tile * artist.window.scale_factor();
    let resized = std::mem::replace(&mut *drawn_at, pixels) != pixels;
    for (drawn, mut sprite) in sprites.iter_mut().filter(|(drawn, _)| resized || drawn.is_changed())
    {
        let squares = sprite.custom_size.map_or(1.0, Vec2::max_element);
        sprite.image = artist.draw(drawn.0, squares * view.tile);
    }
}

fn draw_icons(
    mut icons: Query<(&Icon, &Node, &mut ImageNode)>,
    scale: Res<UiScale>,
    mut artist: Artist,
) {
    for (icon, node, shown) in &mut icons {
        if let Val::Px(side) = node.width {
            shown
                .map_unchanged(|shown| &mut shown.image)
                .set_if_neq(artist.draw(icon.0, side * scale.0));
        }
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
