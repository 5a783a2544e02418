//! What stands on a square, in lines that tell the pieces apart with no colour.

use super::page::{Frame, Ink, Page, Paint, Path, Point, Step};
use crate::grid::Tile;

const OUTLINE: Paint = Paint::Stroke(Ink::BLACK, 0.035);

const BLOCK: &[&[Point]] = &[
    &[[-0.4, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4], [-0.4, -0.4], [0.4, 0.4]],
    &[[-0.4, 0.4], [0.4, -0.4]],
];
const ROCK: &[&[Point]] =
    &[&[[-0.38, 0.3], [-0.3, -0.1], [-0.06, -0.34], [0.24, -0.22], [0.38, 0.3], [-0.38, 0.3]]];
const SNOW: &[&[Point]] = &[
    &[[0.0, -0.33], [0.0, 0.33]],
    &[[-0.29, -0.165], [0.29, 0.165]],
    &[[-0.29, 0.165], [0.29, -0.165]],
];
const HANDLE: &[&[Point]] = &[&[[-0.14, 0.1], [-0.14, -0.05], [0.17, -0.05]]];

fn lines(lines: &[&[Point]]) -> Path {
    let mut path = Path::default();
    lines.iter().for_each(|points| path.line(points));
    path
}

fn circles(radii: &[f32]) -> Path {
    let mut path = Path::default();
    radii.iter().for_each(|&radius| path.circle([0.0; 2], radius));
    path
}

fn waves() -> Path {
    let wave = |y: f32| {
        let swell = |x: f32| Step::Curve([[x + 0.15, y - 0.2], [x + 0.21, y + 0.2], [x + 0.36, y]]);
        [Step::Move([-0.36, y]), swell(-0.36), swell(0.0)]
    };
    Path([-0.22, 0.0, 0.22].map(wave).concat())
}

/// Its layers, in a square of side one about the origin.
fn symbol(tile: Tile) -> Vec<(Path, Paint)> {
    let (disc, handle) = (|| circles(&[0.34]), |ink| (lines(HANDLE), Paint::Stroke(ink, 0.09)));
    let blank = (disc(), Paint::Fill(Ink::WHITE));
    match tile {
        Tile::Open => Vec::new(),
        Tile::Solid => vec![(lines(BLOCK), OUTLINE)],
        Tile::Start => vec![(disc(), Paint::Fill(Ink::BLACK)), handle(Ink::WHITE)],
        Tile::Goal => vec![
            blank,
            (circles(&[0.38, 0.23]), Paint::Stroke(Ink::BLACK, 0.05)),
            (circles(&[0.1]), Paint::Fill(Ink::BLACK)),
        ],
        Tile::Rock => vec![(lines(ROCK), Paint::Fill(Ink::GREY)), (lines(ROCK), OUTLINE)],
        Tile::Water => vec![(waves(), OUTLINE)],
        Tile::Snow => vec![(lines(SNOW), OUTLINE)],
        Tile::Red => vec![blank, (disc(), Paint::Stroke(Ink::RED, 0.07)), handle(Ink::RED)],
    }
}

impl Page {
    pub(super) fn stamp(&mut self, tile: Tile, middle: Point, side: f32) {
        for (path, paint) in symbol(tile) {
            self.paint(Frame { origin: middle, scale: side }, path, paint);
        }
    }

    /// Where a maze begins.
    pub(super) fn dot(&mut self, middle: Point, side: f32) {
        self.paint(Frame { origin: middle, scale: side }, circles(&[0.3]), Paint::Fill(Ink::BLACK));
    }
}
