//! Worksheets: numbered puzzles, several to a page, and then their answers.
//!
//! A [`Sheet`] is laid out once, as [`Page`]s of lines and words. Those become SVG for a browser to
//! print, and a desktop stores them as one PDF.

mod heading;
mod maze;
pub mod page;
mod rink;
mod setting;
mod slots;
mod svg;
mod symbols;

use crate::{
    grid::{Dir, Size},
    level::{Kind, Level},
    say,
    words::{Catalogue, Phrase},
};
use page::{Align, Page, Paper, Type};

/// Around the page, in points. Every printer reaches this far.
const MARGIN: f32 = 40.0;

/// What the person printing chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub paper: Paper,
    /// From 1 to [`Sheet::MOST_PER_PAGE`].
    pub per_page: usize,
    pub has_answers: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { paper: Paper::A4, per_page: 4, has_answers: false }
    }
}

/// A level, and its solution if it has one.
pub struct Exercise {
    level: Level,
    solution: Option<Vec<Dir>>,
}

impl Exercise {
    pub fn new(mut level: Level, solution: Option<Vec<Dir>>) -> Self {
        if level.kind == Kind::Maze {
            level.layout = maze::trimmed(&level.layout);
        }
        Self { level, solution }
    }
}

impl From<Level> for Exercise {
    fn from(level: Level) -> Self {
        let solution = level.solve().ok();
        Self::new(level, solution)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Unprintable {
    Nothing,
    TooMany,
    TooFine,
}

impl Unprintable {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Nothing => say!(sheet_empty),
            Self::TooMany => say!(sheet_too_many, count = Sheet::MOST_PUZZLES),
            Self::TooFine => say!(sheet_too_fine, side = Sheet::MAX_SIDE),
        }
    }
}

pub struct Sheet<'a> {
    /// If it is empty, the sheet is headed by the kind of its puzzles.
    pub title: &'a str,
    pub exercises: &'a [Exercise],
    pub setup: Setup,
    pub words: &'a Catalogue,
}

impl Sheet<'_> {
    pub const MOST_PUZZLES: usize = 1000;
    pub const MOST_PER_PAGE: usize = 24;
    /// Past this, a maze that fills a page has corridors too narrow for a pencil's line.
    pub const MAX_SIDE: u16 = 512;

    /// Whether levels of these sizes make a sheet. It is quick, so ask before making or solving any.
    pub fn check(sizes: &[Size]) -> Result<(), Unprintable> {
        match sizes.len() {
            0 => Err(Unprintable::Nothing),
            count if count > Self::MOST_PUZZLES => Err(Unprintable::TooMany),
            _ if sizes.iter().any(|size| size.longest_side() > Self::MAX_SIDE) => {
                Err(Unprintable::TooFine)
            }
            _ => Ok(()),
        }
    }

    pub fn page_count(&self) -> usize {
        self.puzzle_pages() * (1 + usize::from(self.setup.has_answers))
    }

    pub fn pages(&self) -> impl Iterator<Item = Page> {
        (0..self.page_count()).map(|index| self.page(index))
    }

    /// A sheet of fewer puzzles than a page would take gives them the whole of it.
    fn per_page(&self) -> usize {
        self.setup.per_page.min(self.exercises.len()).clamp(1, Self::MOST_PER_PAGE)
    }

    fn puzzle_pages(&self) -> usize {
        self.exercises.len().div_ceil(self.per_page())
    }

    pub fn heading(&self) -> String {
        let is_maze = |exercise: &Exercise| exercise.level.kind == Kind::Maze;
        self.words.typeset(&match self.title {
            "" if self.exercises.iter().all(is_maze) => say!(sheet_mazes),
            "" => say!(curling),
            title => Phrase::verbatim(title),
        })
    }

    fn page(&self, index: usize) -> Page {
        let shows_answers = index >= self.puzzle_pages();
        let first = index % self.puzzle_pages() * self.per_page();
        let exercises = &self.exercises[first..self.exercises.len().min(first + self.per_page())];
        let mut page = Page { paper: self.setup.paper, marks: Vec::new() };
        let [width, height] = page.paper.size();

        let top = self.draw_heading(&mut page, exercises, shows_answers);
        let room = [width - 2.0 * MARGIN, height - MARGIN - 6.0 - top];
        let slots = slots::arrange(exercises, self.per_page(), [MARGIN, top], room);
        for ((number, exercise), slot) in (first + 1..).zip(exercises).zip(slots) {
            slot.fill(&mut page, number, exercise, shows_answers, self.words);
        }
        let folio = say!(sheet_page, number = index + 1, count = self.page_count());
        let style = Type::plain(8.0).aligned(Align::Middle);
        page.write([width / 2.0, height - MARGIN + 12.0], style, self.words.typeset(&folio));
        page
    }
}
