//! A level as text, SVG or PNG, worksheets, and the art and fonts that the window shares with those.

mod art;
mod fonts;
mod legs;
mod sheet;
mod svg;
mod text;

pub use art::{Piece, Raster};
pub use fonts::{Face, INTER, NOTO_SANS, east_asian_families};
pub use legs::{Leg, legs};
pub use sheet::{
    Exercise, Setup, Sheet, Unprintable,
    page::{self, Paper},
};

use crate::{
    grid::{Dir, Layout},
    level::{Kind, Level},
    rink::{Board, Slide, THROW_LIMIT},
    say,
    words::Phrase,
};

pub struct Picture<'a> {
    pub title: &'a str,
    pub layout: &'a Layout,
    pub route: Route<'a>,
    /// Says that there is no solution, where one was asked for.
    pub is_unsolvable: bool,
}

/// The solution to draw, which may be empty. It also says what kind of level this is.
pub enum Route<'a> {
    Throws(Vec<Slide>),
    Steps(&'a [Dir]),
}

impl<'a> Picture<'a> {
    /// A level, with a solution drawn on it unless that is empty.
    pub fn of(level: &'a Level, solution: &'a [Dir]) -> Self {
        let route = match level.kind {
            Kind::Curling => {
                let board = Board::from_layout(&level.layout);
                Route::Throws(board.map(|board| board.replay(solution)).unwrap_or_default())
            }
            Kind::Maze => Route::Steps(solution),
        };
        Self { title: &level.name, layout: &level.layout, route, is_unsolvable: false }
    }

    /// The words under the level.
    fn caption(&self) -> Option<Phrase> {
        self.is_unsolvable.then(|| match self.route {
            Route::Throws(_) => say!(picture_no_solution, count = THROW_LIMIT),
            Route::Steps(_) => say!(picture_no_route),
        })
    }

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
