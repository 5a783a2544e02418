//! The messages of one language, in Fluent.

use super::{Argument, Phrase, capitalised};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::sync::LazyLock;

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::new("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl")))
        });
        &ENGLISH
    }

    fn new(language: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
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
        let messages = FluentResource::try_new(source.into()).expect("the build has parsed it");
        bundle.add_resource_overriding(messages);
        Self(bundle)
    }

    pub fn text(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.0.get_message(phrase.id).and_then(|message| message.value())
        else {
            return phrase.id.into();
        };
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => text.clone().into(),
            Argument::Phrase(inner) => self.text(inner).into(),
        };
        let arguments: FluentArgs =
            phrase.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

/// "2048", but "10,000".
fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if digits.len() > 4 {
        (1..=digits.len() - 3).rev().step_by(3).for_each(|at| digits.insert(at, ','));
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
