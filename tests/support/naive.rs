//! The rules of curling once more, the textbook way, sharing nothing with the real ones.
//! It is here to disagree with them, and to be timed against them.

/// A board of the contest's digits: 0 ice, 1 block, 2 start, 3 goal.
#[derive(Clone, Debug)]
pub struct Naive {
    pub cells: Vec<Vec<u8>>,
    pub stone: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Refused((i32, i32)),
    Hit { stop: (i32, i32), block: (i32, i32) },
    Won,
    Fell,
}

/// Right, down, left, up.
pub const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Naive {
    pub fn new(layout: &curling::grid::Layout) -> Self {
        let digit = |symbol| ".#SG".find(symbol).unwrap() as u8;
        let cells =
            layout.to_string().lines().map(|row| row.chars().map(digit).collect()).collect();
        let start = layout.start().unwrap();
        Self { cells, stone: (start.row.into(), start.col.into()) }
    }

    pub fn throw(&self, (down, right): (i32, i32)) -> Outcome {
        let mut at = self.stone;
        loop {
            let next = (at.0 + down, at.1 + right);
            match self.cells.get(next.0 as usize).and_then(|row| row.get(next.1 as usize)) {
                None => return Outcome::Fell,
                Some(3) => return Outcome::Won,
                Some(1) if at == self.stone => return Outcome::Refused(next),
                Some(1) => return Outcome::Hit { stop: at, block: next },
                Some(_) => at = next,
            }
        }
    }

    /// Runs `then` in the position after a hit.
    pub fn after<T>(
        &mut self,
        stop: (i32, i32),
        block: (i32, i32),
        then: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let stone = std::mem::replace(&mut self.stone, stop);
        self.cells[block.0 as usize][block.1 as usize] = 0;
        let result = then(self);
        self.cells[block.0 as usize][block.1 as usize] = 1;
        self.stone = stone;
        result
    }

    /// Depth-first search that looks only for something better than its best so far.
    pub fn par(&mut self, mut limit: usize) -> Option<usize> {
        let mut best = None;
        for step in STEPS {
            match self.throw(step) {
                Outcome::Won if limit > 0 => return Some(1),
                Outcome::Hit { stop, block } if limit > 1 => {
                    if let Some(rest) = self.after(stop, block, |board| board.par(limit - 1)) {
                        (best, limit) = (Some(rest + 1), rest);
                    }
                }
                _ => {}
            }
        }
        best
    }
}
