//! A player's way through a maze.

mod pointing;

use super::Maze;
use crate::{
    grid::{Dir, Pos},
    words::seconds,
};
use std::{fmt, time::Duration};

/// How a walk ended, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Escaped(Duration),
    GaveUp(Duration),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Escaped(time) => write!(f, "escaped in {}", seconds(time)),
            Self::GaveUp(time) => write!(f, "gave up after {}", seconds(time)),
        }
    }
}

/// What the player knows of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Unseen,
    Seen,
    /// Walked on, and last left in this direction.
    Trodden(Dir),
}

/// Each method takes the maze that the walk began in.
pub struct Walk {
    pos: Pos,
    steps: Vec<Dir>,
    footing: Vec<Footing>,
}

impl Walk {
    pub fn new(maze: &Maze) -> Self {
        let footing = vec![Footing::Unseen; maze.size().area()];
        let mut walk = Self { pos: maze.entrance(), steps: Vec::new(), footing };
        walk.look_around(maze);
        walk
    }

    pub fn pos(&self) -> Pos {
        self.pos
    }

    pub fn steps(&self) -> &[Dir] {
        &self.steps
    }

    pub fn footing(&self, maze: &Maze, pos: Pos) -> Footing {
        self.footing[maze.size().index(pos)]
    }

    /// Says whether there was floor to step on.
    pub fn step(&mut self, maze: &Maze, dir: Dir) -> bool {
        let possible = maze.is_floor(self.pos.step(dir));
        if possible {
            self.footing[maze.size().index(self.pos)] = Footing::Trodden(dir);
            self.pos = self.pos.step(dir);
            self.steps.push(dir);
            self.look_around(maze);
        }
        possible
    }

    /// Where a runner goes next, given the directions held, oldest first: into the turn that is
    /// being held as soon as it opens, and otherwise onward.
    pub fn steer(&self, maze: &Maze, held: &[Dir]) -> Option<Dir> {
        let last = self.steps.last().copied();
        let newest = *held.last()?;
        // An older key never undoes the step just taken, or opposite keys would shuttle for ever.
        let usable = |&dir: &Dir| {
            maze.is_floor(self.pos.step(dir))
                && (dir == newest || (dir != newest.opposite() && Some(dir.opposite()) != last))
        };
        held.iter().rev().copied().find(usable)
    }

    fn look_around(&mut self, maze: &Maze) {
        maze.in_sight_of(self.pos).for_each(|pos| {
            let footing = &mut self.footing[maze.size().index(pos)];
            if *footing == Footing::Unseen {
                *footing = Footing::Seen;
            }
        });
    }
}

impl Maze {
    /// The tiles along each open corridor, and those that line it. Most come more than once.
    pub fn in_sight_of(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let corridors = Dir::ALL.map(|dir| from.ray(dir).take_while(|&pos| self.is_floor(pos)));
        let around = |middle: u16, side: u16| middle.saturating_sub(1)..side.min(middle + 2);
        corridors.into_iter().flatten().chain([from]).flat_map(move |pos| {
            let line =
                move |row| around(pos.col, self.size.cols).map(move |col| Pos::new(row, col));
            around(pos.row, self.size.rows).flat_map(line)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Layout;

    fn maze() -> Maze {
        Maze::from_layout(&Layout::from_art("S... #.## #.#. #..G")).unwrap()
    }

    #[test]
    fn a_runner_takes_the_held_turn_when_it_opens() {
        let (maze, held) = (maze(), [Dir::Right, Dir::Down]);
        let mut walk = Walk::new(&maze);
        while let Some(dir) = walk.steer(&maze, &held) {
            walk.step(&maze, dir);
        }
        assert_eq!((walk.pos(), walk.steps().len()), (maze.exit(), 6));
    }

    #[test]
    fn only_what_is_in_sight_has_been_seen() {
        let maze = maze();
        let mut walk = Walk::new(&maze);
        assert!(!walk.step(&maze, Dir::Down));
        assert_eq!(walk.footing(&maze, Pos::new(3, 1)), Footing::Unseen);
        assert!(walk.step(&maze, Dir::Right));
        assert_eq!(walk.footing(&maze, Pos::new(3, 1)), Footing::Seen);
        assert_eq!(walk.footing(&maze, maze.entrance()), Footing::Trodden(Dir::Right));
        assert_eq!(walk.footing(&maze, maze.exit()), Footing::Unseen);
    }
}
