//! Gathers all the problems of a text, so that they are reported together.

use super::Problem;
use crate::{say, words::Phrase};
use std::ops::Range;

/// It lists no more than a person might read.
pub(super) struct Findings<'a> {
    pub text: &'a str,
    problems: Vec<Problem>,
    unlisted: usize,
}

impl<'a> Findings<'a> {
    const MOST: usize = 25;

    pub fn new(text: &'a str) -> Self {
        Self { text, problems: Vec::new(), unlisted: 0 }
    }

    pub fn add(&mut self, span: Range<usize>, cause: Phrase, help: Phrase) {
        if self.problems.len() < Self::MOST {
            self.problems.push(Problem::new(cause).help(help).at(self.text, span));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// In the order of the file.
    pub fn into_problems(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(|problem| problem.place.as_ref().map(|at| (at.line, at.column)));
        if self.unlisted > 0 {
            self.problems.push(Problem::new(say!(problem_more, count = self.unlisted)));
        }
        self.problems
    }
}
