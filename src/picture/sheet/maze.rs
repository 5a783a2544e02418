//! A maze on paper. Walls are thin lines from the middle of one wall tile to the next, which leaves
//! corridors two tiles wide for a pencil.

use super::{
    page::{Frame, Ink, Page, Paint, Path, Point},
    rink::heading,
};
use crate::grid::{Dir, Layout, Patches, Pos, Size, Tile};

/// The width of a wall in tiles, and the most that it may be in points.
const WALL: (f32, f32) = (0.13, 1.4);
/// The fewest steps between arrowheads.
const ARROW_GAP: usize = 10;

/// Without the lines of solid wall around it, which would only take up paper.
pub fn trimmed(layout: &Layout) -> Layout {
    let floor = layout.size().squares().filter(|&pos| layout.tile(pos) != Tile::Solid);
    let around = |[first, last]: [Pos; 2], [pos, _]: [Pos; 2]| {
        let first = Pos::new(first.row, first.col.min(pos.col));
        [first, Pos::new(pos.row, last.col.max(pos.col))]
    };
    let [first, last] = floor.map(|pos| [pos; 2]).reduce(around).unwrap_or_default();
    layout.cropped(first, Size::new(last.row - first.row + 1, last.col - first.col + 1))
}

/// What lies between the middles of four tiles.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    /// One of them is floor.
    Open,
    /// The inside of a thick wall.
    Filled,
    Outside,
}

/// Positions here count the border, so the maze's own first tile is at row 1 and column 1. A gap
/// has the position of the tile at its top left.
struct Walls<'a> {
    layout: &'a Layout,
    gaps: Size,
    solid: Patches,
    is_outside: Vec<bool>,
}

fn is_wall(layout: &Layout, pos: Pos) -> bool {
    let pos = pos.step(Dir::Up).step(Dir::Left);
    !layout.size().contains(pos) || layout.row(pos.row)[usize::from(pos.col)]
}

/// Clockwise from the top left.
fn corners(gap: Pos) -> [Pos; 4] {
    [gap, gap.step(Dir::Right), gap.step(Dir::Right).step(Dir::Down), gap.step(Dir::Down)]
}

fn point(pos: Pos) -> Point {
    [pos.col.into(), pos.row.into()]
}

impl<'a> Walls<'a> {
    fn of(layout: &'a Layout) -> Self {
        let gaps = Size::new(layout.size().rows + 1, layout.size().cols + 1);
        let solid = Patches::of(gaps, |gap| corners(gap).iter().all(|&it| is_wall(layout, it)));
        let mut is_outside = vec![false; solid.areas().len()];
        let is_on_edge = |gap: &Pos| Dir::ALL.iter().any(|&dir| !gaps.contains(gap.step(dir)));
        for patch in gaps.squares().filter(is_on_edge).filter_map(|gap| solid.at(gap)) {
            is_outside[patch] = true;
        }
        // A level does not say that it has a shape. A wide stretch of wall does, at its edge or as
        // a hole.
        let is_wide = |area: usize| area * 33 > gaps.area().max(200);
        let has_shape = solid.areas().iter().any(|&area| is_wide(area));
        for (is_outside, &area) in is_outside.iter_mut().zip(solid.areas()) {
            *is_outside = has_shape && *is_outside || is_wide(area);
        }
        Self { layout, gaps, solid, is_outside }
    }

    fn gap(&self, gap: Pos) -> Gap {
        match self.solid.at(gap) {
            Some(patch) if !self.is_outside[patch] => Gap::Filled,
            None if self.gaps.contains(gap) => Gap::Open,
            _ => Gap::Outside,
        }
    }

    /// Whether a line runs from a tile to the next one, right or down.
    fn joins(&self, pos: Pos, dir: Dir) -> bool {
        let beside = pos.step(if dir == Dir::Right { Dir::Up } else { Dir::Left });
        let [one, other] = [pos, beside].map(|gap| self.gap(gap));
        is_wall(self.layout, pos)
            && is_wall(self.layout, pos.step(dir))
            && (one == Gap::Open || one != other)
    }

    fn lines(&self) -> Path {
        let mut path = Path::default();
        for pos in Size::new(self.gaps.rows + 1, self.gaps.cols + 1).squares() {
            for dir in [Dir::Right, Dir::Down] {
                if self.joins(pos, dir) && !self.joins(pos.step(dir.opposite()), dir) {
                    let end = pos.ray(dir).find(|&next| !self.joins(next, dir)).unwrap_or(pos);
                    path.line(&[point(pos), point(end)]);
                }
            }
            // Walls that touch at a corner bar the way too, and one that stands alone is a dot.
            let [a, b, c, d] = corners(pos);
            match [a, b, c, d].map(|tile| is_wall(self.layout, tile)) {
                [true, false, true, false] => path.line(&[point(a), point(c)]),
                [false, true, false, true] => path.line(&[point(b), point(d)]),
                _ => {}
            }
            let is_open = |dir: &Dir| !is_wall(self.layout, pos.step(*dir));
            if is_wall(self.layout, pos) && Dir::ALL.iter().all(is_open) {
                path.circle(point(pos), WALL.0 / 2.0);
            }
        }
        path
    }

    fn filling(&self) -> Path {
        let mut path = Path::default();
        let filled = self.gaps.squares().filter(|&gap| self.gap(gap) == Gap::Filled);
        filled.for_each(|gap| path.rectangle(point(gap), [1.0; 2]));
        path
    }
}

impl Page {
    /// A unit of the frame is a tile, and its origin is the corner of the border.
    pub(super) fn draw_maze(&mut self, frame: Frame, layout: &Layout, steps: &[Dir]) {
        let walls = Walls::of(layout);
        self.paint(frame, walls.filling(), Paint::Fill(Ink::PALE));
        let width = WALL.0.min(WALL.1 / frame.scale);
        self.paint(frame, walls.lines(), Paint::Stroke(Ink::BLACK, width));

        let middle = |pos: Pos| point(pos.step(Dir::Right).step(Dir::Down));
        let mut pos = layout.start().unwrap_or_default();
        let (mut turns, mut heads, mut unmarked) = (vec![middle(pos)], Path::default(), ARROW_GAP);
        for run in steps.chunk_by(|a, b| a == b) {
            let (from, way) = (middle(pos), heading(run[0]));
            pos = run.iter().fold(pos, |pos, &dir| pos.step(dir));
            turns.push(middle(pos));
            unmarked += run.len();
            if unmarked >= ARROW_GAP && run.len() > 1 {
                let tip =
                    [0, 1].map(|axis| from[axis].midpoint(middle(pos)[axis]) + way[axis] / 2.0);
                heads.arrowhead(tip, way, 0.95);
                unmarked = 0;
            }
        }
        if !steps.is_empty() {
            let mut route = Path::default();
            route.line(&turns);
            self.paint(frame, route, Paint::Stroke(Ink::RED, 1.6 * width));
            self.paint(frame, heads, Paint::Fill(Ink::RED));
        }
        // In a large maze the ends would be too small to find.
        let side = (1.7 * frame.scale).max(6.0);
        if let Some((start, goal)) = layout.start().zip(layout.goal()) {
            self.dot(frame.on_page(middle(start)), side);
            self.stamp(Tile::Goal, frame.on_page(middle(goal)), side);
        }
    }
}
