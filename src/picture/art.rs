//! One set of vector art, drawn at whatever size is asked for.

use crate::{grid::Tile, level::Kind};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree},
};

const ART: &str = include_str!("../../assets/art.svg");

/// Inter, in medium and in bold.
pub static INTER: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    include_bytes!("../../assets/fonts/Inter-Bold.otf"),
];
/// For the Chinese that Inter lacks.
pub static NOTO_SANS: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf");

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
    /// How a tile of a curling level is drawn.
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

/// Draws an opaque page with the bundled fonts.
pub(super) fn render_page(svg: &str) -> Raster {
    let pixmap = render(svg, 1.0);
    Raster { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take() }
}

/// Sets all text in bold Inter, with Noto Sans behind it.
struct BundledFonts;

impl FontResolver for BundledFonts {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(1))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(FontKey(2))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key.0 == 1 { INTER[1] } else { NOTO_SANS }, 0))
    }
}

fn render(svg: &str, scale: f32) -> Pixmap {
    let resolvers = Resolvers { font: &BundledFonts, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .expect("this crate wrote the SVG, and escaped its text");
    let pixels = |units: f32| (units * scale).round() as u32;
    let mut pixmap = Pixmap::new(pixels(tree.size().width()), pixels(tree.size().height()))
        .expect("a picture has some size");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}
