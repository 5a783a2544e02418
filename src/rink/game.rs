//! A game: a board, and the throws made on it.

use super::{
    THROW_LIMIT,
    board::Board,
    throw::{Slide, Throw},
};
use crate::{grid::Dir, words::counted};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { throws: usize },
    Fell,
    Drowned,
    RedScored,
    OutOfThrows,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Won { throws } => write!(f, "won in {}", counted(*throws, "throw")),
            Self::Fell => f.write_str("fell off the ice"),
            Self::Drowned => f.write_str("fell in the water"),
            Self::RedScored => f.write_str("a red stone scored"),
            Self::OutOfThrows => f.write_str("out of throws"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: Board,
    throws: Vec<Dir>,
}

impl Game {
    pub fn new(opening: Board) -> Self {
        Self { opening, throws: Vec::new() }
    }

    /// `None` if the rules do not allow one of the throws.
    pub fn replayed(opening: Board, throws: &[Dir]) -> Option<Self> {
        let mut game = Self::new(opening);
        for &dir in throws {
            game.throw(dir);
        }
        (game.throws == throws).then_some(game)
    }

    pub fn opening(&self) -> &Board {
        &self.opening
    }

    pub fn throws(&self) -> &[Dir] {
        &self.throws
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
            Throw::Drowned => Some(Ending::Drowned),
            Throw::RedScored { .. } => Some(Ending::RedScored),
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
            self.throws.push(dir);
        }
        Some(slide)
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
    fn water_and_a_red_stone_in_the_goal_end_a_game() {
        let line = |art| played(art, &[Dir::Right]).ending().map(|ending| ending.to_string());
        assert_eq!(line("S.~G").unwrap(), "fell in the water");
        assert_eq!(line("S.R.G").unwrap(), "a red stone scored");
        assert_eq!(line("S.R~G"), None);
    }

    #[test]
    fn a_refused_throw_costs_nothing() {
        assert_eq!(played("S#G", &[Dir::Right]).throws_left(), 10);
        assert_eq!(Game::replayed(board("S#G"), &[Dir::Right]), None);
    }
}
