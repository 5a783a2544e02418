//! The shapes that have names. They are worked out in whole numbers, so that a seed gives the same
//! maze on every platform. Tests pin them.

use super::Outline;
use crate::{
    grid::{Pos, Size},
    say,
    words::Phrase,
};
use serde::{Deserialize, Serialize};

/// Share codes hold a shape's place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Rectangle,
    Circle,
    Heart,
    Star,
}

/// A shape is drawn in a square that reaches this far from its middle, with `y` downwards.
const REACH: i32 = 1000;

impl Shape {
    pub const ALL: [Self; 4] = [Self::Rectangle, Self::Circle, Self::Heart, Self::Star];
    /// The fewest rows and columns of any but a rectangle.
    pub const MIN_SIDE: u16 = 15;

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        ["rectangle", "circle", "heart", "star"][self as usize]
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Rectangle => say!(shape_rectangle),
            Self::Circle => say!(shape_circle),
            Self::Heart => say!(shape_heart),
            Self::Star => say!(shape_star),
        }
    }

    /// `None` for a rectangle, which needs none, and where there is no room.
    pub(super) fn outline(self, size: Size) -> Option<Outline> {
        let is_wanted = self != Self::Rectangle && size.rows.min(size.cols) >= Self::MIN_SIDE;
        is_wanted.then(|| Outline::trace(size, |pos| self.covers(size, pos)))?
    }

    /// Whether it covers a tile, when it keeps its proportions in the middle of a maze.
    fn covers(self, size: Size, pos: Pos) -> bool {
        // Corridors run along every other line. An odd side and an even margin keep them symmetric.
        let side = (i32::from(size.rows.min(size.cols)) - 1) | 1;
        let from_middle = |line: u16, lines: u16| {
            let margin = ((i32::from(lines) - side) / 2) & !1;
            (2 * (i32::from(line) - margin) + 1 - side) * REACH / side
        };
        let (x, y) = (from_middle(pos.col, size.cols).abs(), from_middle(pos.row, size.rows));
        let in_square = x.max(y.abs()) <= REACH;
        let in_disc = |(across, down): (i32, i32), radius: i32| {
            (x - across).pow(2) + (y - down).pow(2) <= radius.pow(2)
        };
        match self {
            Self::Rectangle => true,
            _ if !in_square => false,
            Self::Circle => in_disc((0, 0), REACH),
            Self::Heart => in_disc((505, -490), 505) || in_half(&HEART_POINT, x, y),
            Self::Star => in_half(&STAR, x, y),
        }
    }
}

/// The right halves of two polygons, from the top of the middle line round to its bottom.
const HEART_POINT: [(i32, i32); 4] = [(0, -490), (920, -200), (480, 490), (0, 1060)];
const STAR: [(i32, i32); 6] =
    [(0, -1020), (321, -342), (1040, -235), (520, 269), (640, 990), (0, 647)];

/// Whether a ray to the right of a point crosses these edges an odd number of times.
fn in_half(corners: &[(i32, i32)], x: i32, y: i32) -> bool {
    let crossed = corners.array_windows().filter(|&&[(x0, y0), (x1, y1)]| {
        (y0 > y) != (y1 > y) && ((x - x0) * (y1 - y0) < (x1 - x0) * (y - y0)) == (y1 > y0)
    });
    crossed.count() % 2 == 1
}
