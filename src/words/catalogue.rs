//! The messages of one language, in Fluent.

use super::{Argument, Language, Phrase, capitalised};
use crate::say;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::sync::OnceLock;

/// Stands between groups of digits until the language's own mark is known. No user's text has it.
const GROUP_MARK: char = '\u{1f}';

static LOADED: [OnceLock<Catalogue>; Language::COUNT] =
    [const { OnceLock::new() }; Language::COUNT];

pub struct Catalogue {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn english() -> &'static Self {
        Self::read(Language::ENGLISH, include_str!("../../assets/words/en.ftl"))
    }

    /// From the program's own copy, which the page has not. See [`Language::source`].
    pub fn of(language: Language) -> &'static Self {
        Self::read(language, language.source())
    }

    /// From the text of its file, unless it has been read before.
    pub fn read(language: Language, source: &str) -> &'static Self {
        LOADED[language.0].get_or_init(|| Self::new(language, source))
    }

    fn new(language: Language, source: &str) -> Self {
        let locales = language.code().parse().into_iter().collect();
        let mut bundle = FluentBundle::new_concurrent(locales);
        // The marks that isolate arguments are for right-to-left scripts, and the fonts lack them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        let capital = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => FluentValue::Error,
        });
        capital.expect("the bundle is new");
        let messages = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    /// In English if this language lacks the message.
    pub fn text(&self, phrase: &Phrase) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => text.clone().into(),
            Argument::Phrase(inner) => self.text(inner).into(),
            Argument::Campaign { key, english } => {
                self.message(key, None).unwrap_or_else(|| english.clone()).into()
            }
        };
        let arguments: FluentArgs =
            phrase.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let text = (self.message(phrase.id, Some(&arguments)))
            .or_else(|| Self::english().message(phrase.id, Some(&arguments)))
            .unwrap_or_else(|| phrase.id.into());
        match text.contains(GROUP_MARK) {
            true => text.replace(GROUP_MARK, &self.text(&say!(digit_group_mark))),
            false => text,
        }
    }

    /// With a terminal's `quotes` as “print” has them.
    pub fn typeset(&self, phrase: &Phrase) -> String {
        let text = self.text(phrase);
        if phrase.is_verbatim() || !text.contains('`') {
            return text;
        }
        let marks = self.text(&say!(quote_marks));
        let mut marks = marks.chars().cycle();
        text.chars().map(|it| if it == '`' { marks.next().unwrap_or(it) } else { it }).collect()
    }

    fn message(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, arguments, &mut Vec::new()).into())
    }
}

/// "2048", but "10,000".
fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if digits.len() > 4 {
        (1..=digits.len() - 3).rev().step_by(3).for_each(|at| digits.insert(at, GROUP_MARK));
    }
    digits
}

#[cfg(test)]
mod tests {
    use crate::say;

    #[test]
    fn counts_choose_plurals_and_long_ones_are_grouped() {
        let left = |count: usize| say!(throws_left, count = count).to_string();
        assert_eq!(left(1), "1 throw left");
        assert_eq!(left(2048), "2048 throws left");
        assert_eq!(left(100_000), "100,000 throws left");
        assert_eq!(left(1_000_000), "1,000,000 throws left");
    }
}
