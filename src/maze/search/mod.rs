//! The three path finders. Each runs a step at a time, so that one piece of code serves an instant
//! answer and a search that can be watched.

mod astar;
mod compass;
mod lesson;
mod trace;

pub use compass::Compass;
pub use lesson::{End, Lesson};
pub use trace::{Trace, Visit};

use super::{Frame, Maze};
use crate::{
    grid::{Dir, Pos},
    say,
    words::Phrase,
};
use astar::Cheapest;
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Shortest,
    Stack,
    AStar,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Shortest, Self::Stack, Self::AStar];

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::Stack => "stack",
            Self::AStar => "astar",
        }
    }

    pub fn summary(self) -> Phrase {
        match self {
            Self::Shortest => say!(about_shortest),
            Self::Stack => say!(about_stack),
            Self::AStar => say!(about_astar),
        }
    }
}

/// What a search has just done to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Put it where it will be taken next: on top of the stack, or at the front of the queue.
    Pushed,
    /// Put it at the back of the queue.
    Queued,
    /// Found a way to it that is two steps shorter, and put it at the front of the queue as well.
    Promoted,
    /// Took it off again: a dead end for the stack, the tile to work from for a queue.
    Popped,
    /// Dropped from the front of the queue what was left there of a tile that has been promoted.
    Discarded,
}

// What a search knows of a tile. Once reached, it holds `REACHED` plus the step that entered it.
const WALL: u8 = 0;
const UNVISITED: u8 = 1;
const REACHED: u8 = 4;

/// A search in progress.
pub struct Search {
    method: Method,
    frame: Frame,
    tiles: Vec<u8>,
    /// The stack or the queue lies between `head` and `tail`. There is room for every tile.
    pending: Vec<u32>,
    head: usize,
    tail: usize,
    /// What A* has instead.
    cheapest: Option<Box<Cheapest>>,
    source: usize,
    target: usize,
}

impl Search {
    /// A search from the entrance to the exit.
    pub fn new(maze: &Maze, method: Method) -> Self {
        Self::between(maze, method, maze.index(maze.entrance), maze.index(maze.exit))
    }

    fn between(maze: &Maze, method: Method, source: usize, target: usize) -> Self {
        let tile = |&floor: &bool| if floor { UNVISITED } else { WALL };
        let mut tiles: Vec<u8> = maze.floor.iter().map(tile).collect();
        tiles[source] = REACHED;
        let (frame, is_astar) = (maze.frame(), method == Method::AStar);
        let cheapest = is_astar
            .then(|| Box::new(Cheapest::new(frame.pos(source), frame.pos(target), tiles.len())));
        let mut pending = vec![0; if is_astar { 1 } else { tiles.len() }];
        pending[0] = source as u32;
        Self { method, frame, tiles, pending, head: 0, tail: 1, cheapest, source, target }
    }

    /// Whether the exit has been reached, or there is nowhere left to try.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.tiles[self.target] >= REACHED || self.head == self.tail
    }

    /// Takes up to `steps` steps, and tells `watch` what each does.
    #[inline]
    pub fn advance(&mut self, steps: usize, mut watch: impl FnMut(Pos, Mark)) {
        match self.method {
            Method::Shortest => self.repeat(steps, |search| search.widen(&mut watch)),
            Method::Stack => self.repeat(steps, |search| search.deepen(&mut watch)),
            Method::AStar => self.repeat(steps, |search| search.aim(&mut watch)),
        }
    }

    #[inline(always)]
    fn repeat(&mut self, steps: usize, mut step: impl FnMut(&mut Self)) {
        for _ in 0..steps {
            if self.is_over() {
                return;
            }
            step(self);
        }
    }

    #[inline(always)]
    fn aim(&mut self, watch: &mut impl FnMut(Pos, Mark)) {
        if let Some(cheapest) = &mut self.cheapest {
            cheapest.expand(self.frame, &mut self.tiles, watch);
            self.tail = cheapest.len();
        }
    }

    /// Queues every new neighbour of the oldest tile in the queue.
    #[inline(always)]
    fn widen(&mut self, watch: &mut impl FnMut(Pos, Mark)) {
        let here = self.pending[self.head] as usize;
        self.head += 1;
        watch(self.frame.pos(here), Mark::Popped);
        for (next, dir) in self.frame.neighbours(here).into_iter().zip(Dir::ALL) {
            if self.push_if_new(next, dir) {
                watch(self.frame.pos(next), Mark::Queued);
            }
        }
    }

    /// Enters the first new neighbour of the top tile, or pops that tile if it has none.
    #[inline(always)]
    fn deepen(&mut self, watch: &mut impl FnMut(Pos, Mark)) {
        let top = self.pending[self.tail - 1] as usize;
        let mut neighbours = self.frame.neighbours(top).into_iter().zip(Dir::ALL);
        if let Some((next, dir)) = neighbours.find(|&(next, _)| self.tiles[next] == UNVISITED) {
            self.push_if_new(next, dir);
            watch(self.frame.pos(next), Mark::Pushed);
        } else {
            self.tail -= 1;
            watch(self.frame.pos(top), Mark::Popped);
        }
    }

    /// Writes either way and counts only if the tile is new, as no processor can predict a maze.
    #[inline(always)]
    fn push_if_new(&mut self, index: usize, entered_by: Dir) -> bool {
        let tile = self.tiles[index];
        let is_new = tile == UNVISITED;
        self.tiles[index] = select_unpredictable(is_new, REACHED + entered_by as u8, tile);
        self.pending[self.tail] = index as u32;
        self.tail += usize::from(is_new);
        is_new
    }

    /// The steps from the entrance to the exit, once that has been reached.
    pub fn route(&self) -> Option<Vec<Dir>> {
        let way_back = self.way_back(self.target)?;
        let mut steps = Vec::with_capacity(self.tail);
        steps.extend(way_back.map(Dir::opposite));
        steps.reverse();
        Some(steps)
    }

    #[inline(always)]
    fn entered_by(&self, index: usize) -> Dir {
        Dir::ALL[usize::from(self.tiles[index] % 4)]
    }

    /// The steps from a tile to where the search began, if the search has reached it.
    fn way_back(&self, mut index: usize) -> Option<impl Iterator<Item = Dir>> {
        let strides = self.frame.strides();
        (self.tiles[index] >= REACHED).then_some(std::iter::from_fn(move || {
            let entered_by = self.entered_by(index);
            (index != self.source).then(|| {
                index = index.wrapping_sub(strides[entered_by as usize]);
                entered_by.opposite()
            })
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Layout, Moves};

    fn maze(art: &str) -> Maze {
        Maze::from_layout(&Layout::from_art(art)).unwrap()
    }

    #[test]
    fn the_stack_tries_right_down_left_up() {
        let route = |method| Moves(&maze("S.. ... G..").route(method).unwrap()).to_string();
        assert_eq!(route(Method::Stack), "RRDDLL");
        assert_eq!(route(Method::Shortest), "DD");
    }

    #[test]
    fn the_stack_pops_its_dead_ends() {
        let mut seen = Vec::new();
        Search::new(&maze("S. G#"), Method::Stack).advance(9, |pos, mark| seen.push((pos, mark)));
        let (right, below) = (Pos::new(0, 1), Pos::new(1, 0));
        assert_eq!(seen, [(right, Mark::Pushed), (right, Mark::Popped), (below, Mark::Pushed)]);
    }

    #[test]
    fn a_star_makes_straight_for_the_exit() {
        let mut popped = 0;
        Search::new(&maze("S... .... .... ...G"), Method::AStar)
            .advance(99, |_, mark| popped += usize::from(mark == Mark::Popped));
        assert_eq!(popped, 6);
    }
}
