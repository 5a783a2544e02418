//! A whole level in a few pixels, for minimaps and thumbnails.

use crate::{
    game::theme::{Theme, image, palette},
    grid::{Dir, Layout, Pos, Size},
    picture::Raster,
};
use bevy::{image::ImageSampler, prelude::*};

const MOST_PIXELS_A_SIDE: u16 = 400;
const UNKNOWN: Color = palette::INK;

#[derive(Clone, Copy)]
pub struct Overview {
    /// Tiles to a pixel, each way.
    step: u16,
    pixels: Size,
    theme: Theme,
    /// The theme's ice and wall, which are too slow to look up for each pixel.
    shades: [Srgba; 2],
}

impl Overview {
    pub fn of(size: Size) -> Self {
        // Walls lie on every other line, so pixels of an odd side would hold more and fewer in turn.
        let step = match size.longest_side().div_ceil(MOST_PIXELS_A_SIDE) {
            1 => 1,
            more => more.next_multiple_of(2),
        };
        let pixels = Size::new(size.rows.div_ceil(step), size.cols.div_ceil(step));
        Self { step, pixels, theme: default(), shades: default() }.themed(default())
    }

    pub fn themed(self, theme: Theme) -> Self {
        // Walls too fine to make out are kept pale, so that routes stand out from them.
        let wall = if self.is_fine() { palette::TRAIL } else { palette::WALL };
        Self { theme, shades: [palette::ICE, wall].map(|it| theme.shade(it).to_srgba()), ..self }
    }

    fn bytes(self, colour: Color) -> [u8; 4] {
        self.theme.shade(colour).to_srgba().to_u8_array()
    }

    fn is_fine(self) -> bool {
        self.pixels.longest_side() > 100
    }

    /// The walls, where they are known.
    pub fn paint(self, layout: &Layout, is_known: impl Fn(Pos) -> bool) -> Image {
        let unknown = self.bytes(UNKNOWN);
        let shade = |pixel: Pos| match Pos::new(pixel.row * self.step, pixel.col * self.step) {
            corner if is_known(corner) => self.shade(layout, corner),
            _ => unknown,
        };
        let rgba = self.pixels.squares().map(shade).collect::<Vec<_>>().into_flattened();
        let mut painted =
            image(Raster { width: self.pixels.cols.into(), height: self.pixels.rows.into(), rgba });
        if !self.is_fine() {
            painted.sampler = ImageSampler::nearest();
        }
        painted
    }

    /// Lifts the fog from the pixels that hold some tiles.
    pub fn reveal(self, painted: &mut Image, layout: &Layout, tiles: impl Iterator<Item = Pos>) {
        let (pixels, unknown) = (pixels(painted), self.bytes(UNKNOWN));
        tiles.for_each(|pos| {
            let pixel = &mut pixels[self.pixel_of(pos)];
            if *pixel == unknown {
                let [row, col] = [pos.row, pos.col].map(|at| at - at % self.step);
                *pixel = self.shade(layout, Pos::new(row, col));
            }
        });
    }

    fn shade(self, layout: &Layout, corner: Pos) -> [u8; 4] {
        let [ice, wall] = self.shades;
        ice.mix(&wall, self.share_of_wall(layout, corner)).to_u8_array()
    }

    fn share_of_wall(self, layout: &Layout, corner: Pos) -> f32 {
        let (mut walls, mut tiles) = (0, 0);
        for row in corner.row..layout.size().rows.min(corner.row + self.step) {
            for &is_wall in layout.row(row)[corner.col.into()..].iter().take(self.step.into()) {
                (walls, tiles) = (walls + u16::from(is_wall), tiles + 1_u16);
            }
        }
        f32::from(walls) / f32::from(tiles)
    }

    pub fn pixel_count(self) -> usize {
        self.pixels.area()
    }

    /// Where the pixel that holds a tile comes, in reading order.
    pub fn pixel_of(self, pos: Pos) -> usize {
        self.pixels.index(Pos::new(pos.row / self.step, pos.col / self.step))
    }

    /// Colours each pixel whose count is not zero.
    pub fn tint(self, painted: &mut Image, counts: &[u16], colour: Color) {
        let colour = self.bytes(colour);
        for (pixel, &count) in pixels(painted).iter_mut().zip(counts) {
            *pixel = if count > 0 { colour } else { *pixel };
        }
    }

    /// Colours the pixels that hold some tiles.
    pub fn plot(self, painted: &mut Image, tiles: impl IntoIterator<Item = Pos>, colour: Color) {
        let (pixels, colour) = (pixels(painted), self.bytes(colour));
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

fn pixels(image: &mut Image) -> &mut [[u8; 4]] {
    image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Recipe, Style};

    #[test]
    fn the_quarters_of_the_largest_maze_are_shaded_alike() {
        let size = Size::new(2048, 2048);
        let layout = Recipe::new(Style::Winding, size, 1, None, None).unwrap().generate().layout();
        let overview = Overview::of(size);
        let pixels = overview.paint(&layout, |_| true).data.unwrap();
        let red_around = |row, col| {
            let patch = Size::new(20, 20).squares().map(|at| Pos::new(row + at.row, col + at.col));
            patch.map(|at| usize::from(pixels[4 * overview.pixels.index(at)])).sum::<usize>() / 400
        };
        let corners =
            [(0, 0), (0, 320), (320, 0), (320, 320)].map(|(row, col)| red_around(row, col));
        assert!(corners.iter().all(|red| red.abs_diff(corners[0]) <= 1), "{corners:?}");
    }
}
