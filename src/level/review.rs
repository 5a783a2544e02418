//! Advice that only a whole pack shows: repeats, and dips in its curve of difficulty.

use super::{Kind, Level};
use crate::{
    grid::Layout,
    rink::{Board, Signature, Twins},
    say,
    words::Phrase,
};
use std::collections::HashMap;

/// A level is a dip if it is easier than the one before by this much, and by this share of that.
/// Less is within what the estimate can tell.
const DIP: (f64, f64) = (1.0, 0.25);

/// What a review needs of a level. Making one is the slow part, and can be done on any thread.
pub struct Profile {
    /// The same for levels that differ only by rotation or reflection.
    shape: (Kind, Layout),
    signature: Signature,
    difficulty: Option<f64>,
}

impl Profile {
    /// A maze has no difficulty.
    pub fn of(level: &Level, difficulty: Option<f64>) -> Self {
        let board = Board::from_layout(&level.layout).filter(|_| level.kind == Kind::Curling);
        Self {
            shape: (level.kind, level.layout.canonical()),
            signature: board.as_ref().map_or_default(Signature::of),
            difficulty,
        }
    }
}

/// Something to say of a level, about an earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// The number that the earlier level was added under.
    pub earlier: usize,
    pub relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    Twin,
    Dip { from: f64, to: f64 },
}

impl Relation {
    /// Given what to call the earlier level.
    pub fn phrase(self, other: &str) -> Phrase {
        match self {
            Self::Same => say!(advice_same, other = other),
            Self::Twin => say!(advice_twin, other = other),
            Self::Dip { from, to } => {
                say!(
                    advice_dip,
                    other = other,
                    from = format!("{from:.1}"),
                    to = format!("{to:.1}")
                )
            }
        }
    }
}

/// A pack's levels so far.
#[derive(Default)]
pub struct Review {
    shapes: HashMap<(Kind, Layout), usize>,
    twins: Twins,
    /// The number and the difficulty of the last curling level.
    last: Option<(usize, f64)>,
}

impl Review {
    /// Takes the next level, under a number higher than any before.
    pub fn add(&mut self, number: usize, profile: Profile) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let first = *self.shapes.entry(profile.shape).or_insert(number);
        if first != number {
            remarks.push(Remark { earlier: first, relation: Relation::Same });
        } else if let Some(earlier) = self.twins.of(&profile.signature) {
            remarks.push(Remark { earlier, relation: Relation::Twin });
        }
        self.twins.add(number, &profile.signature);
        if let Some(to) = profile.difficulty
            && let Some((earlier, from)) = self.last.replace((number, to))
            && is_dip(from, to)
        {
            remarks.push(Remark { earlier, relation: Relation::Dip { from, to } });
        }
        remarks
    }
}

fn is_dip(from: f64, to: f64) -> bool {
    // Difficulties are whole tenths, which subtraction leaves a hair off.
    let fall = ((from - to) * 10.0).round() / 10.0;
    fall >= DIP.0 && fall >= DIP.1 * from
}

impl Level {
    /// Whether its name is blank, or one that the editor or a conversion gave for want of another.
    pub fn is_untitled(&self) -> bool {
        let name = self.name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ').trim();
        let stand_ins = [&say!(untitled).to_string(), super::SHARED_NAME, super::BOARD_NAME];
        self.name.trim().is_empty() || stand_ins.iter().any(|it| it.eq_ignore_ascii_case(name))
    }
}
