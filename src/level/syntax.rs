//! Explains why a text is not RON. The parser knows where it stopped, but rarely why.

use super::problem::{Findings, Problem};
use ron::{Error, error::SpannedError};
use std::ops::Range;

/// A level nests three deep at most: `Curling(`, `rows: [` or `Some(`, and an attribute's brackets.
const MAX_NESTING: usize = 8;
/// The largest maze has two tokens for each of its 2048 rows.
const MAX_TOKENS: usize = 50_000;

/// The next string or single character from `offset` on, past white space and comments.
pub(super) fn next_token(text: &str, mut offset: usize) -> Option<Range<usize>> {
    loop {
        let rest = text[offset..].trim_start_matches([' ', '\t', '\r', '\n']);
        offset = text.len() - rest.len();
        if rest.starts_with("//") {
            offset += rest.find('\n')?;
        } else if rest.starts_with("/*") {
            offset += block_comment_length(rest);
        } else {
            let length = string_length(rest).or(rest.chars().next().map(char::len_utf8))?;
            return Some(offset..offset + length);
        }
    }
}

fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        depth += change;
        at += if change == 0 { 1 } else { 2 };
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

/// The length of the string that a text begins with. One that is never closed takes all of it.
fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let fence = &raw[..raw.len() - raw.trim_start_matches('#').len()];
        let body = raw[fence.len()..].strip_prefix('"')?;
        let close = body.find(&format!("\"{fence}"));
        return Some(close.map_or(text.len(), |end| end + 2 * fence.len() + 3));
    }
    let body = text.strip_prefix('"')?;
    let is_escaped = |at: usize| (at - body[..at].trim_end_matches('\\').len()) % 2 == 1;
    let close = body.match_indices('"').find(|&(at, _)| !is_escaped(at));
    Some(close.map_or(text.len(), |(end, _)| end + 2))
}

fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    std::iter::successors(next_token(text, 0), |last| next_token(text, last.end))
}

/// Refuses text that could never be a level, before the parser spends any time on it.
pub(super) fn check_limits(text: &str) -> Result<(), Problem> {
    let mut depth = 0;
    for (count, span) in tokens(text).enumerate() {
        match &text[span.clone()] {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= usize::from(depth > 0),
            _ => {}
        }
        if depth > MAX_NESTING {
            let problem = Problem::new("brackets are nested too deeply");
            return Err(problem
                .help("a level is `Curling(name: \"…\", rows: […])`")
                .at(text, span));
        } else if count > MAX_TOKENS {
            let problem = Problem::new("there is far more here than a level can hold");
            return Err(problem.help("a level has at most 2048 rows").at(text, span));
        }
    }
    Ok(())
}

/// The slips that lie behind a failure to parse, or the failure itself if none can be found.
pub(super) fn explain(text: &str, failure: Problem) -> Vec<Problem> {
    let mut findings = Findings::new(text);
    let mut reported_up_to = 0;
    for span in tokens(text).take(MAX_TOKENS) {
        let token = &text[span.clone()];
        if token.starts_with('"') && is_unclosed(text, &span) {
            report_odd_quote(&mut findings, span.start, reported_up_to);
            break;
        }
        if span.start >= reported_up_to
            && let Some((cause, help)) =
                token.parse().ok().and_then(|letter| slip(letter, &text[span.end..]))
        {
            findings.add(span.clone(), cause, help);
            // What follows a wrong opening quote is not code, and neither is what follows a NUL.
            reported_up_to = match token {
                "\0" => break,
                "，" | "：" | "（" | "）" | "、" | "=" | ";" => span.end,
                _ => text[span.end..].find('\n').map_or(text.len(), |end| span.end + end),
            };
        }
    }
    if findings.is_empty() {
        vec![unclosed_list(text).unwrap_or(failure)]
    } else {
        findings.into_problems()
    }
}

/// A `)` that comes while a list is still open.
fn unclosed_list(text: &str) -> Option<Problem> {
    let mut open = Vec::new();
    let mut closes_a_list = |span: &Range<usize>| match &text[span.clone()] {
        bracket @ ("(" | "[") => {
            open.push(bracket);
            false
        }
        bracket @ (")" | "]") => open.pop() == Some("[") && bracket == ")",
        _ => false,
    };
    let span = tokens(text).take(MAX_TOKENS).find(|span| closes_a_list(span))?;
    Some(
        Problem::new("a `]` is missing before this").help("close the rows with `]`").at(text, span),
    )
}

/// Whether a string runs on past its line and ends where no value can end.
fn is_unclosed(text: &str, string: &Range<usize>) -> bool {
    let follower = next_token(text, string.end).map(|span| &text[span]);
    let token = &text[string.clone()];
    (token.contains('\n') || token.len() < 2 || !token.ends_with('"'))
        && !matches!(follower, Some("," | ")" | "]"))
}

fn report_odd_quote(findings: &mut Findings, quote: usize, reported_up_to: usize) {
    if quote < reported_up_to {
        return;
    }
    let line = findings.text[quote..].lines().next().unwrap_or_default();
    match line.char_indices().rfind(|(_, letter)| "“”„＂".contains(*letter)) {
        Some((at, curly)) => findings.add(
            quote + at..quote + at + curly.len_utf8(),
            format!("`{curly}` is not a plain quote"),
            "write `\"` instead",
        ),
        None => findings.add(
            quote..quote + 1,
            "this quote has no partner on its line",
            "text and rows begin and end with `\"`",
        ),
    }
}

/// The cause and the cure, if a character outside any string is one that people type by mistake.
fn slip(letter: char, after: &str) -> Option<(String, String)> {
    let instead = |plain: char| format!("write `{plain}` instead");
    Some(match letter {
        '\0' => ("this is not UTF-8 text".into(), "save the file as UTF-8".into()),
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '「' | '」' | '＂' | '\'' | '`' => {
            (format!("`{letter}` is not a plain quote"), instead('"') + ", at both ends")
        }
        '、' | ';' => (format!("`{letter}` is not a comma"), instead(',')),
        '=' => ("`=` does not set a field".into(), instead(':')),
        '{' | '}' => (
            format!("`{letter}` has no place in a level"),
            "write `Curling( … )` and `rows: [ … ]`".into(),
        ),
        '#' | '.'
            if !after.starts_with('!') && !after.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            (
                format!("`{letter}` stands outside any quotes"),
                "put each row in quotes, and begin a comment with `//`".into(),
            )
        }
        '【' => ("`【` is not a plain bracket".into(), instead('[')),
        '】' => ("`】` is not a plain bracket".into(), instead(']')),
        '！'..='～' => {
            let plain = char::from_u32(u32::from(letter) - 0xfee0)?;
            (format!("`{letter}` is a full-width character"), instead(plain))
        }
        _ if !letter.is_ascii() && !letter.is_alphanumeric() => (
            format!("{} stands outside any quotes", describe(letter)),
            "delete it, or type a plain space".into(),
        ),
        _ => return None,
    })
}

/// Names a character, even one that cannot be seen.
pub(super) fn describe(letter: char) -> String {
    let code = format!("U+{:04X}", u32::from(letter));
    match letter {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '\n' | '\r' => "a line break".into(),
        '\u{a0}' => format!("a no-break space ({code})"),
        '\u{3000}' => format!("a full-width space ({code})"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            format!("an invisible character ({code})")
        }
        _ if letter.is_whitespace() || letter.is_control() => {
            format!("an invisible character ({code})")
        }
        _ => format!("`{letter}`"),
    }
}

/// Whether a string is followed on its line by words and another quote, and not by a field.
fn is_cut_short(text: &str, string: Range<usize>) -> bool {
    let rest = text[string.end..].lines().next().unwrap_or_default();
    let is_words = |words: &str| !words.trim().is_empty() && !words.contains([':', '/']);
    text[string].ends_with('"') && rest.split_once('"').is_some_and(|(words, _)| is_words(words))
}

/// The parser's own complaint, in an author's words.
pub(super) fn reword(text: &str, error: &SpannedError) -> Problem {
    let offset = |at: &ron::error::Position| {
        let line_start: usize = text.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
        let column = text[line_start..].char_indices().nth(at.col - 1);
        column.map_or(text.len(), |(within, _)| line_start + within)
    };
    let stopped = offset(&error.span.end);
    let before = || tokens(text).take_while(|span| span.end <= stopped).last().unwrap_or(0..0);
    let ahead = next_token(text, stopped);
    let (cause, help, span) = match (&error.code, ahead) {
        (Error::UnclosedBlockComment, _) => {
            let start = text[before().end..].find("/*").map_or(0, |at| before().end + at);
            ("this comment is never closed".into(), "end it with `*/`", start..start + 2)
        }
        (Error::InvalidEscape(_), _) => {
            let start = text[..stopped].rfind('\\').unwrap_or(stopped);
            ("a backslash begins an escape".into(), "write `\\\\` for a backslash", start..stopped)
        }
        (_, None) => {
            let brackets =
                tokens(text).map(|span| &text[span]).filter(|it| ["[", "]"].contains(it));
            let help = match brackets.last() {
                Some("]") => "close the level with `)`",
                _ => "close the rows with `]` and the level with `)`",
            };
            ("the file ends too soon".into(), help, before())
        }
        (Error::ExpectedComma, Some(span)) if matches!(&text[span.clone()], ")" | "]") => (
            "this bracket does not match".into(),
            "close the rows with `]` and the level with `)`",
            span,
        ),
        (Error::ExpectedComma, _) if is_cut_short(text, before()) => (
            "this quote ends the text too soon".into(),
            "write `\\\"` for a quote inside text",
            before().end - 1..before().end,
        ),
        (Error::ExpectedComma, _) => (
            "a comma is missing after this".into(),
            "put `,` after each field and row; text goes in quotes, and a quote inside it is `\\\"`",
            before(),
        ),
        (Error::ExpectedMapColon, _) => {
            ("a colon is missing after this".into(), "write `field: value`", before())
        }
        (Error::TrailingCharacters, Some(span)) => (
            "there is more after the end of the level".into(),
            "a file holds one level; delete this",
            span,
        ),
        (code, Some(span)) => (
            crate::words::shortened(&code.to_string(), 100),
            "a level is `Curling(name: \"…\", rows: [\"S.#\", …])`",
            span,
        ),
    };
    Problem::new(cause).help(help).at(text, span)
}
