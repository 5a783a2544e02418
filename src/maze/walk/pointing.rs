//! Where a tap or a finger sends the walker. None of it looks past a junction that the player has
//! not been to, so the choosing stays theirs.

use super::{Footing, Maze, Walk};
use crate::grid::{Dir, Pos};
use std::collections::{BTreeMap, VecDeque};

/// How many steps a drawn line may skip, to forgive a corner that is cut.
const SLACK: usize = 4;

impl Walk {
    /// For a tap on a tile that can be seen: back to it if it has been walked, through its corridor
    /// if that opens off a walked tile, and otherwise toward it.
    pub fn way_to(&self, maze: &Maze, target: Pos) -> Vec<Dir> {
        if self.has_walked(maze, target) {
            return self.way_back(maze, target);
        }
        let mouths = maze.ways_from(target).filter(|_| maze.is_floor(target));
        let ways = mouths.filter_map(|dir| {
            let outward = maze.corridor(target, dir);
            let (steps, mouth) = (target.along(&outward).enumerate())
                .find(|&(_, pos)| self.has_walked(maze, pos))?;
            let inward = maze.corridor(mouth, outward[steps - 1].opposite());
            Some([self.way_back(maze, mouth), inward].concat())
        });
        ways.min_by_key(Vec::len).unwrap_or_else(|| self.way_toward(maze, target))
    }

    /// Through the corridor that sets out most nearly toward a tile, wherever it then leads.
    pub fn way_toward(&self, maze: &Maze, target: Pos) -> Vec<Dir> {
        let gap = |dir: &Dir| match dir.is_horizontal() {
            true => self.pos.col.abs_diff(target.col),
            false => self.pos.row.abs_diff(target.row),
        };
        // At a junction, a corridor that has been walked is not worth a guess.
        let is_midway = maze.ways_from(self.pos).count() == 2;
        let is_onward = |&dir: &Dir| {
            let next = self.pos.step(dir);
            next.distance(target) < self.pos.distance(target)
                && (is_midway || !self.has_walked(maze, next))
        };
        let dir = maze.ways_from(self.pos).filter(is_onward).max_by_key(gap);
        dir.map_or_default(|dir| maze.corridor(self.pos, dir))
    }

    fn has_walked(&self, maze: &Maze, pos: Pos) -> bool {
        pos == self.pos
            || maze.is_floor(pos) && matches!(self.footing(maze, pos), Footing::Trodden(_))
    }

    fn way_back(&self, maze: &Maze, target: Pos) -> Vec<Dir> {
        Reach::new(self.pos, usize::MAX, &|pos| self.has_walked(maze, pos)).way_to(target)
    }
}

impl Maze {
    /// The steps from a tile round every bend, to a junction, a dead end or the exit.
    pub fn corridor(&self, from: Pos, first: Dir) -> Vec<Dir> {
        let (mut steps, mut pos) = (Vec::new(), from);
        let mut next = Some(first).filter(|&dir| self.is_floor(from.step(dir)));
        while let Some(dir) = next {
            steps.push(dir);
            pos = pos.step(dir);
            let goes_on = pos != self.exit && pos != from && self.ways_from(pos).count() == 2;
            next = self.ways_from(pos).find(|&way| goes_on && way != dir.opposite());
        }
        steps
    }

    /// For a finger that is drawing: the few steps to the tile under it, or to one beside that.
    /// There are none if the finger is far off, or has crossed a wall.
    pub fn way_under_finger(&self, from: Pos, finger: Pos) -> Vec<Dir> {
        let reach = Reach::new(from, SLACK, &|pos| self.is_floor(pos));
        let near = reach.0.iter().filter(|(pos, _)| pos.distance(finger) <= 1);
        let nearest = near.min_by_key(|(pos, (steps, _))| (pos.distance(finger), *steps));
        nearest.map_or_default(|(&pos, _)| reach.way_to(pos))
    }
}

/// The tiles within so many steps, each with its steps and the last of them. It costs only as much
/// as it reaches, where a [`Search`](crate::maze::Search) costs as much as the maze is large.
struct Reach(BTreeMap<Pos, (usize, Option<Dir>)>);

impl Reach {
    fn new(from: Pos, most_steps: usize, is_open: &dyn Fn(Pos) -> bool) -> Self {
        let mut reached = BTreeMap::from([(from, (0, None))]);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((pos, steps)) = queue.pop_front_if(|(_, steps)| *steps < most_steps) {
            for (dir, next) in Dir::ALL.map(|dir| (dir, pos.step(dir))) {
                if is_open(next) && !reached.contains_key(&next) {
                    reached.insert(next, (steps + 1, Some(dir)));
                    queue.push_back((next, steps + 1));
                }
            }
        }
        Self(reached)
    }

    fn way_to(&self, mut pos: Pos) -> Vec<Dir> {
        let mut steps = Vec::new();
        while let Some(&(_, Some(dir))) = self.0.get(&pos) {
            steps.push(dir);
            pos = pos.step(dir.opposite());
        }
        steps.reverse();
        steps
    }
}
