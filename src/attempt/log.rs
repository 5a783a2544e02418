//! A game as it is saved: its moves, which the rules replay.

use super::Guide;
use crate::{
    grid::{Dir, Moves},
    history::History,
    rink::Detail,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Log {
    Round {
        history: History<Line>,
        hint: Option<Detail>,
        hinted: bool,
    },
    Run {
        steps: Spelled,
        milliseconds: u64,
        guide: Guide,
        hinted: bool,
        is_first: bool,
        gave_up: bool,
    },
}

impl Log {
    /// Whether beginning afresh would lose nothing that the player did.
    pub fn is_untouched(&self) -> bool {
        match self {
            Self::Round { history, hinted, .. } => !hinted && history.all().count() == 1,
            Self::Run { steps, hinted, .. } => !hinted && steps.0.is_empty(),
        }
    }

    /// How many throws or steps have been made.
    pub fn moves(&self) -> usize {
        match self {
            Self::Round { history, .. } => history.now().throws.0.len(),
            Self::Run { steps, .. } => steps.0.len(),
        }
    }
}

/// A position in a round, as the throws that lead to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub(super) throws: Spelled,
    /// Whether any of them was made for the player.
    pub(super) shown: bool,
}

/// Directions that are saved as their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Spelled(pub(super) Vec<Dir>);

impl From<Spelled> for String {
    fn from(moves: Spelled) -> Self {
        Moves(&moves.0).to_string()
    }
}

impl TryFrom<String> for Spelled {
    type Error = char;

    fn try_from(letters: String) -> Result<Self, char> {
        let dir = |letter| Dir::of_letter(letter).ok_or(letter);
        letters.chars().map(dir).collect::<Result<_, _>>().map(Self)
    }
}
