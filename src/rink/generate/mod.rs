//! Makes good levels. Growing one is quick, and climbing finds those on boards too cramped to grow
//! on. Levels with the other pieces, or with an aim, are composed.

mod aim;
mod climb;
mod compose;
mod grow;

pub use aim::Aim;

use super::{MAX_SIDE, THROW_LIMIT, board::Board, idle::idle_blocks};
use crate::{
    dice::Dice,
    grid::{Size, Tile},
    words::counted,
};

const GROWTHS_PER_ROUND: usize = 16;

/// The kind of level to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    size: Size,
    par: usize,
    /// For each of [`Tile::PIECES`], whether it must matter. The other kinds are left out.
    pieces: [bool; 4],
    /// The fewest that the level may have.
    deep_traps: usize,
    aim: Aim,
}

/// A brief that the generator cannot meet.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("par is 1 to {THROW_LIMIT}")]
    Par,
    #[error("a board has 1 to {MAX_SIDE} rows and columns, and at least two squares")]
    Size,
    #[error(
        "{size} is too cramped for par {par}: allow for {}, a start, a goal and room to slide",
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
            Ok(Self { size, par, pieces: [false; _], deep_traps: 0, aim: Aim::default() })
        }
    }

    /// For levels in which each of these kinds matters.
    pub fn with_pieces(self, kinds: &[Tile]) -> Self {
        Self { pieces: Tile::PIECES.map(|kind| kinds.contains(&kind)), ..self }
    }

    pub fn with_aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    pub(super) fn with_deep_traps(self, deep_traps: usize) -> Self {
        Self { deep_traps, ..self }
    }

    fn pieces(self) -> impl Iterator<Item = Tile> {
        Tile::PIECES.into_iter().zip(self.pieces).filter_map(|(kind, is_in)| is_in.then_some(kind))
    }

    /// A bounded amount of work toward a good level. The result depends only on the arguments,
    /// so rounds can run in any order, on any thread.
    pub fn round(self, seed: u64, round: u64) -> Option<Board> {
        let mut dice = Dice::stream(seed, round);
        if self.deep_traps > 0 || self.pieces().next().is_some() {
            return compose::attempt(self, &mut dice);
        }
        let mut grown = (0..GROWTHS_PER_ROUND).filter_map(|_| grow::attempt(self, &mut dice));
        if self.aim.is_set() {
            // Growing cannot be steered, but it often hits an easy aim, and it uses the whole board.
            let hit = grown.map(|it| self.tidied(it)).find(|it| compose::meets(it, self));
            return hit.or_else(|| compose::attempt(self, &mut dice));
        }
        grown.next().or_else(|| climb::attempt(self, &mut dice)).map(|it| self.tidied(it))
    }

    fn tidied(self, mut board: Board) -> Board {
        for block in idle_blocks(&board, self.par) {
            board.toggle(block);
        }
        board
    }

    /// Levels without end, for a brief that is known to be fair. Each round that fails eases it, so
    /// that the wait is never long.
    pub(super) fn levels(mut self, seed: u64) -> impl Iterator<Item = Board> {
        (0..).filter_map(move |round| {
            let level = self.round(seed, round);
            if level.is_none() {
                self = self.eased();
            }
            level
        })
    }

    /// With fewer deep traps, and without the rarest of several kinds, which is the first.
    fn eased(self) -> Self {
        let kinds: Vec<Tile> = self.pieces().collect();
        let fewer = self.with_pieces(&kinds[usize::from(kinds.len() > 1)..]);
        fewer.with_deep_traps(self.deep_traps * 5 / 6)
    }
}
