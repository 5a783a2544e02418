//! Wording that the terminal, the window and the pictures share.

mod catalogue;
mod language;
mod phrase;

pub use catalogue::Catalogue;
pub use language::Language;
pub use phrase::{Argument, Phrase, messages};

use crate::say;
use std::{fmt::Display, time::Duration};

/// "1 throw", "2 throws".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "12.34 s". Cut, not rounded, so that a running clock never shows time that has not passed.
pub fn seconds(time: Duration) -> Phrase {
    let fraction = format!("{:02}", time.subsec_millis() / 10);
    say!(seconds, number = say!(decimal, whole = time.as_secs().to_string(), fraction = fraction))
}

/// "4.5".
pub fn to_one_decimal(number: f32) -> Phrase {
    let tenths = (number * 10.0).round() as usize;
    say!(decimal, whole = tenths / 10, fraction = tenths % 10)
}

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Users' text on one line, with nothing in it that a terminal or an XML reader would act on.
pub fn printable(text: &str) -> String {
    let stand_in = |letter: char| if letter.is_whitespace() { ' ' } else { '\u{fffd}' };
    text.chars().map(|it| if is_printable(it) { it } else { stand_in(it) }).collect()
}

/// Whether a terminal would only show a character, and not act on it.
pub fn is_printable(letter: char) -> bool {
    let turns_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !letter.is_control() && !turns_text && !matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// [`printable`], and cut with an ellipsis after `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_to_hundredths() {
        assert_eq!(seconds(Duration::from_millis(12_349)).to_string(), "12.34 s");
        assert_eq!(seconds(Duration::from_millis(50)).to_string(), "0.05 s");
    }

    #[test]
    fn control_characters_are_defused() {
        assert_eq!(printable("a\u{1b}[2J\nb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
        assert_eq!(shortened("冰壶游戏", 2), "冰壶…");
    }
}
