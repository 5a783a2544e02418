//! Levels made on the spot, for endless play.

use super::{
    THROW_LIMIT, board::Board, generate::Brief, solver::solve, traps::wrong_turns, twins::Signature,
};
use crate::{
    dice::Dice,
    grid::{Layout, Size, Tile},
};
use serde::{Deserialize, Serialize};

/// Levels that are passed over for being like a recent one, before only twins are.
const PATIENCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The two pars that its levels have.
    pub fn pars(self) -> [usize; 2] {
        [3, 4].map(|par| par + 2 * self as usize)
    }

    /// A good level. The same seed gives the same one on every platform.
    pub fn level(self, seed: u64) -> Layout {
        let level = self.brief(seed, false).levels(seed).next();
        level.expect("there is no end to them").layout()
    }

    /// A good level that is unlike the recent ones. The same arguments give the same level.
    pub fn fresh_level(self, seed: u64, with_pieces: bool, recent: &[Layout]) -> Layout {
        fresh(self.brief(seed, with_pieces), seed, recent)
    }

    fn brief(self, seed: u64, with_pieces: bool) -> Brief {
        brief(5 + self as u16, self.pars()[(seed % 2) as usize], with_pieces, seed)
    }
}

/// Chooses levels of which the player wins about three in four at par, without help.
///
/// It goes up a step for each such win and down three for anything else, so it settles where wins
/// are three times as common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coach {
    step: usize,
    /// Until the first miss it climbs faster, so that a strong player is not kept waiting.
    has_missed: bool,
}

impl Coach {
    const STEPS_A_RUNG: usize = 3;
    /// Par, and the deep traps asked for.
    const RUNGS: [(usize, usize); 14] = [
        (3, 0),
        (3, 1),
        (4, 1),
        (4, 2),
        (5, 2),
        (5, 3),
        (6, 3),
        (6, 5),
        (7, 5),
        (7, 7),
        (8, 8),
        (9, 9),
        (9, 10),
        (10, 11),
    ];
    const TOP_STEP: usize = Self::RUNGS.len() * Self::STEPS_A_RUNG - 1;

    /// A good level that is unlike the recent ones. The same arguments give the same level.
    pub fn level(&self, seed: u64, with_pieces: bool, recent: &[Layout]) -> Layout {
        let (par, deep_traps) = Self::RUNGS[self.step.min(Self::TOP_STEP) / Self::STEPS_A_RUNG];
        let side = 5 + (par as u16 - 3) / 3;
        fresh(brief(side, par, with_pieces, seed).with_deep_traps(deep_traps), seed, recent)
    }

    /// Takes note of how the last level went.
    pub fn learn(&mut self, won_at_par_unaided: bool) {
        let step = self.step.min(Self::TOP_STEP);
        self.has_missed |= !won_at_par_unaided;
        self.step = match (won_at_par_unaided, self.has_missed) {
            (true, true) => step + 1,
            (true, false) => step + Self::STEPS_A_RUNG,
            (false, _) => step.saturating_sub(3),
        }
        .min(Self::TOP_STEP);
    }
}

fn brief(side: u16, par: usize, with_pieces: bool, seed: u64) -> Brief {
    let kinds = if with_pieces { 1 + usize::from(par > 5) } else { 0 };
    let brief = Brief::new(Size::new(side, side), par).expect("there is room for that par");
    brief.with_pieces(&some_pieces(kinds, par, seed))
}

/// So many different kinds of piece. A rock seldom matters in a short solution.
pub(super) fn some_pieces(count: usize, par: usize, seed: u64) -> Vec<Tile> {
    let (mut dice, mut kinds) = (Dice::new(seed), Tile::PIECES.to_vec());
    kinds.retain(|&kind| kind != Tile::Rock || par > 4);
    (0..count).map(|_| kinds.remove(dice.below(kinds.len()))).collect()
}

/// The first level that is no corridor, and unlike the recent ones. Short solutions are few, so
/// after some tries it is enough not to be a twin or the same board.
fn fresh(brief: Brief, seed: u64, recent: &[Layout]) -> Layout {
    let signatures: Vec<_> =
        recent.iter().filter_map(Board::from_layout).map(|it| Signature::of(&it)).collect();
    let is_fresh = |(tries, board): &(usize, Board)| {
        let own = Signature::of(board);
        let is_stale = if *tries < PATIENCE { Signature::is_like } else { Signature::is_twin_of };
        !signatures.iter().any(|old| is_stale(&own, old)) && !recent.contains(&board.layout())
    };
    let mut levels = brief.levels(seed).filter(|board| !is_corridor(board)).enumerate();
    levels.find(is_fresh).expect("there is no end to them").1.layout()
}

/// Whether there is a choice at fewer than half of the throws, or at none of four in a row.
fn is_corridor(board: &Board) -> bool {
    let solution = solve(board, THROW_LIMIT).unwrap_or_default();
    let mut has_choice = vec![false; solution.len()];
    for turn in wrong_turns(board, &solution).iter().filter(|turn| turn.depth.is_some()) {
        has_choice[turn.made] = true;
    }
    2 * has_choice.iter().filter(|&&it| it).count() < solution.len()
        || has_choice.windows(4).any(|throws| !throws.contains(&true))
}
