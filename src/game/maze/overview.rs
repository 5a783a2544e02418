//! A whole level in a few pixels, for minimaps and thumbnails.

use crate::{
    game::{stage::image, ui::palette},
    grid::{Dir, Layout, Pos, Size},
    picture::Raster,
};
use bevy::{image::ImageSampler, prelude::*};

const MOST_PIXELS_A_SIDE: u16 = 400;

#[derive(Clone, Copy)]
pub struct Overview {
    /// Tiles to a pixel, each way.
    step: u16,
    pixels: Size,
}

impl Overview {
    pub fn of(size: Size) -> Self {
        let step = size.longest_side().div_ceil(MOST_PIXELS_A_SIDE);
        Self { step, pixels: Size::new(size.rows.div_ceil(step), size.cols.div_ceil(step)) }
    }

    fn is_fine(self) -> bool {
        self.pixels.longest_side() > 100
    }

    /// The walls, where they are known.
    pub fn paint(self, layout: &Layout, is_known: impl Fn(Pos) -> bool) -> Image {
        // Walls too fine to make out are kept pale, so that routes stand out from them.
        let wall = if self.is_fine() { palette::TRAIL } else { palette::WALL };
        let [ice, wall, unknown] =
            [palette::ICE, wall, palette::INK].map(|colour| colour.to_srgba().to_u8_array());
        let shade = |pixel: Pos| match Pos::new(pixel.row * self.step, pixel.col * self.step) {
            pos if !is_known(pos) => unknown,
            pos if layout.row(pos.row)[usize::from(pos.col)] => wall,
            _ => ice,
        };
        let rgba = self.pixels.squares().map(shade).collect::<Vec<_>>().into_flattened();
        let mut painted =
            image(Raster { width: self.pixels.cols.into(), height: self.pixels.rows.into(), rgba });
        if !self.is_fine() {
            painted.sampler = ImageSampler::nearest();
        }
        painted
    }

    /// Colours the pixels that hold some tiles.
    pub fn plot(self, painted: &mut Image, tiles: impl IntoIterator<Item = Pos>, colour: Color) {
        let colour = colour.to_srgba().to_u8_array();
        let pixels = painted.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
        for pos in tiles {
            let pixel = Pos::new(pos.row / self.step, pos.col / self.step);
            let around = Dir::ALL
                .map(|dir| pixel.step(dir))
                .into_iter()
                .filter(|&next| self.is_fine() && self.pixels.contains(next));
            for pixel in around.chain([pixel]) {
                pixels[self.pixels.index(pixel)] = colour;
            }
        }
    }
}
