//! Where hints come from.

use super::{Maze, Method, Search};
use crate::grid::{Dir, Pos};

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
    use crate::grid::Layout;

    #[test]
    fn a_hint_ends_just_past_the_next_junction() {
        let maze = Maze::from_layout(&Layout::from_art("S....G ##.###")).unwrap();
        let hint = Compass::new(&maze).way_past_junction(&maze, maze.entrance());
        assert_eq!(hint, [Dir::Right; 3]);
    }
}
