//! Someone's own answers, held against the solver's.

use super::{pars, why};
use crate::cli::{Failure, input};
use curling::{
    level::{Kind, Level, Source},
    picture::Picture,
    rink::{self, Board, THROW_LIMIT},
    words::{counted, shortened},
};
use std::{
    io::{self, Write},
    path::Path,
};

const MOST_NAMED: usize = 50;

pub struct Comparison {
    answers: Vec<i64>,
    boards: usize,
    wrong: usize,
    /// The numbers of the first boards that are answered wrongly.
    named: Vec<usize>,
    /// The first board that differs, drawn.
    first: Option<String>,
}

impl Comparison {
    /// With a file of whole numbers, and any white space between them.
    pub fn with(path: &Path) -> Result<Self, Failure> {
        let (stream, origin) = input::stream(path)?;
        let Source { origin, text } = Source::from_reader(stream, origin)?;
        let mut answers = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            for word in line.split_whitespace() {
                answers.push(word.parse().map_err(|_| {
                    let word = shortened(word, 20);
                    Failure::other(format!("{origin}:{number}: `{word}` is not a par or -1"))
                })?);
            }
        }
        Ok(Self { answers, boards: 0, wrong: 0, named: Vec::new(), first: None })
    }

    pub fn take(&mut self, batch: &[Board]) {
        for (board, par) in batch.iter().zip(pars(batch)) {
            let (right, theirs) = (par.map_or(-1, |par| par as i64), self.answers.get(self.boards));
            self.boards += 1;
            if theirs != Some(&right) {
                self.wrong += 1;
                self.named.extend((self.wrong <= MOST_NAMED).then_some(self.boards));
                self.first.get_or_insert_with(|| drawn(board, self.boards, theirs));
            }
        }
    }

    pub fn report(self) -> Result<(), Failure> {
        let boards = counted(self.boards, "board");
        let mut text = match &self.first {
            Some(first) => {
                let count = self.wrong;
                let named = self.named.iter().map(usize::to_string);
                let named: Vec<_> = named.chain((count > MOST_NAMED).then(|| "…".into())).collect();
                format!("{first}\nwrong on {count} of {boards}: {}\n", named.join(", "))
            }
            None => format!("right on {} of {boards}\n", self.boards),
        };
        let is_count_wrong = self.answers.len() != self.boards;
        if is_count_wrong {
            text += &format!("you gave {} for {boards}\n", counted(self.answers.len(), "answer"));
        }
        let printed = io::stdout().write_all(text.as_bytes());
        if self.first.is_some() || is_count_wrong { Err(Failure::Reported) } else { Ok(printed?) }
    }
}

fn drawn(board: &Board, number: usize, theirs: Option<&i64>) -> String {
    let theirs = theirs.map_or("nothing".into(), i64::to_string);
    let title = format!("Board {number}");
    let solution = rink::solve(board, THROW_LIMIT).unwrap_or_default();
    let picture =
        Picture::of(&Level::new(Kind::Curling, title, board.layout()), &solution).to_text();
    format!("{picture}\nyours: {theirs}\nright: {}\n", why(board))
}
