//! The two path finders. Both run a step at a time, so that one piece of code serves an instant
//! answer and a search that can be watched.

use super::{Frame, Maze};
use crate::{
    grid::{Dir, Pos},
    say,
    words::Phrase,
};
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Shortest,
    Stack,
}

impl Method {
    pub const ALL: [Self; 2] = [Self::Shortest, Self::Stack];

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::Stack => "stack",
        }
    }

    pub fn summary(self) -> Phrase {
        match self {
            Self::Shortest => say!(about_shortest),
            Self::Stack => say!(about_stack),
        }
    }
}

/// What a search has just done to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Put it on the stack, or in the queue.
    Pushed,
    /// Took it off again: a dead end for the stack, a tile done with for the queue.
    Popped,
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
        let mut pending = vec![0; tiles.len()];
        pending[0] = source as u32;
        Self { method, frame: maze.frame(), tiles, pending, head: 0, tail: 1, source, target }
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// The tiles on the stack, or in the queue.
    pub fn pending(&self) -> usize {
        self.tail - self.head
    }

    /// The tile that the next step works from.
    pub fn cursor(&self) -> Option<Pos> {
        let pending = &self.pending[self.head..self.tail];
        let index = match self.method {
            Method::Shortest => pending.first(),
            Method::Stack => pending.last(),
        };
        index.map(|&index| self.frame.pos(index as usize))
    }

    /// Whether the exit has been reached, or there is nowhere left to try.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.tiles[self.target] >= REACHED || self.pending() == 0
    }

    /// Takes up to `steps` steps, and tells `watch` what each does.
    #[inline]
    pub fn advance(&mut self, steps: usize, mut watch: impl FnMut(Pos, Mark)) {
        for _ in 0..steps {
            if self.is_over() {
                return;
            }
            match self.method {
                Method::Shortest => self.widen(&mut watch),
                Method::Stack => self.deepen(&mut watch),
            }
        }
    }

    /// Queues every new neighbour of the oldest tile in the queue.
    #[inline(always)]
    fn widen(&mut self, watch: &mut impl FnMut(Pos, Mark)) {
        let here = self.pending[self.head] as usize;
        self.head += 1;
        watch(self.frame.pos(here), Mark::Popped);
        for (next, dir) in self.frame.neighbours(here).into_iter().zip(Dir::ALL) {
            self.push_if_new(next, dir, watch);
        }
    }

    /// Enters the first new neighbour of the top tile, or pops that tile if it has none.
    #[inline(always)]
    fn deepen(&mut self, watch: &mut impl FnMut(Pos, Mark)) {
        let top = self.pending[self.tail - 1] as usize;
        let mut neighbours = self.frame.neighbours(top).into_iter().zip(Dir::ALL);
        if let Some((next, dir)) = neighbours.find(|&(next, _)| self.tiles[next] == UNVISITED) {
            self.push_if_new(next, dir, watch);
        } else {
            self.tail -= 1;
            watch(self.frame.pos(top), Mark::Popped);
        }
    }

    /// Writes either way and counts only if the tile is new, as no processor can predict a maze.
    #[inline(always)]
    fn push_if_new(&mut self, index: usize, entered_by: Dir, watch: &mut impl FnMut(Pos, Mark)) {
        let tile = self.tiles[index];
        let is_new = tile == UNVISITED;
        self.tiles[index] = select_unpredictable(is_new, REACHED + entered_by as u8, tile);
        self.pending[self.tail] = index as u32;
        self.tail += usize::from(is_new);
        if is_new {
            watch(self.frame.pos(index), Mark::Pushed);
        }
    }

    /// The steps from the entrance to the exit, once that has been reached.
    pub fn route(&self) -> Option<Vec<Dir>> {
        let mut steps = Vec::with_capacity(self.tail);
        steps.extend(self.way_back(self.target)?.map(Dir::opposite));
        steps.reverse();
        Some(steps)
    }

    /// The steps from a tile to where the search began, if the search has reached it.
    fn way_back(&self, mut index: usize) -> Option<impl Iterator<Item = Dir>> {
        let strides = self.frame.strides();
        (self.tiles[index] >= REACHED).then_some(std::iter::from_fn(move || {
            let entered_by = usize::from(self.tiles[index] % 4);
            (index != self.source).then(|| {
                index = index.wrapping_sub(strides[entered_by]);
                Dir::ALL[entered_by].opposite()
            })
        }))
    }
}

/// A shortest way to the exit from every tile, worked out once so that hints cost nothing.
pub struct Compass(Search);

impl Compass {
    pub fn new(maze: &Maze) -> Self {
        // The border's corner is never reached, so the search covers the whole maze.
        let mut search = Search::between(maze, Method::Shortest, maze.index(maze.exit), 0);
        search.advance(usize::MAX, |_, _| {});
        search.pending = Vec::new();
        Self(search)
    }

    /// The steps from a tile of the maze to the exit. There are none if it is cut off.
    pub fn way_out(&self, from: Pos) -> impl Iterator<Item = Dir> {
        self.0.way_back(self.0.frame.index(from)).into_iter().flatten()
    }

    /// The way out, as far as one step past the next junction.
    pub fn way_past_junction(&self, maze: &Maze, from: Pos) -> Vec<Dir> {
        let mut steps = Vec::new();
        let mut pos = from;
        for dir in self.way_out(from) {
            let at_junction = pos != from && maze.ways_from(pos).count() > 2;
            steps.push(dir);
            pos = pos.step(dir);
            if at_junction {
                break;
            }
        }
        steps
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
    fn a_hint_ends_just_past_the_next_junction() {
        let maze = maze("S....G ##.###");
        let hint = Compass::new(&maze).way_past_junction(&maze, maze.entrance());
        assert_eq!(hint, [Dir::Right; 3]);
    }
}
