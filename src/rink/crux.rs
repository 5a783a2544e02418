//! The one fact about a solution that helps most, short of giving a throw away.

use super::board::Board;
use crate::grid::{Dir, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crux {
    /// The square that the winning throw is made from.
    LastThrowFrom(Pos),
    /// A block that the next throw could break, but that a later one needs.
    Keep(Pos),
}

impl Crux {
    /// `None` with fewer than three throws to go, when it would be the next throw or no news.
    pub(super) fn of(board: &Board, solution: &[Dir]) -> Option<Self> {
        let slides = board.replay(solution);
        let [_, _, .., last] = slides[..] else { return None };
        let others = Dir::ALL.into_iter().filter(|&dir| dir != solution[0]);
        let at_risk: Vec<Pos> = others.filter_map(|dir| board.preview(dir).broken()).collect();
        // With one other throw on offer, ruling it out would give the next throw away.
        let offered = Dir::ALL.into_iter().filter_map(|dir| board.preview(dir).throw.rest());
        let mut needed = slides[2..].iter().rev().filter_map(|slide| slide.broken());
        let kept = needed.find(|block| at_risk.contains(block));
        Some(
            kept.filter(|_| offered.count() > 2).map_or(Self::LastThrowFrom(last.from), Self::Keep),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::{THROW_LIMIT, board::board, solve};

    fn crux(art: &str) -> Option<Crux> {
        Crux::of(&board(art), &solve(&board(art), THROW_LIMIT).unwrap())
    }

    #[test]
    fn the_crux_is_a_block_to_spare_or_else_the_last_square() {
        assert_eq!(
            crux("..#.. #..#G ...#. .#... S...#"),
            Some(Crux::LastThrowFrom(Pos::new(1, 2)))
        );
        assert_eq!(crux("S.# .G."), None);
        assert_eq!(crux("#.S..# .#.#.. #.#... .G..#."), Some(Crux::Keep(Pos::new(2, 2))));
    }
}
