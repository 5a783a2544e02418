//! Where to draw each throw of a solution, so that throws along one line stay apart.

use crate::rink::Slide;

/// The distance between throws that share a stretch of ice, in squares.
const LANE_WIDTH: f32 = 0.2;

/// Points are `[x, y]` in squares from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: [f32; 2],
    pub to: [f32; 2],
    /// Where the throw's number goes.
    pub label: [f32; 2],
}

pub fn legs(slides: &[Slide]) -> Vec<Leg> {
    let ends = |slide: &Slide| (slide.from.min(slide.to), slide.from.max(slide.to));
    let overlap = |a: &Slide, b: &Slide| {
        let same_line = match (a.dir.is_horizontal(), b.dir.is_horizontal()) {
            (true, true) => a.from.row == b.from.row,
            (false, false) => a.from.col == b.from.col,
            _ => false,
        };
        same_line && ends(a).0 < ends(b).1 && ends(b).0 < ends(a).1
    };
    // Lanes spread from the middle of the line: 0, 1, -1, 2, -2 and so on.
    let mut lanes: Vec<i8> = Vec::new();
    for slide in slides {
        let taken = |lane: &i8| {
            slides.iter().zip(&lanes).any(|(other, its)| its == lane && overlap(slide, other))
        };
        let free = [0, 1, -1, 2, -2].into_iter().find(|lane| !taken(lane));
        lanes.push(free.unwrap_or(0));
    }
    // Each end meets the lane of a neighbouring throw that runs across it, so corners join up.
    let offset = |index: usize, horizontal: bool| {
        let slide = slides.get(index).filter(|slide| slide.dir.is_horizontal() == horizontal);
        slide.map_or(0.0, |_| f32::from(lanes[index]) * LANE_WIDTH)
    };
    let leg = |(index, slide): (usize, &Slide)| {
        let point = |pos: crate::grid::Pos, neighbour: usize| {
            let (across, along) =
                if slide.dir.is_horizontal() { (neighbour, index) } else { (index, neighbour) };
            [
                f32::from(pos.col) + 0.5 + offset(across, false),
                f32::from(pos.row) + 0.5 + offset(along, true),
            ]
        };
        let (from, to) = (point(slide.from, index.wrapping_sub(1)), point(slide.to, index + 1));
        // A little before the end, which tells the direction and keeps clear of the next number.
        let length = f32::from(slide.from.distance(slide.to)).max(1.0);
        let share = 1.0 - (0.5 + 0.12 * f32::from(lanes[index] % 2).abs()) / length;
        Leg { from, to, label: [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share) }
    };
    slides.iter().enumerate().map(leg).collect()
}
