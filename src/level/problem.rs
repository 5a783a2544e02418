//! Mistakes in a file, and showing them the way a compiler does.

use crate::words::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use std::{fmt, io, ops::Range, path::Path};

/// Characters of a long line that are shown before the mistake, and from it on.
const CONTEXT: (usize, usize) = (40, 56);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub cause: String,
    /// What to write instead.
    pub help: Option<String>,
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// A spot in a file. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The part of the line that matters, and the bytes of that to point at.
    #[serde(skip)]
    pub excerpt: Option<(String, Range<usize>)>,
}

impl Place {
    /// Where some bytes of a text are.
    pub(super) fn of(text: &str, span: Range<usize>) -> Self {
        let (earlier, rest) = text.split_at(span.start);
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let from = rest.lines().next().unwrap_or_default();
        let shown_before = match before.char_indices().nth_back(CONTEXT.0) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let shown = &from[..from.char_indices().nth(CONTEXT.1).map_or(from.len(), |(cut, _)| cut)];
        let marked = printable(&shown[..shown.floor_char_boundary(span.len())]);
        let ellipsis = if shown.len() < from.len() { "…" } else { "" };
        let caret = shown_before.len()..shown_before.len() + marked.len();
        Self {
            line: 1 + earlier.bytes().filter(|&byte| byte == b'\n').count(),
            column: 1 + before.chars().count(),
            excerpt: Some((shown_before + &printable(shown) + ellipsis, caret)),
        }
    }
}

impl Problem {
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: printable(&cause.to_string()), help: None, place: None }
    }

    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(printable(&help.to_string())), ..self }
    }

    pub(super) fn at(self, text: &str, span: Range<usize>) -> Self {
        Self { place: Some(Place::of(text, span)), ..self }
    }

    fn report(&self, origin: &str) -> String {
        let title = Level::ERROR.primary_title(&self.cause);
        let help = self.help.as_ref().map(|help| Level::HELP.message(help));
        let render =
            |group: Group| Renderer::styled().term_width(240).render(&[group.elements(help)]);
        match &self.place {
            Some(Place { line, column, excerpt: Some((text, caret)) }) => {
                let mark = AnnotationKind::Primary.span(caret.clone());
                let snippet = Snippet::source(text).path(origin).line_start(*line).annotation(mark);
                // The renderer counts columns in the excerpt, which may have lost its beginning.
                let shown = 1 + text[..caret.start].chars().count();
                let header = |column: usize| format!("{origin}:{line}:{column}");
                render(title.element(snippet)).replacen(&header(shown), &header(*column), 1)
            }
            Some(at) => {
                render(title.element(Origin::path(origin).line(at.line).char_column(at.column)))
            }
            None => render(title.element(Origin::path(origin))),
        }
    }
}

/// Everything that is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The file's path, or whatever else says where the text came from.
    pub origin: String,
    pub problems: Vec<Problem>,
}

impl Refusal {
    pub fn new(origin: impl fmt::Display, problems: impl Into<Vec<Problem>>) -> Self {
        Self { origin: printable(&origin.to_string()), problems: problems.into() }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder".into(),
            io::ErrorKind::IsADirectory => "this is a folder, where a file is needed".into(),
            _ => format!("cannot read this: {error}"),
        };
        Self::new(path.display(), [Problem::new(cause)])
    }

    pub fn no_levels(path: &Path) -> Self {
        Self::new(path.display(), [Problem::new("there are no levels in this")])
    }

    /// The full report, in a terminal's colours.
    pub fn report(&self) -> String {
        let render = |problem: &Problem| problem.report(&self.origin);
        self.problems.iter().map(render).collect::<Vec<_>>().join("\n\n")
    }
}

/// One line a problem: `FILE:LINE:COLUMN: cause`.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |problem: &Problem| match &problem.place {
            Some(at) => format!("{}:{}:{}: {}", self.origin, at.line, at.column, problem.cause),
            None => format!("{}: {}", self.origin, problem.cause),
        };
        f.write_str(&self.problems.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}

/// Collects the problems of one text, up to a number that a person might read.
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

    pub fn add(&mut self, span: Range<usize>, cause: impl ToString, help: impl ToString) {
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
            self.problems.push(Problem::new(format!("and {} more like these", self.unlisted)));
        }
        self.problems
    }
}
