//! One set of vector art, drawn at whatever size is asked for.

use super::fonts::Lettering;
use crate::{grid::Tile, level::Kind};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

const ART: &str = include_str!("../../assets/art.svg");

/// A square drawing in `assets/art.svg`, whose id there is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Tile,
    Block,
    Goal,
    Rock,
    Water,
    Snow,
    /// A whole red stone.
    Red,
    /// A whole stone, which is a `Body` under a `Handle`.
    Stone,
    Body,
    Handle,
    Walker,
    /// What a broken block leaves.
    Scar,
    Idle,
    Frame,
    Disc,
    Ring,
    Shard,
    Arrow,
    Cross,
    Star,
    NoStar,
}

/// Pixels in reading order, four bytes each, with alpha not multiplied in.
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Piece {
    /// How a tile is drawn.
    pub fn for_tile(tile: Tile, kind: Kind) -> Self {
        match tile {
            Tile::Open => Self::Tile,
            Tile::Solid => Self::Block,
            Tile::Start if kind == Kind::Maze => Self::Walker,
            Tile::Start => Self::Stone,
            Tile::Goal => Self::Goal,
            Tile::Rock => Self::Rock,
            Tile::Water => Self::Water,
            Tile::Snow => Self::Snow,
            Tile::Red => Self::Red,
        }
    }

    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn render(self, side: u32) -> Raster {
        let svg = ART.replace("</svg>", &format!("<use href=\"#{}\"/></svg>", self.id()));
        let pixmap = render(&svg, side.max(1) as f32 / 64.0);
        let (width, height) = (pixmap.width(), pixmap.height());
        Raster { width, height, rgba: pixmap.take_demultiplied() }
    }
}

/// The `<defs>` element that holds every piece.
pub(super) fn definitions() -> &'static str {
    &ART[ART.find("<defs>").unwrap_or(0)..ART.find("</svg>").unwrap_or(0)]
}

/// Draws an opaque page.
pub(super) fn render_page(svg: &str) -> Raster {
    let pixmap = render(svg, 1.0);
    Raster { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take() }
}

fn render(svg: &str, scale: f32) -> Pixmap {
    let lettering = Lettering::default();
    let resolvers = Resolvers { font: &lettering, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .expect("this crate wrote the SVG, and escaped its text");
    let pixels = |units: f32| (units * scale).round() as u32;
    let mut pixmap = Pixmap::new(pixels(tree.size().width()), pixels(tree.size().height()))
        .expect("a picture has some size");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}
