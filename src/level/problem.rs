//! Mistakes in a file, and showing them the way a compiler does.

use crate::{
    say,
    words::{Phrase, printable},
};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use std::{fmt, io, ops::Range, path::Path};

/// Characters of a long line that are shown before the mistake, and from it on.
const CONTEXT: (usize, usize) = (40, 56);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub cause: Phrase,
    /// What to write instead.
    pub help: Option<Phrase>,
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// A spot in a file. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    #[serde(skip)]
    pub excerpt: Option<Box<Excerpt>>,
}

/// The part of a line that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of it to point at.
    pub caret: Range<usize>,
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
        let text = shown_before + &printable(shown) + ellipsis;
        Self {
            line: 1 + earlier.bytes().filter(|&byte| byte == b'\n').count(),
            column: 1 + before.chars().count(),
            excerpt: Some(Box::new(Excerpt { text, caret })),
        }
    }
}

impl Problem {
    pub fn new(cause: Phrase) -> Self {
        Self { cause, help: None, place: None }
    }

    pub fn help(self, help: Phrase) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(super) fn at(self, text: &str, span: Range<usize>) -> Self {
        Self { place: Some(Place::of(text, span)), ..self }
    }

    fn report(&self, origin: &str) -> String {
        let title = Level::ERROR.primary_title(self.cause.to_string());
        let help = self.help.as_ref().map(|help| Level::HELP.message(help.to_string()));
        let render =
            |group: Group| Renderer::styled().term_width(240).render(&[group.elements(help)]);
        match &self.place {
            Some(Place { line, column, excerpt: Some(excerpt) }) => {
                let Excerpt { text, caret } = &**excerpt;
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
            io::ErrorKind::NotFound => say!(problem_not_found),
            io::ErrorKind::IsADirectory => say!(problem_is_folder),
            _ => say!(problem_unreadable, reason = error.to_string()),
        };
        Self::new(path.display(), [Problem::new(cause)])
    }

    pub fn no_levels(path: &Path) -> Self {
        Self::new(path.display(), [Problem::new(say!(problem_no_levels))])
    }

    /// One a problem: `FILE:LINE:COLUMN: cause`.
    pub fn lines(&self) -> impl Iterator<Item = Phrase> {
        self.problems.iter().map(|problem| {
            let (file, cause) = (self.origin.as_str(), problem.cause.clone());
            match &problem.place {
                Some(Place { line, excerpt: Some(_), .. }) if file.is_empty() => {
                    say!(problem_on_line, line = line.to_string(), cause = cause)
                }
                _ if file.is_empty() => cause.sentence(),
                // As text, so that their digits are not grouped.
                Some(at) => say!(
                    problem_at,
                    file = file,
                    line = at.line.to_string(),
                    column = at.column.to_string(),
                    cause = cause
                ),
                None => say!(problem_in, file = file, cause = cause),
            }
        })
    }

    /// The first of its [`lines`](Self::lines).
    pub fn headline(&self) -> Phrase {
        self.lines().next().unwrap_or_default()
    }

    /// The first problem, and what to do about it.
    pub fn explained(&self) -> Phrase {
        match self.problems.first().and_then(|problem| problem.help.clone()) {
            Some(help) => {
                say!(problem_with_help, problem = self.headline(), help = help.sentence())
            }
            None => self.headline(),
        }
    }

    /// The full report, in a terminal's colours.
    pub fn report(&self) -> String {
        let render = |problem: &Problem| problem.report(&self.origin);
        self.problems.iter().map(render).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.lines().map(|line| line.to_string()).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}
