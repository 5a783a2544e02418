//! Finds share codes in what people paste: links, chat, and mail that has wrapped its lines.

use super::{
    BadCode, Bundle, Code,
    pack_code::{self, PACK},
    seal::PREFIX_LENGTH,
};
use percent_encoding::percent_decode_str;

/// More characters than the code of any 64 x 64 drawing has.
const LONGEST: usize = 2500;
/// The characters after the prefix in the code of a 1 x 2 board.
const SHORTEST: usize = 15;

/// What a share code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Coded {
    Level(Code),
    Pack(Bundle),
}

impl Coded {
    /// The first code in a text that opens, or else what is wrong with the first that does not.
    pub fn find(text: &str) -> Result<Self, BadCode> {
        let found = Self::find_all(text).into_iter().map(|(_, code)| code);
        found.min_by_key(Result::is_err).unwrap_or(Err(BadCode::NotACode))
    }

    /// Whatever begins like a code, each with the number of its line.
    pub fn find_all(text: &str) -> Vec<(usize, Result<Self, BadCode>)> {
        // Alone, a code may be broken even within its prefix.
        if let Ok(code) = text.parse() {
            return vec![(1, Ok(Self::Level(code)))];
        }
        let lines: Vec<_> = text.lines().map(as_typed).collect();
        let (numbers, words): (Vec<usize>, Vec<&str>) = (1..)
            .zip(&lines)
            .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)))
            .unzip();
        let mut found = Vec::new();
        for (index, word) in words.iter().enumerate() {
            for (dash, _) in word.match_indices('-') {
                let start = (dash + 1).saturating_sub(PREFIX_LENGTH);
                let Some(prefix) = word.get(start..=dash) else { continue };
                // The tail of a name such as `packs/maze1-easy` is not a mistyped code.
                let is_tail = word[..start].ends_with(|letter: char| {
                    letter.is_ascii_alphanumeric() || "/\\-_".contains(letter)
                });
                let body = &word[dash + 1..];
                match read_on(prefix, body, &words[index + 1..]) {
                    Err(BadCode::NotACode) if is_tail || !looks_encoded(body) => {}
                    Err(_) if is_tail && !looks_encoded(body) => {}
                    Err(BadCode::NotACode) => found.push((numbers[index], Err(BadCode::Damaged))),
                    code => found.push((numbers[index], code)),
                }
            }
        }
        found
    }
}

/// Undoes what links, word processors and web pages do: escapes, other dashes, and the invisible
/// marks that let a long word wrap.
fn as_typed(line: &str) -> String {
    let plain = |letter| match letter {
        '\u{2010}'..='\u{2013}' | '\u{2212}' | '－' => Some('-'),
        '\u{ad}' | '\u{200b}' | '\u{2060}' => None,
        _ => Some(letter),
    };
    percent_decode_str(line).decode_utf8_lossy().chars().filter_map(plain).collect()
}

/// Whether this is like what follows a prefix, so that a mistyped prefix is not passed over.
fn looks_encoded(body: &str) -> bool {
    let is_symbol = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_uppercase();
    body.as_bytes().get(..SHORTEST).is_some_and(|start| start.iter().all(is_symbol))
}

/// A code runs on to any punctuation. Only its checksum can tell whether a space ends it too.
fn read_on(prefix: &str, body: &str, later_words: &[&str]) -> Result<Coded, BadCode> {
    let is_pack = prefix.eq_ignore_ascii_case(PACK);
    let mut code = prefix.to_owned();
    for word in std::iter::once(&body).chain(later_words) {
        let end = word.find(|letter: char| !letter.is_ascii_alphanumeric());
        code += &word[..end.unwrap_or(word.len())];
        if !is_pack && let read @ (Ok(_) | Err(BadCode::NotACode | BadCode::Newer)) = code.parse() {
            return read.map(Coded::Level);
        }
        if end.is_some() || code.len() >= if is_pack { pack_code::LONGEST } else { LONGEST } {
            break;
        }
    }
    match is_pack {
        true => Bundle::from_code(&code[PREFIX_LENGTH..]).map(Coded::Pack),
        false => Err(BadCode::Damaged),
    }
}
