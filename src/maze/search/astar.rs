//! A* with the Manhattan distance.
//!
//! A tile's cost is the steps to it plus its distance from the exit. A step toward the exit leaves
//! that as it was and any other adds two, so the queue stays in order without a heap: the first
//! kind joins the front, and the second the back.

use super::{Frame, Mark, REACHED, UNVISITED, WALL};
use crate::grid::{Dir, Pos};
use std::collections::VecDeque;

pub(super) struct Cheapest {
    /// Each tile, with the steps that reached it.
    queue: VecDeque<(Pos, u32)>,
    /// For each tile that has been reached, the fewest steps so far.
    fewest: Vec<u32>,
    exit: Pos,
}

impl Cheapest {
    pub fn new(entrance: Pos, exit: Pos, tiles: usize) -> Self {
        Self { queue: [(entrance, 0)].into(), fewest: vec![0; tiles], exit }
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Takes the cheapest tile, and queues each neighbour to which that is the best way yet.
    pub fn expand(&mut self, frame: Frame, tiles: &mut [u8], watch: &mut impl FnMut(Pos, Mark)) {
        let Some((here, steps)) = self.queue.pop_front() else { return };
        watch(here, Mark::Popped);
        for (index, dir) in frame.neighbours(frame.index(here)).into_iter().zip(Dir::ALL) {
            let is_new = tiles[index] == UNVISITED;
            if tiles[index] == WALL || !is_new && self.fewest[index] <= steps + 1 {
                continue;
            }
            (tiles[index], self.fewest[index]) = (REACHED + dir as u8, steps + 1);
            let next = here.step(dir);
            if next.distance(self.exit) < here.distance(self.exit) {
                self.queue.push_front((next, steps + 1));
                watch(next, if is_new { Mark::Pushed } else { Mark::Promoted });
            } else {
                self.queue.push_back((next, steps + 1));
                watch(next, Mark::Queued);
            }
        }
        while let Some((pos, _)) =
            self.queue.pop_front_if(|&mut (pos, steps)| self.fewest[frame.index(pos)] < steps)
        {
            watch(pos, Mark::Discarded);
        }
    }
}
