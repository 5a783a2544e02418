//! A stream of any length, read in constant memory. It remembers enough to show a mistake's line.

use crate::{
    level::{Place, Problem},
    say,
};
use std::io::{ErrorKind, Read};

const CAPACITY: usize = 1 << 17;
/// How far back a place can be, in bytes: more than the largest board takes, as people space it.
const HINDSIGHT: usize = 1 << 14;
/// More bytes than are shown of a line, on either side of a mistake.
const MARGIN: usize = 256;

pub(super) struct Tape<R> {
    input: R,
    bytes: Box<[u8]>,
    next: usize,
    end: usize,
    is_over: bool,
    gone: Gone,
}

/// The measure of the text that has been let go.
#[derive(Default)]
struct Gone {
    bytes: u64,
    lines: usize,
    /// The characters since its last line break.
    columns: usize,
}

impl<R: Read> Tape<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            bytes: vec![0; CAPACITY].into(),
            next: 0,
            end: 0,
            is_over: false,
            gone: Gone::default(),
        }
    }

    /// What has arrived and is still to be read.
    #[inline(always)]
    pub fn at_hand(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        self.next += length;
    }

    pub fn offset(&self) -> u64 {
        self.gone.bytes + self.next as u64
    }

    /// The next character. Bytes that are not UTF-8 give the replacement character.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<Option<char>, Problem> {
        match self.at_hand().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(byte.into())),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Result<Option<char>, Problem> {
        self.wait_for(|bytes| {
            bytes.first().is_some_and(|lead| bytes.len() >= lead.leading_ones() as usize)
        })?;
        let first = &self.at_hand()[..self.at_hand().len().min(char::MAX_LEN_UTF8)];
        Ok(String::from_utf8_lossy(first).chars().next())
    }

    /// Where the character at an offset is. One that is too far back gives the place reached since.
    pub fn place(&mut self, offset: u64) -> Place {
        let back = usize::try_from(self.offset() - offset).ok().filter(|&back| back <= HINDSIGHT);
        // The mistake matters more than a failure to read the rest of its line.
        let _ = self.wait_for(|bytes| bytes.len() >= MARGIN || bytes.contains(&b'\n'));
        let (before, rest) = self.bytes[..self.end].split_at(self.next - back.unwrap_or(0));
        let [before, rest] = [before, rest].map(String::from_utf8_lossy);
        let mut place = Place::of(
            &format!("{before}{rest}"),
            before.len()..before.len() + rest.ceil_char_boundary(1),
        );
        place.column += if place.line == 1 { self.gone.columns } else { 0 };
        place.line += self.gone.lines;
        place
    }

    /// Reads until there is enough at hand, or no more to come.
    fn wait_for(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> Result<(), Problem> {
        while !self.is_over && !is_enough(self.at_hand()) {
            if self.end == CAPACITY {
                self.make_room();
            }
            match self.input.read(&mut self.bytes[self.end..]) {
                Ok(length) => (self.end, self.is_over) = (self.end + length, length == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Problem::new(say!(problem_unreadable, reason = error.to_string())));
                }
            }
        }
        Ok(())
    }

    fn make_room(&mut self) {
        let begins_letter = |byte: &&u8| byte.leading_ones() != 1;
        let oldest = self.next - HINDSIGHT - MARGIN;
        let rest_of_letter =
            self.bytes[oldest..][..3].iter().take_while(|byte| !begins_letter(byte));
        let old = &self.bytes[..oldest + rest_of_letter.count()];
        // Sums that fit in a byte are added many at a time.
        let breaks_in = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let breaks: usize = old.chunks(128).map(|part| usize::from(breaks_in(part))).sum();
        let last_line = old.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let columns = last_line.iter().filter(begins_letter).count()
            + if breaks == 0 { self.gone.columns } else { 0 };
        let cut = old.len();
        self.gone =
            Gone { bytes: self.gone.bytes + cut as u64, lines: self.gone.lines + breaks, columns };
        self.bytes.copy_within(cut.., 0);
        (self.next, self.end) = (self.next - cut, self.end - cut);
    }
}
