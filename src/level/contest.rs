//! The contest's format: `WIDTH HEIGHT`, then that many digits, for any number of boards.

use super::problem::{Place, Problem};
use crate::{
    grid::{Layout, Pos, Size},
    rink::{Board, MAX_SIDE},
};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{BufRead, BufReader, Read};

/// What ends a file of boards.
pub const END: &str = "0 0\n";

/// One board in the contest's format.
pub fn write(layout: &Layout) -> String {
    let Size { rows, cols } = layout.size();
    let mut text = format!("{cols} {rows}\n");
    for pos in layout.size().squares() {
        text.push(layout.tile(pos).digit());
        text.push(if pos.col + 1 == cols { '\n' } else { ' ' });
    }
    text
}

/// Yields boards as they arrive, in constant memory, and ends after the first problem.
pub struct Reader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: usize,
    column: usize,
    finished: bool,
}

/// The low and the high bit of each digit of a row. Digit 1 is a block, 2 the start and 3 the goal.
#[derive(Default)]
struct Digits {
    low: u64,
    high: u64,
    count: u16,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::with_capacity(1 << 17, text), line: 1, column: 1, finished: false }
    }

    /// Whether another board has at least begun to arrive. If not, reading on may have to wait.
    pub fn has_more_at_hand(&self) -> bool {
        !self.input.buffer().trim_ascii_start().is_empty()
    }

    fn problem(&self, cause: impl ToString) -> Problem {
        let place = Place { line: self.line, column: self.column, excerpt: None };
        Problem { place: Some(place), ..Problem::new(cause) }
    }

    fn peek(&mut self) -> Result<Option<u8>, Problem> {
        match self.input.fill_buf() {
            Ok(bytes) => Ok(bytes.first().copied()),
            Err(error) => Err(Problem::new(format!("cannot read this: {error}"))),
        }
    }

    /// Moves past some bytes, of which only the last can be a line break.
    #[inline(always)]
    fn advance(&mut self, length: usize, last: u8) {
        self.input.consume(length);
        self.line += usize::from(last == b'\n');
        self.column = if last == b'\n' { 1 } else { self.column + length };
    }

    /// The first byte that is not white space, left unread.
    fn skip_space(&mut self) -> Result<Option<u8>, Problem> {
        loop {
            match self.peek()? {
                Some(space @ (b' ' | b'\t'..=b'\r')) => self.advance(1, space),
                other => return Ok(other),
            }
        }
    }

    fn side(&mut self, name: &str) -> Result<u16, Problem> {
        if !self.skip_space()?.is_some_and(|byte| byte.is_ascii_digit()) {
            let problem = self.problem(format!("expected the {name} of a board"));
            return Err(problem.help("a board begins with `WIDTH HEIGHT`"));
        }
        let (mut side, column) = (0, self.column);
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            side = side * 10 + u16::from(digit - b'0');
            if side > MAX_SIDE {
                self.column = column;
                return Err(self.problem(format!("this {name} is past the limit of {MAX_SIDE}")));
            }
            self.advance(1, digit);
        }
        Ok(side)
    }

    /// Takes four digits at a time for as long as they are written the usual way, one space apart.
    #[inline(always)]
    fn take_regular_digits(&mut self, digits: &mut Digits, width: u16) {
        // Each 16-bit lane holds a digit and what follows it. Multiplying gathers a bit from each.
        const LANES: u64 = 0x0001_0001_0001_0001;
        let gather = |bits: u64| (bits & LANES).wrapping_mul(0x1000_2000_4000_8000) >> 60;
        let (mut length, mut last) = (0, b' ');
        let words = self.input.buffer().as_chunks::<8>().0;
        for bytes in words.iter().take(usize::from(width - digits.count) / 4) {
            let word = u64::from_le_bytes(*bytes);
            let regular = word & 0x00fc_fffc_fffc_fffc == 0x0030_2030_2030_2030;
            if last != b' ' || !regular || !bytes[7].is_ascii_whitespace() {
                break;
            }
            digits.low |= gather(word) << digits.count;
            digits.high |= gather(word >> 1) << digits.count;
            digits.count += 4;
            (length, last) = (length + 8, bytes[7]);
        }
        self.advance(length, last);
    }

    #[inline(always)]
    fn row(&mut self, width: u16) -> Result<Digits, Problem> {
        let mut digits = Digits::default();
        self.take_regular_digits(&mut digits, width);
        while digits.count < width {
            match self.skip_space()? {
                Some(digit @ b'0'..=b'3') => {
                    digits.low |= u64::from(digit & 1) << digits.count;
                    digits.high |= u64::from(digit >> 1 & 1) << digits.count;
                    digits.count += 1;
                    self.advance(1, digit);
                }
                Some(other) => {
                    let problem = self.problem(format!("`{}` is not a tile", other.escape_ascii()));
                    return Err(problem.help("tiles are 0 ice, 1 block, 2 start and 3 goal"));
                }
                None => return Err(self.problem("the input ends in the middle of a board")),
            }
            if digits.count < width {
                self.skip_space()?;
                self.take_regular_digits(&mut digits, width);
            }
        }
        Ok(digits)
    }

    fn board(&mut self) -> Result<Option<Board>, Problem> {
        if self.skip_space()?.is_none() {
            return Ok(None);
        }
        let header = Place { line: self.line, column: self.column, excerpt: None };
        let refuse = |cause: String| Problem { place: Some(header.clone()), ..Problem::new(cause) };
        let (cols, rows) = (self.side("width")?, self.side("height")?);
        let size = Size::new(rows, cols);
        if size == Size::new(0, 0) {
            return Ok(None);
        }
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
                Err(refuse(format!("this board has {goals} goals (3), not one")))
            }
            [(starts, _), _] => Err(refuse(format!("this board has {starts} starts (2), not one"))),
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
