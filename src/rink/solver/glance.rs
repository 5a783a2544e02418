//! A search with no bound, which settles most small classic boards before one could be built.

use crate::rink::{THROW_LIMIT, bits::Square, board::Board};

/// Past this many squares, too many boards outlast a glance.
const LARGEST_AREA: usize = 12 * 12;
/// It takes about as long as building the bound.
const MOST_POSITIONS: u32 = 256;

pub(super) struct Glance {
    board: Board,
    /// The fewest throws that have won, or else one more than a game allows.
    best: usize,
    /// The positions that may still be visited.
    budget: u32,
}

impl Glance {
    /// What [`super::par`] is, if a glance can tell.
    #[inline]
    pub fn par(board: &Board) -> Option<Option<usize>> {
        if board.size().area() > LARGEST_AREA {
            return None;
        }
        let mut glance =
            Self { board: board.clone(), best: THROW_LIMIT + 1, budget: MOST_POSITIONS };
        glance.visit(board.stone().into(), 1);
        (glance.budget > 0).then_some(Some(glance.best).filter(|&best| best <= THROW_LIMIT))
    }

    /// Looks for something better than the best so far, from the throw of this number on.
    fn visit(&mut self, stone: Square, throw: usize) {
        self.budget -= 1;
        let reaches = self.board.reaches(stone);
        if reaches.iter().fold(false, |any, reach| any | reach.wins) {
            self.best = throw;
            return;
        }
        for way in each_of(reaches.map(|reach| reach.hits)) {
            if (throw + 1 >= self.best) | (self.budget == 0) {
                return;
            }
            self.board.toggle(reaches[way].stopper);
            self.visit(reaches[way].stop, throw + 1);
            self.board.toggle(reaches[way].stopper);
        }
    }
}

/// The places of the ways that are chosen. One loop mispredicts less often than a test for each.
#[inline(always)]
fn each_of(chosen: [bool; 4]) -> impl Iterator<Item = usize> {
    let mut rest = chosen.iter().rfold(0_u32, |bits, &is_chosen| bits << 1 | u32::from(is_chosen));
    std::iter::from_fn(move || {
        let way = rest.lowest_one()?;
        rest &= rest - 1;
        Some(way as usize % 4)
    })
}
