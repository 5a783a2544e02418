//! A game in progress, with its history.

use super::{
    THROW_LIMIT,
    board::{Board, Slide, Throw},
};
use crate::{grid::Dir, words::counted};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { throws: usize },
    Fell,
    OutOfThrows,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Won { throws } => write!(f, "won in {}", counted(*throws, "throw")),
            Self::Fell => f.write_str("fell off the ice"),
            Self::OutOfThrows => f.write_str("out of throws"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    opening: Board,
    /// Each state that the game has been in, as the throws that lead to it. A restart is a state
    /// like any other, which is what lets it be undone.
    history: Vec<Vec<Dir>>,
    cursor: usize,
}

impl Game {
    pub fn new(opening: Board) -> Self {
        Self { opening, history: vec![Vec::new()], cursor: 0 }
    }

    pub fn opening(&self) -> &Board {
        &self.opening
    }

    pub fn throws(&self) -> &[Dir] {
        &self.history[self.cursor]
    }

    pub fn throws_left(&self) -> usize {
        THROW_LIMIT - self.throws().len()
    }

    pub fn board(&self) -> Board {
        self.opening.after(self.throws())
    }

    pub fn slides(&self) -> Vec<Slide> {
        self.opening.replay(self.throws())
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.slides().last()?.throw {
            Throw::Won => Some(Ending::Won { throws: self.throws().len() }),
            Throw::Fell => Some(Ending::Fell),
            _ => (self.throws_left() == 0).then_some(Ending::OutOfThrows),
        }
    }

    /// Throws the stone. `None` if the game is over.
    pub fn throw(&mut self, dir: Dir) -> Option<Slide> {
        if self.ending().is_some() {
            return None;
        }
        let slide = self.board().preview(dir);
        if !matches!(slide.throw, Throw::Refused { .. }) {
            self.enter([self.throws(), &[dir]].concat());
        }
        Some(slide)
    }

    /// Goes back to just after the first `throws` throws, as one step that can be undone.
    /// Zero is a restart. Says whether anything changed.
    pub fn rewind_to(&mut self, throws: usize) -> bool {
        let changes = throws < self.throws().len();
        if changes {
            self.enter(self.throws()[..throws].to_vec());
        }
        changes
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.history.len()
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        self.cursor -= usize::from(possible);
        possible
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.cursor += usize::from(possible);
        possible
    }

    fn enter(&mut self, throws: Vec<Dir>) {
        self.cursor += 1;
        self.history.truncate(self.cursor);
        self.history.push(throws);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    fn played(art: &str, throws: &[Dir]) -> Game {
        let mut game = Game::new(board(art));
        for &dir in throws {
            game.throw(dir);
        }
        game
    }

    #[test]
    fn the_tenth_throw_may_win_but_there_is_no_eleventh() {
        let ending = |art| played(art, &[Dir::Right; 11]).ending();
        assert_eq!(ending("S.#########G"), Some(Ending::Won { throws: 10 }));
        assert_eq!(ending("S.##########G"), Some(Ending::OutOfThrows));
    }

    #[test]
    fn a_refused_throw_costs_nothing() {
        let game = played("S#G", &[Dir::Right]);
        assert_eq!((game.throws_left(), game.can_undo()), (10, false));
    }

    #[test]
    fn a_fall_and_a_restart_can_both_be_undone() {
        let mut game = played("S.#G", &[Dir::Right, Dir::Up]);
        assert_eq!(game.ending(), Some(Ending::Fell));
        assert!(game.undo() && game.rewind_to(0));
        assert_eq!(game.board(), board("S.#G"));
        assert!(game.undo());
        assert_eq!(game.board(), board(".S.G"));
        assert!(game.redo() && !game.redo());
        assert_eq!(game.throws_left(), 10);
    }
}
