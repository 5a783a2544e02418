//! A page that has been laid out: lines and words, in points from its top left corner.

use crate::{say, words::Phrase};

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// What the command line and CSS call it.
    pub fn id(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::A4 => say!(paper_a4),
            Self::Letter => say!(paper_letter),
        }
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        [[595.28, 841.89], [612.0, 792.0]][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ink(pub [u8; 3]);

impl Ink {
    pub const BLACK: Self = Self([0; 3]);
    pub const GREY: Self = Self([150; 3]);
    pub const PALE: Self = Self([215; 3]);
    pub const WHITE: Self = Self([255; 3]);
    /// Nothing depends on it, as most printers make it grey.
    pub const RED: Self = Self([217, 58, 63]);
}

#[derive(Clone, Copy)]
pub enum Paint {
    Fill(Ink),
    /// Lines of this width, with round ends.
    Stroke(Ink, f32),
}

#[derive(Clone, Copy)]
pub enum Step {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve([Point; 3]),
}

#[derive(Clone, Default)]
pub struct Path(pub Vec<Step>);

impl Path {
    pub fn line(&mut self, points: &[Point]) {
        let step = |(index, &point)| if index == 0 { Step::Move(point) } else { Step::Line(point) };
        self.0.extend(points.iter().enumerate().map(step));
    }

    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: Point) {
        self.line(&[[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]]);
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f32) {
        /// How far along its tangents the control points of a quarter circle lie.
        const BULGE: f32 = 0.5523;
        self.0.push(Step::Move([x + radius, y]));
        for [dx, dy] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
            let turned = |[out, on]: Point| [x + out * dx - on * dy, y + out * dy + on * dx];
            self.0.push(Step::Curve([[1.0, BULGE], [BULGE, 1.0], [0.0, 1.0]].map(turned)));
        }
    }

    /// A triangle to fill, which points along a vector of length one.
    pub fn arrowhead(&mut self, [x, y]: Point, [dx, dy]: Point, length: f32) {
        let back = |side: f32| [x - length * (dx + side * dy), y - length * (dy - side * dx)];
        self.line(&[[x, y], back(0.5), back(-0.5)]);
    }
}

/// Where a drawing that has units of its own lies on the page.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Point,
    pub scale: f32,
}

impl Frame {
    pub const PAGE: Self = Self { origin: [0.0; 2], scale: 1.0 };

    pub fn on_page(self, [x, y]: Point) -> Point {
        [self.origin[0] + x * self.scale, self.origin[1] + y * self.scale]
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// How words are set.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
    pub align: Align,
}

pub enum Mark {
    Shape(Frame, Path, Paint),
    /// One black line, at a point on its baseline.
    Words(Point, Type, String),
}

pub struct Page {
    pub paper: Paper,
    /// From the bottom up.
    pub marks: Vec<Mark>,
}

impl Page {
    pub(super) fn paint(&mut self, frame: Frame, path: Path, paint: Paint) {
        if !path.0.is_empty() {
            self.marks.push(Mark::Shape(frame, path, paint));
        }
    }

    pub(super) fn write(&mut self, at: Point, style: Type, words: String) {
        self.marks.push(Mark::Words(at, style, words));
    }
}
