//! A game in sentences, for those who do not see it.

pub mod hints;
mod round;
mod run;

pub use round::{refusal, throw};
pub use run::{Sight, step, way_out};

use crate::{
    grid::{Dir, Pos, Size, Tile},
    level::{Kind, Level},
    say,
    words::Phrase,
};

/// A board in play, as far as the player may know it.
pub trait Scene {
    fn size(&self) -> Size;

    /// The square of whatever the player moves.
    fn player(&self) -> Pos;

    /// Where the player and the goal are, and what matters most for the next move.
    fn position(&self) -> Phrase;

    fn square(&self, pos: Pos) -> Phrase;

    /// What lies one way from a square.
    fn look(&self, from: Pos, dir: Dir) -> Phrase;

    fn look_around(&self, from: Pos) -> Phrase {
        sentences(CLOCKWISE.map(|dir| self.look(from, dir)))
    }

    fn overview(&self) -> Phrase {
        let Size { rows, cols } = self.size();
        sentences([say!(board_size, rows = rows, columns = cols), self.position()])
    }
}

/// The order that the ways are told in.
const CLOCKWISE: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

/// A square of a level that is being drawn.
pub fn drawn_square(level: &Level, pos: Pos) -> Phrase {
    let id = match (level.kind, level.layout.tile(pos)) {
        (Kind::Maze, Tile::Open) => "floor",
        (Kind::Maze, Tile::Solid) => "wall",
        (_, tile) => tile.id(),
    };
    holding(pos, id)
}

pub fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let both = |first, second| say!(two_sentences, first = first, second = second);
    all.into_iter().reduce(both).unwrap_or_default()
}

fn listed(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let both = |first, second| say!(two_ways, first = first, second = second);
    all.into_iter().reduce(both).unwrap_or_default()
}

fn way(dir: Dir) -> Phrase {
    say!(way, dir = dir.name())
}

fn square(pos: Pos) -> Phrase {
    say!(square, row = pos.row + 1, column = pos.col + 1)
}

/// The thing comes first, so that a quick listener can move on at once.
fn holding(pos: Pos, thing: &str) -> Phrase {
    say!(square_holds, thing = say!(thing, thing = thing), square = square(pos))
}
