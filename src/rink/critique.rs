//! How good a level is, and how hard.

use super::{
    THROW_LIMIT, board::Board, difficulty::difficulty, ideas::Idea, idle::idle_blocks,
    solver::solutions, traps::wrong_turns,
};
use crate::{
    grid::{Dir, Pos, Tile},
    say,
    words::Phrase,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Critique {
    /// Every shortest solution. What follows is judged along the first.
    pub solutions: Vec<Vec<Dir>>,
    pub repeated_throws: usize,
    pub traps: usize,
    /// Traps after which three more throws can be made, each to a position that is new to the game.
    pub deep_traps: usize,
    /// And idle pieces of every other kind.
    pub idle_blocks: Vec<Pos>,
    pub is_classic: bool,
    pub ideas: Vec<Idea>,
    /// The kinds of [`Tile::PIECES`] without which the shortest solutions would be others.
    pub pieces_that_matter: Vec<Tile>,
    /// An estimate, to one decimal, of how much reasoning the solution takes. It is the sum of:
    /// - the bits of choice at each throw, where a wrong turn counts for more the deeper it is;
    /// - half the bits of choice among the squares that the last three throws might come from;
    /// - 0.3 for each throw that takes the stone farther from the goal, and 0.1 for each throw;
    ///
    /// less the bits of choice among the shortest solutions.
    pub difficulty: f64,
}

impl Critique {
    /// `None` if the board cannot be won within the limit.
    pub fn of(board: &Board) -> Option<Self> {
        let solutions = solutions(board, THROW_LIMIT, usize::MAX);
        let solution = solutions.first()?;
        let turns = wrong_turns(board, solution);
        let traps = turns.iter().filter(|turn| turn.is_trap(solution, &solutions));
        let kinds = Tile::PIECES.into_iter();
        Some(Self {
            repeated_throws: repeated_throws(solution),
            traps: traps.clone().count(),
            deep_traps: traps.filter(|trap| trap.is_deep()).count(),
            pieces_that_matter: kinds.filter(|&kind| matters(kind, board, &solutions)).collect(),
            idle_blocks: idle_blocks(board, solution.len()),
            is_classic: board.is_classic(),
            ideas: Idea::ALL.into_iter().filter(|idea| idea.uses(board, solution) > 0).collect(),
            difficulty: difficulty(board, &solutions, &turns),
            solutions,
        })
    }

    pub fn solution(&self) -> &[Dir] {
        &self.solutions[0]
    }

    pub fn par(&self) -> usize {
        self.solution().len()
    }

    pub fn is_good(&self) -> bool {
        self.advice().is_empty()
    }

    /// Each way in which the level falls short of a good one.
    pub fn advice(&self) -> Vec<Phrase> {
        let (most, least) = (most_repeats(self.par()), least_traps(self.par()));
        let mut advice = Vec::new();
        if self.solutions.len() > 1 {
            advice.push(say!(advice_solutions, count = self.solutions.len()));
        }
        if let Some(first) = self.idle_blocks.first() {
            let (count, pos) = (self.idle_blocks.len(), first.to_string());
            advice.push(match self.is_classic {
                true => say!(advice_idle, count = count, pos = pos),
                false => say!(advice_idle_pieces, count = count, pos = pos),
            });
        }
        if self.repeated_throws > most {
            advice.push(say!(advice_repeats, count = self.repeated_throws, most = most));
        }
        if self.traps < least {
            advice.push(say!(advice_traps, count = self.traps, least = least));
        }
        advice
    }
}

pub(super) fn most_repeats(par: usize) -> usize {
    par / 4
}

pub(super) fn least_traps(par: usize) -> usize {
    if par >= 5 { par / 2 } else { 0 }
}

pub(super) fn repeated_throws(solution: &[Dir]) -> usize {
    solution.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

/// Whether the shortest solutions change when all of a kind become blocks (rock, red stones) or
/// ice (water, snow).
pub(super) fn matters(kind: Tile, board: &Board, shortest: &[Vec<Dir>]) -> bool {
    let plain = if matches!(kind, Tile::Rock | Tile::Red) { Tile::Solid } else { Tile::Open };
    let mut changed = board.clone();
    board.pieces().filter(|&pos| board.tile(pos) == kind).for_each(|pos| changed.set(pos, plain));
    changed != *board && solutions(&changed, shortest[0].len(), shortest.len() + 1) != shortest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Moves, rink::board::board};

    #[test]
    fn the_level_in_the_manual_has_a_job_for_every_block() {
        let critique = Critique::of(&board("..#.. #..#G ...#. .#... S...#")).unwrap();
        assert_eq!(Moves(critique.solution()).to_string(), "RULULRR");
        assert_eq!((critique.solutions.len(), critique.repeated_throws), (1, 1));
        assert_eq!(critique.idle_blocks, []);
    }

    #[test]
    fn a_long_forced_level_is_easier_than_a_short_open_one() {
        let difficulty = |art| Critique::of(&board(art)).unwrap().difficulty;
        assert_eq!(difficulty("S.#########G"), 1.5);
        assert_eq!(difficulty("...#. ...#G #.S.# ..... ...#."), 4.4);
    }

    #[test]
    fn a_piece_matters_only_if_a_plain_tile_would_not_do() {
        let matter = |art| Critique::of(&board(art)).unwrap().pieces_that_matter;
        assert_eq!(matter("S.% .G."), []);
        assert_eq!(matter("S.*.G"), [Tile::Snow]);
        assert_eq!(matter("S..R.# ...... ...G.."), [Tile::Red]);
        assert_eq!(matter("S~G* *..*"), [Tile::Water, Tile::Snow]);
    }

    #[test]
    fn advice_names_each_flaw() {
        let advice = Critique::of(&board("S.####G #......  ......#")).unwrap().advice();
        let expected = [
            "1 idle block, the first at 3,7",
            "4 repeated throws, where 1 would do",
            "0 traps, where 2 would be better",
        ];
        assert_eq!(advice.iter().map(Phrase::to_string).collect::<Vec<_>>(), expected);
    }
}
