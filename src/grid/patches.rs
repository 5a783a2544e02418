//! The connected parts of a set of squares.

use super::{Dir, Pos, Size};

/// Each part is joined by four-way steps, and is named by its place in [`Self::areas`].
pub struct Patches {
    size: Size,
    labels: Vec<u32>,
    areas: Vec<usize>,
}

const NONE: u32 = u32::MAX;

impl Patches {
    pub fn of(size: Size, is_set: impl Fn(Pos) -> bool) -> Self {
        let (mut labels, mut areas) = (vec![NONE; size.area()], Vec::new());
        let mut reached = Vec::new();
        for first in size.squares() {
            let mut area = 0;
            reached.push(first);
            while let Some(pos) = reached.pop() {
                if size.contains(pos) && labels[size.index(pos)] == NONE && is_set(pos) {
                    labels[size.index(pos)] = areas.len() as u32;
                    area += 1;
                    reached.extend(Dir::ALL.map(|dir| pos.step(dir)));
                }
            }
            if area > 0 {
                areas.push(area);
            }
        }
        Self { size, labels, areas }
    }

    /// How many squares each part has.
    pub fn areas(&self) -> &[usize] {
        &self.areas
    }

    /// The part that a square belongs to.
    pub fn at(&self, pos: Pos) -> Option<usize> {
        let label = self.size.contains(pos).then(|| self.labels[self.size.index(pos)])?;
        (label != NONE).then_some(label as usize)
    }

    /// The largest part, and its area.
    pub fn largest(&self) -> Option<(usize, usize)> {
        self.areas.iter().copied().enumerate().max_by_key(|&(_, area)| area)
    }
}
