//! Undo and redo, for a game and for the editor alike.

use serde::{Deserialize, Serialize};
use std::{collections::VecDeque, mem};

const MOST_UNDO_STEPS: usize = 1000;

/// A value, with what it was before and what has been undone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History<T> {
    earlier: VecDeque<T>,
    now: T,
    undone: Vec<T>,
}

impl<T> History<T> {
    pub fn new(now: T) -> Self {
        Self { earlier: VecDeque::new(), now, undone: Vec::new() }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Every value that undo or redo can reach.
    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.earlier.iter().chain([&self.now]).chain(&self.undone)
    }

    /// Takes a step that can be undone.
    pub fn enter(&mut self, next: T) {
        if self.earlier.len() >= MOST_UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(mem::replace(&mut self.now, next));
        self.undone.clear();
    }

    /// Makes a change part of the last step.
    pub fn amend(&mut self, next: T) {
        self.now = next;
    }

    /// Takes back the last step, and leaves nothing to redo.
    pub fn retract(&mut self) {
        self.undo();
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(undone) = self.undone.pop() {
            self.earlier.push_back(mem::replace(&mut self.now, undone));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_forgets_what_was_undone_and_in_time_the_oldest() {
        let mut history = History::new(0);
        (1..=1500).for_each(|step| history.enter(step));
        history.undo();
        assert!(history.can_redo());
        history.enter(7);
        assert!(!history.can_redo());
        (0..2000).for_each(|_| history.undo());
        assert_eq!(*history.now(), 500);
    }
}
