//! Makes good levels. Growing one is quick, and climbing finds those on boards too cramped to grow
//! on.

mod climb;
mod grow;

use super::{MAX_SIDE, THROW_LIMIT, board::Board, critique::idle_blocks};
use crate::{dice::Dice, grid::Size, words::counted};

const GROWTHS_PER_ROUND: usize = 16;

/// The kind of level to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    size: Size,
    par: usize,
}

/// A brief that no level can meet.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("par is 1 to {THROW_LIMIT}")]
    Par,
    #[error("a board has 1 to {MAX_SIDE} rows and columns, and at least two squares")]
    Size,
    #[error(
        "par {par} cannot be done on {size}: it takes {}, a start, a goal and room to slide",
        counted(par - 1, "block")
    )]
    Crowded { size: Size, par: usize },
}

impl Brief {
    pub fn new(size: Size, par: usize) -> Result<Self, Impossible> {
        if !(1..=THROW_LIMIT).contains(&par) {
            Err(Impossible::Par)
        } else if !size.is_within(MAX_SIDE) {
            Err(Impossible::Size)
        } else if par > 1 && (size.area() < par + 2 || size.longest_side() < 3) {
            Err(Impossible::Crowded { size, par })
        } else {
            Ok(Self { size, par })
        }
    }

    /// A bounded amount of work toward a good level. The result depends only on the arguments,
    /// so rounds can run in any order, on any thread.
    pub fn round(self, seed: u64, round: u64) -> Option<Board> {
        let mut dice = Dice::stream(seed, round);
        let grown = (0..GROWTHS_PER_ROUND).find_map(|_| grow::attempt(self, &mut dice));
        let mut board = grown.or_else(|| climb::attempt(self, &mut dice))?;
        for block in idle_blocks(&board, self.par) {
            board.toggle(block);
        }
        Some(board)
    }
}
