//! A rough split of text that `ron` has refused, which goes on past any mistake.

use std::ops::Range;

/// The largest maze has two for each of its 2048 rows.
pub(super) const MOST: usize = 50_000;
/// What `ron` takes for white space.
const BLANKS: &str = " \t\n\r\u{b}\u{c}\u{85}\u{200e}\u{200f}\u{2028}\u{2029}";

/// Each string, comment and other single character from `offset` on.
pub(super) fn split(text: &str, mut offset: usize) -> impl Iterator<Item = Range<usize>> {
    let next = move || {
        let rest = text[offset..].trim_start_matches(|letter| BLANKS.contains(letter));
        let first = rest.chars().next()?;
        let start = text.len() - rest.len();
        offset = start
            + comment_length(rest).or_else(|| string_length(rest)).unwrap_or(first.len_utf8());
        Some(start..offset)
    };
    std::iter::from_fn(next).take(MOST)
}

pub(super) fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

/// One that is never closed takes all of the text, as does such a string.
fn comment_length(text: &str) -> Option<usize> {
    if !text.starts_with("/*") {
        return text.starts_with("//").then(|| text.find('\n').unwrap_or(text.len()));
    }
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        depth += change;
        at += if change == 0 { 1 } else { 2 };
        if depth == 0 {
            return Some(at);
        }
    }
    Some(text.len())
}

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
