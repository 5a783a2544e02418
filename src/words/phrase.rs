//! Something to say, before it is put into any language.

use super::{Catalogue, printable, shortened};
use serde::{Serialize, Serializer};
use std::{fmt, path::Path};

/// A type for each message of the English catalogue, with a field for each of its arguments.
#[doc(hidden)]
#[expect(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A [`Phrase`] from `assets/words/en.ftl`. A wrong name or a missing argument does not compile.
///
/// ```
/// assert_eq!(curling::say!(throws_left, count = 1_usize).to_string(), "1 throw left");
/// ```
#[macro_export]
macro_rules! say {
    ($id:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::words::messages::$id { $($name: ()),* };
        $crate::words::Phrase {
            id: stringify!($id),
            arguments: vec![$((stringify!($name), $crate::words::Argument::from($value))),*],
        }
    }};
}

/// Made by [`say!`]. It displays as English, which is what the terminal speaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// It chooses plurals, and its digits are grouped.
    Count(usize),
    /// Always [`printable`].
    Text(String),
    Phrase(Phrase),
    /// Words whose English is in `levels/`, and whose translations are the message `key`.
    Campaign {
        key: String,
        english: String,
    },
}

impl Phrase {
    /// Text that is the same in every language: a user's own, a code, a file's name.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        say!(verbatim, text = text.to_string())
    }

    /// A user's name for a level or a pack, cut to a length. Only a stand-in is translated.
    pub fn name(name: &str, most: usize) -> Self {
        let number = name.rsplit_once(' ').and_then(|(_, last)| last.parse::<usize>().ok());
        let board = number.map(|number| say!(numbered_board, number = number));
        let mut stand_ins =
            [say!(untitled), say!(shared_level), say!(shared_levels)].into_iter().chain(board);
        stand_ins
            .find(|it| it.to_string() == name)
            .unwrap_or_else(|| Self::verbatim(shortened(name, most)))
    }

    /// The name of one of the campaign's packs or levels. "On Par" is the message `name-on-par`.
    pub fn campaign_name(name: &str) -> Self {
        Self::of_campaign("name", name, name)
    }

    /// The note of the one that has this name, such as `note-on-par`.
    pub fn campaign_note(name: &str, note: &str) -> Self {
        Self::of_campaign("note", name, note)
    }

    fn of_campaign(field: &str, name: &str, english: &str) -> Self {
        let slug = name.to_ascii_lowercase().replace('\'', "").replace(' ', "-");
        let (key, english) = (format!("{field}-{slug}"), printable(english));
        say!(verbatim, text = Argument::Campaign { key, english })
    }

    pub fn is_verbatim(&self) -> bool {
        self.id == "verbatim"
    }

    pub fn blank() -> Self {
        Self::verbatim("")
    }

    /// With a capital first letter, for a clause that is to stand alone.
    pub fn sentence(self) -> Self {
        say!(sentence, clause = self)
    }

    /// Short facts, side by side.
    pub fn list(facts: impl IntoIterator<Item = Self>) -> Self {
        let both = |first, second| say!(two_facts, first = first, second = second);
        facts.into_iter().reduce(both).unwrap_or_default()
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::blank()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Catalogue::english().text(self))
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<u16> for Argument {
    fn from(count: u16) -> Self {
        Self::Count(count.into())
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(printable(text))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
