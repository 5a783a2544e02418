//! A page's grid of puzzles, and what goes in each place: a caption, the puzzle and its boxes.

use super::{
    Exercise,
    page::{Frame, Page, Point, Type},
};
use crate::{
    grid::Moves,
    level::Kind,
    rink::THROW_LIMIT,
    say,
    words::{Catalogue, Phrase},
};

const GUTTER: f32 = 22.0;
/// Above a puzzle, for its name.
const CAPTION: f32 = 17.0;
/// Below it, for its par and the boxes, or what the answer comes to.
const FOOT: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Slot {
    corner: Point,
    size: Point,
}

impl Exercise {
    /// Its width and height in squares, and the points that a square has in a slot of some size.
    fn fitted(&self, [width, height]: Point) -> (Point, f32) {
        let size = self.level.layout.size();
        let (border, largest) = if self.level.kind == Kind::Maze { (1, 22.0) } else { (0, 64.0) };
        let extent = [size.cols, size.rows].map(|lines| f32::from(lines + border));
        (extent, (width / extent[0]).min((height - CAPTION - FOOT) / extent[1]).min(largest))
    }
}

/// `count` slots in reading order, in as many columns as makes the puzzles largest.
pub fn arrange(exercises: &[Exercise], count: usize, corner: Point, room: Point) -> Vec<Slot> {
    let size = |cols: usize| {
        let lines = [cols, count.div_ceil(cols)].map(|lines| lines as f32);
        [0, 1].map(|axis| (room[axis] + GUTTER) / lines[axis] - GUTTER)
    };
    // By proportion, or tiny boards would count for more than the one that needs the room.
    let worth = |cols: usize| exercises.iter().map(|it| it.fitted(size(cols)).1.ln()).sum::<f32>();
    // A puzzle that is long and thin must still leave its name some room.
    let choices =
        (1..=count.isqrt() + 1).rev().filter(|&cols| size(cols)[1] > 2.0 * (CAPTION + FOOT));
    let cols = choices.max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(count.isqrt() + 1);
    let size = size(cols);
    let slot = |index: usize| {
        let place = [index % cols, index / cols];
        let corner = [0, 1].map(|axis| corner[axis] + place[axis] as f32 * (size[axis] + GUTTER));
        Slot { corner, size }
    };
    (0..count).map(slot).collect()
}

impl Slot {
    pub fn fill(
        self,
        page: &mut Page,
        number: usize,
        exercise: &Exercise,
        shows_answer: bool,
        words: &Catalogue,
    ) {
        let Exercise { level, solution } = exercise;
        let (extent, scale) = exercise.fitted(self.size);
        let [width, height] = extent.map(|squares| squares * scale);
        // The words line up with the puzzle, unless that is narrow.
        let text_width = width.max(self.size[0].min(240.0));
        let left = self.corner[0] + (self.size[0] - text_width) / 2.0;
        let top = self.corner[1] + CAPTION;

        let caption = say!(sheet_caption, number = number, name = Phrase::name(&level.name, 200));
        let (style, caption) = Type::bold(11.0).squeezed(&words.typeset(&caption), text_width);
        page.write([left, top - 7.0], style, caption);

        let frame = Frame { origin: [left, top], scale };
        let shown = solution.as_deref().filter(|_| shows_answer).unwrap_or_default();
        match level.kind {
            Kind::Curling => page.draw_rink(frame, &level.layout, shown),
            Kind::Maze => page.draw_maze(frame, &level.layout, shown),
        }

        let note = match (level.kind, solution) {
            (Kind::Curling, None) => say!(picture_no_solution, count = THROW_LIMIT),
            (Kind::Maze, None) => say!(picture_no_route),
            (Kind::Maze, Some(_)) if !shows_answer => return,
            (Kind::Maze, Some(steps)) => say!(picture_steps, count = steps.len()),
            (Kind::Curling, Some(throws)) => {
                let par = say!(sheet_par, par = throws.len());
                let moves = shows_answer.then(|| Phrase::verbatim(Moves(throws)));
                Phrase::list([par].into_iter().chain(moves))
            }
        };
        let boxes = solution.as_ref().filter(|_| level.kind == Kind::Curling).map_or(0, Vec::len);
        let side = (0.55 * text_width / boxes.max(1) as f32).min(FOOT - 4.0);
        let (taken, y) = (boxes as f32 * side, top + height + 5.0);
        page.draw_boxes(
            Frame { origin: [left, y], scale: side },
            boxes,
            &shown[..boxes.min(shown.len())],
        );
        let indent = if boxes > 0 { taken + 5.0 } else { 0.0 };
        let style = Type::plain(9.0);
        let (style, note) = style.squeezed(&words.typeset(&note), text_width - indent);
        page.write([left + indent, y + side / 2.0 + 3.0], style, note);
    }
}
