//! The contest's format: `WIDTH HEIGHT`, then that many digits, for any number of boards.

mod digits;
mod tape;

use super::{Problem, letters::not_a_tile};
use crate::{
    grid::{Layout, Pos, Size},
    rink::{Board, MAX_SIDE},
    say,
    words::Phrase,
};
use digits::Digits;
use std::io::Read;
use tape::Tape;

/// What ends a file of boards.
pub const END: &str = "0 0\n";

/// One board in the contest's format, which holds only classic ones.
pub fn write(layout: &Layout) -> Option<String> {
    let Size { rows, cols } = layout.size();
    let mut text = format!("{cols} {rows}\n");
    for pos in layout.size().squares() {
        text.push(layout.tile(pos).digit());
        text.push(if pos.col + 1 == cols { '\n' } else { ' ' });
    }
    layout.is_classic().then_some(text)
}

/// Yields boards as they arrive, in constant memory, and ends after the first problem.
pub struct Reader<R> {
    tape: Tape<R>,
    /// The number of the board being read, from 1.
    number: usize,
    stops_at_end: bool,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, up to the first `0 0`.
    pub fn new(input: R) -> Self {
        Self { tape: Tape::new(input), number: 0, stops_at_end: true, finished: false }
    }

    /// Reads on past each `0 0`, as files that were joined need.
    pub fn joined(input: R) -> Self {
        Self { stops_at_end: false, ..Self::new(input) }
    }

    /// Whether another board has at least begun to arrive. If not, reading on may have to wait.
    pub fn has_more_at_hand(&self) -> bool {
        self.tape.at_hand().iter().any(u8::is_ascii_digit)
    }

    #[cold]
    fn problem(&mut self, offset: u64, cause: Phrase) -> Problem {
        let cause = say!(problem_on_board, number = self.number.to_string(), cause = cause);
        Problem { place: Some(self.tape.place(offset)), ..Problem::new(cause) }
    }

    /// Refuses the next character.
    #[cold]
    fn unexpected(&mut self, cause: Phrase, help: Phrase) -> Problem {
        let (cause, help) = match self.tape.peek() {
            Ok(Some('\0' | char::REPLACEMENT_CHARACTER)) => {
                (say!(problem_not_utf8), say!(problem_not_utf8_help))
            }
            _ => (cause, help),
        };
        self.problem(self.tape.offset(), cause).help(help)
    }

    /// The first character that is not skipped, left unread.
    #[inline(always)]
    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) -> Result<Option<char>, Problem> {
        loop {
            match self.tape.peek()? {
                // This one may stand for a single byte that is not UTF-8.
                Some(letter @ char::REPLACEMENT_CHARACTER) if is_skipped(letter) => {
                    self.tape.advance(1)
                }
                Some(letter) if is_skipped(letter) => self.tape.advance(letter.len_utf8()),
                other => return Ok(other),
            }
        }
    }

    /// Each of several files that were joined may begin with a byte-order mark.
    #[inline(always)]
    fn skip_space(&mut self) -> Result<Option<char>, Problem> {
        self.skip(|letter| letter.is_whitespace() || letter == '\u{feff}')
    }

    /// Anything may follow `0 0`. Only a line that begins with a digit is taken for a board.
    fn skip_remarks(&mut self) -> Result<(), Problem> {
        while self.skip_space()?.is_some_and(|first| !first.is_ascii_digit()) {
            self.skip(|letter| !matches!(letter, '\n' | '\r'))?;
        }
        Ok(())
    }

    fn side(&mut self, name: &str) -> Result<u16, Problem> {
        if !self.skip_space()?.is_some_and(|letter| letter.is_ascii_digit()) {
            return Err(
                self.unexpected(say!(problem_no_side, side = name), say!(problem_no_side_help))
            );
        }
        let (mut side, start) = (0, self.tape.offset());
        while let Some(digit) = self.tape.peek()?.and_then(|letter| letter.to_digit(10)) {
            side = side * 10 + digit as u16;
            if side > MAX_SIDE {
                return Err(
                    self.problem(start, say!(problem_long_side, side = name, limit = MAX_SIDE))
                );
            }
            self.tape.advance(1);
        }
        Ok(side)
    }

    #[inline(always)]
    fn row(&mut self, width: u16) -> Result<Digits, Problem> {
        let mut digits = Digits::default();
        loop {
            self.tape.advance(digits.take_regular(self.tape.at_hand(), width));
            if digits.count == width {
                return Ok(digits);
            }
            match self.skip_space()? {
                Some(digit @ '0'..='3') => digits.push(digit as u8),
                Some(other) => {
                    return Err(self.unexpected(not_a_tile(other), say!(problem_digits_help)));
                }
                None => return Err(self.problem(self.tape.offset(), say!(problem_board_cut_off))),
            }
            self.tape.advance(1);
            if digits.count == width {
                return Ok(digits);
            }
            self.skip_space()?;
        }
    }

    /// The next board's size, and the offset of that.
    fn header(&mut self) -> Result<Option<(Size, u64)>, Problem> {
        while self.skip_space()?.is_some() {
            let offset = self.tape.offset();
            match (self.side("width")?, self.side("height")?) {
                (0, 0) if self.stops_at_end => break,
                (0, 0) => self.skip_remarks()?,
                (cols, rows) => return Ok(Some((Size::new(rows, cols), offset))),
            }
        }
        Ok(None)
    }

    fn board(&mut self) -> Result<Option<Board>, Problem> {
        self.number += 1;
        let Some((size @ Size { rows, cols }, header)) = self.header()? else { return Ok(None) };
        self.skip_space()?;
        let mut blocks = [0; _];
        // For the start and the goal: how many there are, and where the last one is.
        let mut markers = [(0, Pos::default()); 2];
        for row in 0..rows {
            let Digits { low, high, .. } = self.row(cols)?;
            blocks[usize::from(row)] = low & !high;
            if high != 0 {
                for ((count, pos), mask) in markers.iter_mut().zip([high & !low, high & low]) {
                    if mask != 0 {
                        *count += mask.count_ones();
                        *pos = Pos::new(row, mask.trailing_zeros() as u16);
                    }
                }
            }
        }
        match markers {
            [(1, start), (1, goal)] => Ok(Some(Board::from_masks(size, blocks, start, goal))),
            [(1, _), (goals, _)] => {
                Err(self.problem(header, say!(problem_goals, count = goals as usize)))
            }
            [(starts, _), _] => {
                Err(self.problem(header, say!(problem_starts, count = starts as usize)))
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let board = self.board().transpose();
        self.finished = !matches!(board, Some(Ok(_)));
        board
    }
}
