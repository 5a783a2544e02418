//! The languages: one for each file in `assets/words`.

use serde::{Deserialize, Serialize};

// `CODES_AND_NAMES` and `SOURCES`, in one order, with English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub(super) const COUNT: usize = CODES_AND_NAMES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its file's name, such as `zh-CN`.
    pub fn code(self) -> &'static str {
        CODES_AND_NAMES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        CODES_AND_NAMES[self.0].1
    }

    /// The text of its file. The page fetches these, and would hold them all if it called this.
    pub fn source(self) -> &'static str {
        SOURCES[self.0]
    }

    /// The one for a tag such as `de-AT` or `zh_CN.UTF-8`: that very one, or else its language's.
    pub fn closest(tag: &str) -> Option<Self> {
        let shared_parts = |language: &Self| {
            let parts = language.code().split('-').zip(tag.split(['-', '_', '.', '@']));
            parts.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
        };
        Self::all().filter(|it| shared_parts(it) > 0).max_by_key(shared_parts)
    }

    /// Japan writes many of the characters that it shares with China in forms of its own.
    pub fn is_japanese(self) -> bool {
        self.code() == "ja"
    }
}

/// Settings may name a language that only another release has.
impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::closest(&code).unwrap_or_default()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_systems_tag_finds_its_language() {
        let code = |tag| Language::closest(tag).map(Language::code);
        assert_eq!(["en-GB", "de_AT.UTF-8", "JA"].map(code), [Some("en"), Some("de"), Some("ja")]);
        assert_eq!(["zh", "zh-Hans-SG", "es-419"].map(code), ["zh-CN", "zh-CN", "es"].map(Some));
        assert_eq!(["", "C", "est", "../en"].map(code), [None; 4]);
    }
}
