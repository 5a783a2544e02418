//! Names a character that is out of place, even one that cannot be seen.

use crate::{say, words::Phrase};

pub(super) fn unquoted(letter: char) -> Phrase {
    say!(problem_unquoted, sort = sort(letter), letter = letter.to_string(), code = code(letter))
}

pub(super) fn not_a_tile(letter: char) -> Phrase {
    say!(problem_not_tile, sort = sort(letter), letter = letter.to_string(), code = code(letter))
}

fn code(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}

/// Chooses the wording for a character, which may be one that cannot be seen.
fn sort(letter: char) -> &'static str {
    match letter {
        ' ' => "space",
        '\t' => "tab",
        '\n' | '\r' => "line_break",
        '\u{a0}' => "no_break_space",
        '\u{3000}' => "full_width_space",
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => "invisible",
        _ if letter.is_whitespace() || letter.is_control() => "invisible",
        _ => "visible",
    }
}
