//! A run through a maze: which ways are open, and never what the fog hides.

use super::{CLOCKWISE, Scene, holding, listed, sentences, square, way};
use crate::{
    attempt::Run,
    grid::{Dir, Pos, Size},
    maze::Footing,
    say,
    words::Phrase,
};

/// More than this many legs of a hint could not be kept in mind.
const MOST_LEGS: usize = 6;

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub run: &'a Run,
    pub fog: bool,
}

impl Sight<'_> {
    fn is_fogged(self, pos: Pos) -> bool {
        self.size().contains(pos) && self.run.footing(pos, self.fog) == Footing::Unseen
    }

    fn is_open(self, pos: Pos) -> bool {
        self.run.maze().is_floor(pos) && !self.is_fogged(pos)
    }

    fn is_walked(self, pos: Pos) -> bool {
        matches!(self.run.footing(pos, self.fog), Footing::Trodden(_))
    }

    fn open_ways(self) -> Phrase {
        let name = |dir| match self.player().step(dir) {
            next if !self.is_open(next) => None,
            next if self.is_walked(next) => Some(say!(way_walked, way = way(dir))),
            _ => Some(way(dir)),
        };
        say!(told_ways, ways = listed(CLOCKWISE.into_iter().filter_map(name)))
    }
}

impl Scene for Sight<'_> {
    fn size(&self) -> Size {
        self.run.maze().size()
    }

    fn player(&self) -> Pos {
        self.run.walk().pos()
    }

    /// The exit is drawn over the fog, so it is no secret.
    fn position(&self) -> Phrase {
        let (you, exit) = (square(self.player()), square(self.run.maze().exit()));
        sentences([say!(told_maze_position, you = you, exit = exit), self.open_ways()])
    }

    fn square(&self, pos: Pos) -> Phrase {
        let thing = match self.is_open(pos) {
            _ if pos == self.player() => "you",
            _ if pos == self.run.maze().exit() => "exit",
            true if self.is_walked(pos) => "walked",
            true => "floor",
            false if self.is_fogged(pos) => "fog",
            false => "wall",
        };
        holding(pos, thing)
    }

    fn look(&self, from: Pos, dir: Dir) -> Phrase {
        let open: Vec<_> = from.ray(dir).take_while(|&pos| self.is_open(pos)).collect();
        let is_foggy = self.is_fogged(open.last().unwrap_or(&from).step(dir));
        let (count, end) = match open.iter().position(|&pos| pos == self.run.maze().exit()) {
            Some(before) => (before + 1, "exit"),
            None if open.is_empty() && is_foggy => {
                return say!(lies_beside, way = way(dir), thing = say!(thing, thing = "fog"));
            }
            None if open.is_empty() => return say!(corridor_shut, way = way(dir)),
            None => (open.len(), if is_foggy { "fog" } else { "wall" }),
        };
        let sides = Dir::ALL.into_iter().filter(|side| side.is_horizontal() != dir.is_horizontal());
        let turns = |pos: &Pos| sides.clone().any(|side| self.is_open(pos.step(side)));
        let turning = open.iter().position(turns).filter(|_| end != "exit");
        let turning = turning.map(|before| say!(corridor_turning, count = before + 1));
        let corridor = say!(corridor, way = way(dir), count = count, end = end);
        sentences([corridor].into_iter().chain(turning))
    }
}

/// Where a step has led, or that it met a wall.
pub fn step(sight: Sight, has_bumped: bool) -> Phrase {
    let news =
        if has_bumped { say!(told_bump) } else { say!(told_step, square = square(sight.player())) };
    sentences([news, sight.open_ways()])
}

/// The hinted way, if one is showing.
pub fn way_out(run: &Run) -> Option<Phrase> {
    let (mut end, steps) = run.shown_way();
    let mut legs: Vec<(Dir, usize)> = Vec::new();
    for dir in steps {
        let is_full = legs.len() == MOST_LEGS;
        match legs.last_mut() {
            Some((last, count)) if *last == dir => *count += 1,
            _ if is_full => break,
            _ => legs.push((dir, 1)),
        }
        end = end.step(dir);
    }
    let extent = if end == run.maze().exit() { "whole" } else { "part" };
    let leg = |&(dir, count): &(Dir, usize)| say!(leg, way = way(dir), count = count);
    (!legs.is_empty())
        .then(|| say!(told_way_out, extent = extent, legs = listed(legs.iter().map(leg))))
}
