//! Draws the vector art at the size that it is shown at, so that it is sharp on any screen.

use super::Theme;
use crate::{
    game::platform,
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
}

#[derive(Resource, Default)]
struct Drawings(HashMap<(Piece, u32, Theme), Handle<Image>>);

#[derive(SystemParam)]
pub struct Artist<'w, 's> {
    drawings: ResMut<'w, Drawings>,
    pub theme: Res<'w, Theme>,
    images: ResMut<'w, Assets<Image>>,
    window: Single<'w, 's, &'static Window>,
}

impl Artist<'_, '_> {
    /// Physical pixels to a logical one.
    pub fn density(&self) -> f32 {
        self.window.scale_factor()
    }

    /// A piece at no less than a size in logical pixels.
    pub fn draw(&mut self, piece: Piece, side: f32) -> Handle<Image> {
        // Sizes go in steps, so that dragging the window's edge does not fill the cache.
        let side = (side * self.density()).ceil().clamp(4.0, 512.0) as u32;
        let side = side.next_multiple_of(side.next_power_of_two().div_ceil(16));
        let theme = *self.theme;
        let draw = || {
            self.images
                .add(image(theme.retouch(piece, with_pale_margin(platform::draw(piece, side)))))
        };
        self.drawings.0.entry((piece, side, theme)).or_insert_with(draw).clone()
    }
}

/// Scaling blends an edge with the clear pixels beside it, and black ones would darken it.
fn with_pale_margin(mut raster: Raster) -> Raster {
    for pixel in raster.rgba.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = [200, 220, 235, 0];
    }
    raster
}

pub fn image(Raster { width, height, rgba }: Raster) -> Image {
    let (size, format) = (Extent3d { width, height, ..default() }, TextureFormat::Rgba8UnormSrgb);
    Image::new(size, TextureDimension::D2, rgba, format, RenderAssetUsages::default())
}
