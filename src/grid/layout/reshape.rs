//! The ways to reshape a layout.

use super::Layout;
use crate::grid::{Dir, Pos, Size};

impl Layout {
    /// Moves every tile to a grid of another size. Those that land outside it are dropped.
    fn rearranged(&self, size: Size, destination: impl Fn(Pos) -> Pos) -> Self {
        let landing = |pos| Some(destination(pos)).filter(|&to| size.contains(to));
        let mut solid = vec![false; size.area()];
        for row in 0..self.size.rows {
            // Ice is copied too, which is quicker than asking of each square what it holds.
            for (col, &is_solid) in (0..).zip(self.row(row)) {
                if let Some(to) = landing(Pos::new(row, col)) {
                    solid[size.index(to)] = is_solid;
                }
            }
        }
        let pieces = self.pieces().filter_map(|(pos, piece)| Some((landing(pos)?, piece)));
        let (start, goal) = (self.start.and_then(landing), self.goal.and_then(landing));
        Self { size, solid, start, goal, pieces: pieces.collect() }
    }

    /// The part of the given size whose top left square is `corner`, padded with ice.
    pub fn cropped(&self, corner: Pos, size: Size) -> Self {
        self.rearranged(size, |pos| {
            Pos::new(pos.row.wrapping_sub(corner.row), pos.col.wrapping_sub(corner.col))
        })
    }

    /// Everything moved one square. What leaves by one edge comes back by the other.
    pub fn shifted(&self, dir: Dir) -> Self {
        let Size { rows, cols } = self.size;
        self.rearranged(self.size, |pos| {
            let moved = Pos::new(pos.row + rows, pos.col + cols).step(dir);
            Pos::new(moved.row % rows, moved.col % cols)
        })
    }

    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let Size { rows, cols } = self.size;
        self.rearranged(Size::new(cols, rows), |pos| Pos::new(pos.col, rows - 1 - pos.row))
    }

    /// Mirrored left to right.
    pub fn flipped(&self) -> Self {
        self.rearranged(self.size, |pos| Pos::new(pos.row, self.size.cols - 1 - pos.col))
    }

    /// Without the outer rows and columns that hold only ice.
    pub fn trimmed(&self) -> Self {
        let used =
            || self.solids().chain(self.pieces.keys().copied()).chain(self.start).chain(self.goal);
        let corner = |pick: fn(u16, u16) -> u16| {
            used().reduce(|a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        match corner(u16::min).zip(corner(u16::max)) {
            Some((first, last)) => {
                self.cropped(first, Size::new(last.row - first.row + 1, last.col - first.col + 1))
            }
            None => self.clone(),
        }
    }

    /// The same value for layouts that differ only by rotation or reflection.
    pub fn canonical(&self) -> Self {
        let mirrors = |layout: Self| {
            let (last_row, size) = (layout.size.rows - 1, layout.size);
            let upturned = layout.rearranged(size, |pos| Pos::new(last_row - pos.row, pos.col));
            upturned.flipped().min(upturned).min(layout.flipped()).min(layout)
        };
        mirrors(self.rotated()).min(mirrors(self.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reshaping_moves_every_kind_of_tile() {
        let layout = Layout::from_art("S#. ..G");
        assert_eq!(layout.rotated(), Layout::from_art(".S .# G."));
        assert_eq!(layout.flipped(), Layout::from_art(".#S G.."));
        assert_eq!(layout.shifted(Dir::Left), Layout::from_art("#.S .G."));
        assert_eq!(Layout::from_art(".... .S#. ..G.").trimmed(), Layout::from_art("S# .G"));
    }

    #[test]
    fn reshaping_moves_the_other_pieces_too() {
        let layout = Layout::from_art(".S%~ .*RG");
        assert_eq!(layout.trimmed().rotated(), Layout::from_art("*S R% G~"));
        assert_eq!(Layout::from_art("~.SG.").trimmed().flipped(), Layout::from_art("GS.~"));
        assert_eq!(layout.without_pieces(), Layout::from_art(".S.. ...G"));
    }

    #[test]
    fn only_symmetric_layouts_share_a_canonical_form() {
        let layout = Layout::from_art("S#. ..G");
        for turned in std::iter::successors(Some(layout.clone()), |it| Some(it.rotated())).take(4) {
            assert_eq!(turned.canonical(), layout.canonical());
            assert_eq!(turned.flipped().canonical(), layout.canonical());
        }
        assert_ne!(layout.canonical(), Layout::from_art("G#. ..S").canonical());
    }
}
