//! A board on which throws are tried and taken back, for the searches that allow for every piece.

use super::{
    bits::Square,
    board::Board,
    rule::red_changes,
    throw::{Halt, Roll, Throw},
};
use crate::grid::{Dir, Pos};

/// A hash of a position. Two of a million positions share one about once in 40 million searches.
pub(super) type Key = u64;

/// Its board's own stone stays where it began, as searches pass the stone's square along.
pub(super) struct Trial {
    board: Board,
    /// Each square that a red stone has left or come to.
    red_changes: Vec<Pos>,
    /// Of all that differs from the board as it began.
    key: Key,
}

impl Trial {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), red_changes: Vec::new(), key: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn key(&self, stone: Pos) -> Key {
        self.key ^ scrambled(stone, Change::Stone)
    }

    /// Makes a throw, and gives what takes it back. Each roll is shown to `on_roll`.
    #[inline(always)]
    pub fn make(&mut self, stone: Pos, dir: Dir, mut on_roll: impl FnMut(Roll)) -> Made {
        let (earlier_changes, earlier_key) = (self.red_changes.len(), self.key);
        let throw = self.board.throw_with(stone, dir, |roll| {
            on_roll(roll);
            if roll.from != stone {
                self.red_changes.extend(red_changes(roll));
            }
        });
        for &pos in &self.red_changes[earlier_changes..] {
            self.board.toggle_red(pos);
            self.key ^= scrambled(pos, Change::Red);
        }
        if let Throw::Hit { block, .. } = throw {
            self.board.toggle(block);
            self.key ^= scrambled(block, Change::Block);
        }
        Made { throw, earlier_changes, earlier_key }
    }

    /// Takes back the last throw that still stands.
    #[inline(always)]
    pub fn take_back(&mut self, made: Made) {
        if let Throw::Hit { block, .. } = made.throw {
            self.board.toggle(block);
        }
        while self.red_changes.len() > made.earlier_changes
            && let Some(pos) = self.red_changes.pop()
        {
            self.board.toggle_red(pos);
        }
        self.key = made.earlier_key;
    }

    #[inline(always)]
    pub fn winning_throw(&self, stone: Pos) -> Option<Dir> {
        let toward_goal = stone.dir_to(self.board.goal());
        toward_goal.filter(|&dir| self.board.roll(stone, dir).halt == Halt::Goal)
    }
}

#[must_use]
pub(super) struct Made {
    pub throw: Throw,
    earlier_changes: usize,
    earlier_key: Key,
}

enum Change {
    Stone = 1,
    Block,
    Red,
}

/// Unrelated bits for each change on each square.
#[inline(always)]
fn scrambled(pos: Pos, change: Change) -> Key {
    let number = (change as usize * Square::COUNT + Square::from(pos).index()) as u64;
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
