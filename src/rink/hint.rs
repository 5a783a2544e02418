//! What can be said about a game in progress, a little at a time.

use super::{
    THROW_LIMIT,
    board::Throw,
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
            let afloat = slides[..made].last().is_none_or(|slide| slide.throw != Throw::Fell);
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
    /// The next block to aim for.
    Target,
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
            hint.deepen();
        }
        hint
    }

    /// Gives a little more away, if there is more to give.
    pub fn deepen(&mut self) {
        self.detail = match (&self.outlook, self.detail) {
            (Outlook::Lost { .. }, _) => Detail::Outlook,
            // With one throw to go the target is the goal, which is no news.
            (Outlook::Winnable(throws), Detail::Outlook) if throws.len() > 1 => Detail::Target,
            (_, Detail::Outlook | Detail::Target) => Detail::Throw,
            (_, Detail::Throw | Detail::Solution) => Detail::Solution,
        };
    }

    /// The next throw of the hinted solution, whether or not the player has been told it yet.
    pub fn next_throw(&self) -> Option<Dir> {
        match &self.outlook {
            Outlook::Winnable(throws) => throws.first().copied(),
            Outlook::Lost { .. } => None,
        }
    }

    /// The hint as it stands after a throw. It lasts for as long as the player follows it.
    pub fn after(mut self, dir: Dir) -> Option<Self> {
        if let Outlook::Winnable(throws) = &mut self.outlook {
            if throws.len() < 2 || throws[0] != dir {
                return None;
            }
            throws.remove(0);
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

    #[test]
    fn a_hint_stays_only_while_it_is_followed() {
        let hint = Hint::first(&Game::new(board("#.S##G")));
        assert_eq!(hint.clone().after(Dir::Up), None);
        let followed = hint.after(Dir::Left).unwrap();
        assert_eq!((followed.next_throw(), followed.detail), (Some(Dir::Right), Detail::Target));
    }
}
