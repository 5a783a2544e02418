//! What can be said about a game in progress, a little at a time.

use super::{
    THROW_LIMIT,
    crux::Crux,
    game::{Ending, Game},
    solver::solve,
};
use crate::grid::Dir;
use serde::{Deserialize, Serialize};

/// Whether a game can still be won with the throws that it has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// With a shortest way to finish.
    Winnable(Vec<Dir>),
    /// It could last be won after this many throws, so the next one lost it.
    Lost { winnable_after: usize },
}

impl Outlook {
    pub fn of(game: &Game) -> Self {
        let slides = game.slides();
        let finish_after = |made: usize| {
            let afloat = slides[..made].last().is_none_or(|slide| slide.throw.rest().is_some());
            let board = game.opening().after(&game.throws()[..made]);
            afloat.then(|| solve(&board, THROW_LIMIT - made)).flatten()
        };
        if let Some(Ending::Won { .. }) = game.ending() {
            return Self::Winnable(Vec::new());
        }
        finish_after(slides.len()).map_or_else(
            || Self::Lost {
                winnable_after: (0..slides.len())
                    .rfind(|&made| finish_after(made).is_some())
                    .unwrap_or(0),
            },
            Self::Winnable,
        )
    }
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Detail {
    /// Whether par, or a win, is still possible.
    Outlook,
    /// The heart of the solution.
    Crux,
    Throw,
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub outlook: Outlook,
    pub detail: Detail,
}

impl Hint {
    /// The least that tells the player something. Before any throw, the outlook is only par.
    pub fn first(game: &Game) -> Self {
        let mut hint = Self { outlook: Outlook::of(game), detail: Detail::Outlook };
        if game.throws().is_empty() {
            hint.deepen(game);
        }
        hint
    }

    /// Gives a little more away, if there is more to give.
    pub fn deepen(&mut self, game: &Game) {
        self.detail = match (&self.outlook, self.detail) {
            (Outlook::Lost { .. }, _) => Detail::Outlook,
            (_, Detail::Outlook) if self.crux(game).is_some() => Detail::Crux,
            (_, Detail::Outlook | Detail::Crux) => Detail::Throw,
            (_, Detail::Throw | Detail::Solution) => Detail::Solution,
        };
    }

    /// The heart of the hinted solution, whether or not the player has been told it yet. `None` if
    /// it would tell nothing.
    pub fn crux(&self, game: &Game) -> Option<Crux> {
        match &self.outlook {
            Outlook::Winnable(throws) => Crux::of(&game.board(), throws),
            Outlook::Lost { .. } => None,
        }
    }

    /// The next throw of the hinted solution, whether or not the player has been told it yet.
    pub fn next_throw(&self) -> Option<Dir> {
        match &self.outlook {
            Outlook::Winnable(throws) => throws.first().copied(),
            Outlook::Lost { .. } => None,
        }
    }

    /// The hint as it stands after the game's last throw. It lasts for as long as the player
    /// follows it, but a crux gives way to the outlook unless it is still the same one.
    pub fn after(mut self, game: &Game) -> Option<Self> {
        let (&dir, earlier) = game.throws().split_last()?;
        if let Outlook::Winnable(throws) = &mut self.outlook {
            if throws.len() < 2 || throws[0] != dir {
                return None;
            }
            let told = Crux::of(&game.opening().after(earlier), throws);
            throws.remove(0);
            if self.detail == Detail::Crux && self.crux(game) != told {
                self.detail = Detail::Outlook;
            }
        }
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    #[test]
    fn a_lost_game_names_the_throw_that_lost_it() {
        // Going right twice breaks the block that the stone must stop against to turn down.
        let mut game = Game::new(board("S.#.#.#.# ...G....."));
        for _ in 0..2 {
            game.throw(Dir::Right);
        }
        assert_eq!(Outlook::of(&game), Outlook::Winnable(vec![Dir::Down]));
        for dir in [Dir::Right, Dir::Right, Dir::Up] {
            game.throw(dir);
            assert_eq!(Outlook::of(&game), Outlook::Lost { winnable_after: 2 });
        }
    }

    const ALL_SIX: &str = "..#.. #..#G ...#. .#... S...#";

    #[test]
    fn a_hint_stays_only_while_it_is_followed() {
        let after = |throws| Game::replayed(board(ALL_SIX), throws).unwrap();
        let hint = Hint::first(&after(&[]));
        assert_eq!(hint.clone().after(&after(&[Dir::Up])), None);
        let followed = hint.after(&after(&[Dir::Right])).unwrap();
        assert_eq!(followed.next_throw(), Some(Dir::Up));
    }

    #[test]
    fn each_press_tells_more_and_an_empty_crux_is_skipped() {
        for (art, expected) in [
            (ALL_SIX, [Detail::Crux, Detail::Throw, Detail::Solution]),
            ("S.# .G.", [Detail::Throw, Detail::Solution, Detail::Solution]),
        ] {
            let game = Game::new(board(art));
            let mut hint = Hint::first(&game);
            for detail in expected {
                assert_eq!(hint.detail, detail);
                hint.deepen(&game);
            }
        }
    }
}
