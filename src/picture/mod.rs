//! A level as text, SVG or PNG, and the art and fonts that the window shares with those.

mod art;
mod legs;
mod svg;
mod text;

pub use art::{FONTS, Piece, Raster};
pub use legs::{Leg, legs};

use crate::{
    grid::{Dir, Layout},
    rink::Slide,
};

pub struct Picture<'a> {
    pub title: &'a str,
    pub layout: &'a Layout,
    pub route: Route<'a>,
}

/// The solution to draw, which may be empty. It also says what kind of level this is.
pub enum Route<'a> {
    Throws(Vec<Slide>),
    Steps(&'a [Dir]),
}

impl Picture<'_> {
    pub fn to_png(&self) -> Vec<u8> {
        let raster = art::render_page(&self.to_svg());
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, raster.width, raster.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        (encoder.write_header().and_then(|mut writer| writer.write_image_data(&raster.rgba)))
            .expect("the pixels match the header, and memory takes any write");
        bytes
    }
}
