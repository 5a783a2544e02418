//! The pieces that play no part in a level.

use super::{
    bits::Masks,
    board::Board,
    throw::Throw,
    trial::{Key, Trial},
};
use crate::grid::{Dir, Pos};
use std::collections::HashMap;

/// The blocks and other pieces that no stone strikes, enters or is kept from being thrown by, in
/// any sequence of up to `par` throws.
pub fn idle_blocks(board: &Board, par: usize) -> Vec<Pos> {
    let mut idle = Idle { squares: [0; _], count: 0 };
    for pos in board.pieces() {
        idle.squares[usize::from(pos.row)] |= 1 << pos.col;
        idle.count += 1;
    }
    let mut survey = Survey { trial: Trial::new(board), idle, most_left: HashMap::new() };
    survey.visit(board.stone(), par);
    board.pieces().filter(|&pos| survey.idle.has(pos)).collect()
}

/// Kept by square: whatever is met where a piece began, that piece has been met by then.
struct Idle {
    squares: Masks,
    count: usize,
}

impl Idle {
    fn has(&self, pos: Pos) -> bool {
        self.squares[usize::from(pos.row)] >> pos.col & 1 == 1
    }

    #[inline(always)]
    fn remove(&mut self, pos: Pos) {
        self.count -= usize::from(self.has(pos));
        self.squares[usize::from(pos.row)] &= !(1 << pos.col);
    }
}

struct Survey {
    trial: Trial,
    idle: Idle,
    /// The most throws that have been left in each position. Classic ones seldom come again.
    most_left: HashMap<Key, usize>,
}

impl Survey {
    fn visit(&mut self, stone: Pos, left: usize) {
        if left == 0 || self.idle.count == 0 {
            return;
        }
        if !self.trial.board().is_classic() {
            let most = self.most_left.entry(self.trial.key(stone)).or_default();
            if *most >= left {
                return;
            }
            *most = left;
        }
        for dir in Dir::ALL {
            let made = self.trial.make(stone, dir, |roll| {
                roll.met(dir).inspect(|&pos| self.idle.remove(pos));
            });
            if let Throw::Refused { block } = made.throw {
                self.idle.remove(block);
            }
            if let Some(rest) = made.throw.rest() {
                self.visit(rest, left - 1);
            }
            self.trial.take_back(made);
        }
    }
}
