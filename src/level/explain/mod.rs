//! Explains why `ron` has refused a text. It knows where it stopped, but rarely why.

mod slips;
mod tokens;

use super::{
    Problem,
    outline::{Heading, past_blanks},
};
use crate::{
    say,
    words::{Phrase, shortened},
};
use ron::{
    Error,
    error::{Position, SpannedError},
};
use std::ops::Range;

pub(super) fn explain(text: &str, error: &SpannedError) -> Vec<Problem> {
    let (comments, tokens) = tokens::split(text, past_blanks(text, 0))
        .partition(|span| tokens::is_comment(&text[span.clone()]));
    let refused = Refused { text, tokens, comments };
    if let Some(problem) = refused.bare_rows().or_else(|| refused.swallowed_lines()) {
        return vec![problem];
    }
    match slips::find(text, &refused.tokens) {
        slips if slips.is_empty() => {
            let guess = refused.unclosed_list().or_else(|| refused.wrong_kind());
            vec![guess.unwrap_or_else(|| refused.reword(error))]
        }
        slips => slips,
    }
}

struct Refused<'a> {
    text: &'a str,
    tokens: Vec<Range<usize>>,
    comments: Vec<Range<usize>>,
}

impl Refused<'_> {
    fn problem(&self, span: Range<usize>, cause: Phrase, help: Phrase) -> Problem {
        Problem::new(cause).help(help).at(self.text, span)
    }

    fn token(&self, span: &Range<usize>) -> &str {
        &self.text[span.clone()]
    }

    fn bare_rows(&self) -> Option<Problem> {
        let start = self.text.len() - self.text.trim_start().len();
        let line = self.text[start..].lines().next()?;
        let is_tile =
            |it: char| !it.is_ascii_digit() && crate::grid::Tile::from_symbol(it).is_some();
        line.chars().all(|symbol| symbol == ' ' || is_tile(symbol)).then(|| {
            self.problem(
                start..start + line.len(),
                say!(problem_bare_rows),
                say!(problem_bare_rows_help),
            )
        })
    }

    /// Only a line feed ends a `//` comment, and old Macs end their lines without one.
    fn swallowed_lines(&self) -> Option<Problem> {
        let comment = self.text.find("//").filter(|_| !self.text.trim_end().contains('\n'))?;
        let end = comment + self.text[comment..].trim_end().find('\r')?;
        Some(self.problem(
            end..end + 1,
            say!(problem_old_line_ends),
            say!(problem_old_line_ends_help),
        ))
    }

    /// A `)` that comes while a list is still open.
    fn unclosed_list(&self) -> Option<Problem> {
        let mut open = Vec::new();
        let span = self.tokens.iter().find(|span| match self.token(span) {
            bracket @ ("(" | "[") => {
                open.push(bracket);
                false
            }
            bracket @ (")" | "]") => open.pop() == Some("[") && bracket == ")",
            _ => false,
        })?;
        Some(self.problem(span.clone(), say!(problem_open_list), say!(problem_open_list_help)))
    }

    fn wrong_kind(&self) -> Option<Problem> {
        let Some(first) = self.tokens.first() else {
            let empty = Problem::new(say!(problem_empty)).help(say!(problem_kind_help));
            return self.comments.is_empty().then_some(empty);
        };
        let rest = &self.text[first.start..];
        let word = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
        let (cause, help) = match word {
            _ if Heading::of(word).is_some() || rest.starts_with('#') || rest.starts_with("r#") => {
                return None;
            }
            _ if word.parse::<u16>().is_ok() => {
                (say!(problem_contest_format), say!(problem_contest_format_help))
            }
            "" => (say!(problem_no_kind), say!(problem_kind_help)),
            _ => (say!(problem_unknown_kind, word = shortened(word, 30)), say!(problem_kind_help)),
        };
        Some(self.problem(first.start..first.start + word.len(), cause, help))
    }

    /// The parser's own complaint, in an author's words.
    fn reword(&self, error: &SpannedError) -> Problem {
        let stopped = offset(self.text, error.span.end);
        let (read, unread) =
            self.tokens.split_at(self.tokens.partition_point(|span| span.end <= stopped));
        let before = read.last().cloned().unwrap_or(0..0);
        let ahead = unread.first().map(|span| span.start.max(stopped)..span.end);
        let (span, cause, help) = match (&error.code, ahead) {
            (Error::UnclosedBlockComment, _) => {
                let span = self.comments.last().map_or(before, |it| it.start..it.start + 2);
                (span, say!(problem_open_comment), say!(problem_open_comment_help))
            }
            (Error::InvalidEscape(_), _) => {
                let start = self.text[..stopped].rfind('\\').unwrap_or(stopped);
                (start..stopped, say!(problem_escape), say!(problem_escape_help))
            }
            (Error::ExceededRecursionLimit, _) => {
                (before, say!(problem_too_deep), say!(problem_shape_help))
            }
            (Error::ExpectedDifferentLength { .. }, _) => {
                (before, say!(problem_too_much), say!(problem_shape_help))
            }
            (_, None) if self.tokens.len() + self.comments.len() == tokens::MOST => {
                (stopped..stopped, say!(problem_too_much), say!(problem_too_much_help))
            }
            (_, None) => {
                let last_bracket =
                    read.iter().map(|span| self.token(span)).rfind(|it| ["[", "]"].contains(it));
                match last_bracket {
                    Some("]") => (before, say!(problem_cut_off), say!(problem_close_level_help)),
                    _ => (before, say!(problem_cut_off), say!(problem_close_both_help)),
                }
            }
            (Error::ExpectedComma, Some(span)) if matches!(self.token(&span), ")" | "]") => {
                (span, say!(problem_wrong_bracket), say!(problem_close_both_help))
            }
            (Error::ExpectedComma, _) if self.is_cut_short(&before) => (
                before.end - 1..before.end,
                say!(problem_early_quote),
                say!(problem_early_quote_help),
            ),
            (Error::ExpectedComma, _) => {
                (before, say!(problem_no_comma), say!(problem_no_comma_help))
            }
            (Error::ExpectedMapColon, _) => {
                (before, say!(problem_no_colon), say!(problem_no_colon_help))
            }
            (Error::ExpectedOption | Error::ExpectedRawValue, Some(_))
                if let Some(at) = self.text[..stopped].rfind("Some") =>
            {
                (at..at + "Some".len(), say!(problem_bare_some), say!(problem_bare_some_help))
            }
            (Error::TrailingCharacters, Some(span)) => {
                (span, say!(problem_trailing), say!(problem_trailing_help))
            }
            (code, Some(span)) => {
                let reason = shortened(&code.to_string(), 100);
                (span, say!(problem_not_ron, reason = reason), say!(problem_shape_help))
            }
        };
        self.problem(span, cause, help)
    }

    /// Whether a string is followed on its line by words and another quote, and not by a field.
    fn is_cut_short(&self, string: &Range<usize>) -> bool {
        let rest = self.text[string.end..].lines().next().unwrap_or_default();
        let is_words = |words: &str| !words.trim().is_empty() && !words.contains([':', '/']);
        self.token(string).ends_with('"')
            && rest.split_once('"').is_some_and(|(words, _)| is_words(words))
    }
}

fn offset(text: &str, at: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(at.col - 1);
    column.map_or(text.len(), |(within, _)| line_start + within)
}
