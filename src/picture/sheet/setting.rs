//! Fits words into a width. A browser has fonts that this code never sees, so widths are estimates,
//! on the wide side.

use super::page::{Align, Type};

impl Type {
    pub const fn plain(size: f32) -> Self {
        Self { size, is_bold: false, align: Align::Left }
    }

    pub const fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, words: &str) -> f32 {
        let ems = |letter: char| match letter {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' => 0.3,
            'f' | 'r' | 't' => 0.41,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2014}'.. => 1.0,
            _ if letter.is_uppercase() => 0.76,
            _ if letter.is_lowercase() => 0.61,
            _ => 0.68,
        };
        words.chars().map(ems).sum::<f32>() * self.size
    }

    /// The bytes at the start of some words that fit.
    fn fitting(self, words: &str, room: f32) -> usize {
        let mut used = 0.0;
        let overflow = words.char_indices().find(|&(at, letter)| {
            used += self.width(&words[at..at + letter.len_utf8()]);
            used > room
        });
        overflow.map_or(words.len(), |(at, _)| at)
    }

    /// Smaller if that is enough, and otherwise cut with an ellipsis too.
    pub fn squeezed(self, words: &str, room: f32) -> (Self, String) {
        let share = (0.999 * room / self.width(words)).clamp(0.7, 1.0);
        let style = Self { size: self.size * share, ..self };
        match style.fitting(words, room) == words.len() {
            true => (style, words.into()),
            false => (style, format!("{}…", &words[..style.fitting(words, room - style.size)])),
        }
    }

    /// Lines, broken at spaces where there are any. `room` holds at least one letter.
    pub fn wrapped(self, mut words: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        while !words.is_empty() {
            let most = self.fitting(words, room);
            let space = words[..most].rfind(' ').filter(|&at| most < words.len() && 2 * at > most);
            let (line, rest) = words.split_at(space.unwrap_or(most));
            lines.push(line.into());
            words = rest.trim_start();
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_keep_within_their_room() {
        let style = Type::plain(10.0);
        assert_eq!(style.wrapped("one seven nine", 60.0), ["one seven", "nine"]);
        assert_eq!(style.wrapped("冰壶游戏冰", 30.0), ["冰壶游", "戏冰"]);
        assert_eq!(style.squeezed("冰壶游戏", 32.0).1, "冰壶游戏");
        assert_eq!(style.squeezed("冰壶游戏冰壶", 30.0).1, "冰壶游…");
    }
}
