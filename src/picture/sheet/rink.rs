//! A curling board on paper, and the boxes for its throws.

use super::page::{Align, Frame, Ink, Page, Paint, Path, Point, Type};
use crate::{
    grid::{Dir, Layout, Size},
    picture::legs,
    rink::Board,
};

/// A vector of length one.
pub fn heading(dir: Dir) -> Point {
    let (rows, cols) = dir.offset();
    [cols.into(), rows.into()]
}

impl Page {
    /// A unit of the frame is a square.
    pub(super) fn draw_rink(&mut self, frame: Frame, layout: &Layout, throws: &[Dir]) {
        let size @ Size { rows, cols } = layout.size();
        let (width, height) = (f32::from(cols), f32::from(rows));
        let [mut grid, mut edge] = [(); 2].map(|()| Path::default());
        (1..rows).map(f32::from).for_each(|y| grid.line(&[[0.0, y], [width, y]]));
        (1..cols).map(f32::from).for_each(|x| grid.line(&[[x, 0.0], [x, height]]));
        edge.rectangle([0.0; 2], [width, height]);
        self.paint(frame, grid, Paint::Stroke(Ink::GREY, 0.012));
        // No heavier than that, or it would look like a wall to stop against.
        self.paint(frame, edge, Paint::Stroke(Ink::GREY, 0.025));
        for pos in size.squares() {
            let middle = [pos.col, pos.row].map(|line| f32::from(line) + 0.5);
            self.stamp(layout.tile(pos), frame.on_page(middle), frame.scale);
        }

        let slides = Board::from_layout(layout).map_or_default(|board| board.replay(throws));
        let legs = legs(&slides);
        let [mut lines, mut heads, mut discs] = [(); 3].map(|()| Path::default());
        let mut numbers: Vec<Point> = Vec::new();
        for (leg, slide) in legs.iter().zip(&slides) {
            let way @ [dx, dy] = heading(slide.dir);
            let on = |[x, y]: Point, by: f32| [x + dx * by, y + dy * by];
            lines.line(&[leg.from, on(leg.to, -0.15)]);
            heads.arrowhead(leg.to, way, 0.26);
            // The arrowhead has the end of the line, so the number goes near its start.
            let places = [0.48, 0.2, 0.66, 0.95].map(|by| on(leg.from, by));
            let is_clear = |[x, y]: &Point| {
                numbers.iter().all(|[a, b]| (x - a).powi(2) + (y - b).powi(2) > 0.3 * 0.3)
            };
            let place = places.into_iter().find(is_clear).unwrap_or(places[0]);
            numbers.push(place);
            discs.circle(place, 0.16);
        }
        self.paint(frame, lines, Paint::Stroke(Ink::RED, 0.055));
        self.paint(frame, heads, Paint::Fill(Ink::RED));
        self.paint(frame, discs.clone(), Paint::Fill(Ink::WHITE));
        self.paint(frame, discs, Paint::Stroke(Ink::RED, 0.03));
        let style = Type::bold(0.22 * frame.scale).aligned(Align::Middle);
        for (number, [x, y]) in (1_u8..).zip(numbers) {
            self.write(frame.on_page([x, y + 0.08]), style, number.to_string());
        }
    }

    /// A row of boxes, each a unit wide, with an arrow in as many as there are throws.
    pub(super) fn draw_boxes(&mut self, frame: Frame, count: usize, throws: &[Dir]) {
        let [mut boxes, mut shafts, mut heads] = [(); 3].map(|()| Path::default());
        (0..count).for_each(|index| boxes.rectangle([index as f32 + 0.06, 0.06], [0.88; 2]));
        for (index, &dir) in throws.iter().enumerate() {
            let way @ [dx, dy] = heading(dir);
            let on = |by: f32| [index as f32 + 0.5 + dx * by, 0.5 + dy * by];
            shafts.line(&[on(-0.26), on(0.1)]);
            heads.arrowhead(on(0.32), way, 0.3);
        }
        self.paint(frame, boxes, Paint::Stroke(Ink::GREY, 0.03));
        self.paint(frame, shafts, Paint::Stroke(Ink::BLACK, 0.07));
        self.paint(frame, heads, Paint::Fill(Ink::BLACK));
    }
}
