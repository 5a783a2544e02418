//! Where each part of a level lies in its file. `ron` does all the reading, and hands back slices
//! of the text, so that a mistake can be pointed at and one value replaced without the rest.

use super::Kind;
use ron::{error::SpannedResult, extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{EnumAccess, Error, MapAccess, VariantAccess, Visitor},
};
use std::{fmt, ops::Range};

/// `ron` counts about two for each bracket, and a pack needs six brackets at most.
const RECURSION_LIMIT: usize = 25;
const MOST_FIELDS: usize = 1000;

/// What the word before the opening bracket says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Level(Kind),
    Pack,
}

impl Heading {
    pub const PACK: &str = "Pack";

    pub fn of(word: &str) -> Option<Self> {
        let all = [Self::Level(Kind::Curling), Self::Level(Kind::Maze), Self::Pack];
        all.into_iter().find(|heading| heading.keyword() == word)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Level(kind) => kind.keyword(),
            Self::Pack => Self::PACK,
        }
    }
}

pub(super) struct Outline {
    pub heading: Heading,
    pub keyword: Range<usize>,
    /// Whatever they are called, and however often.
    pub fields: Vec<Field>,
}

pub(super) struct Field {
    pub name: String,
    pub key: Range<usize>,
    pub value: Range<usize>,
}

impl Outline {
    pub fn of(text: &str) -> SpannedResult<Self> {
        Self::within(text, 0..text.len())
    }

    /// Of one part of a text, with places counted in the whole.
    pub fn within(text: &str, part: Range<usize>) -> SpannedResult<Self> {
        let options = ron::Options::default().with_recursion_limit(RECURSION_LIMIT);
        options.from_str_seed(&text[part], Outliner(text))
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

/// A value that is written bare, as `Some(…)` or as `None`.
pub(super) fn optional<'a, T: Deserialize<'a>>(value: &'a str) -> SpannedResult<Option<T>> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(value)
}

/// Where a value lies without any `Some(…)` around it.
pub(super) fn unwrapped(text: &str, value: Range<usize>) -> Range<usize> {
    optional(&text[value.clone()]).ok().flatten().map_or(value, |inner| span(text, inner))
}

/// Where each item of a list lies. `None` if the value is not a list.
pub(super) fn items(text: &str, list: Range<usize>) -> Option<Vec<Range<usize>>> {
    let items: Vec<&RawValue> = ron::from_str(&text[list]).ok()?;
    Some(items.into_iter().map(|item| span(text, item)).collect())
}

/// The offset past any white space, comments and attributes.
pub(super) fn past_blanks(text: &str, offset: usize) -> usize {
    ron::Deserializer::from_str(&text[offset..])
        .map_or(offset, |ron| text.len() - ron.remainder().len())
}

fn span(text: &str, value: &RawValue) -> Range<usize> {
    slice_span(text, value.trim().get_ron())
}

fn slice_span(text: &str, slice: &str) -> Range<usize> {
    text.substr_range(slice).expect("ron borrows from the text").into()
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum Identifier<'a> {
    Any(&'a str),
}

/// With the `r#` that may stand before it.
fn identifier_span(text: &str, name: &str) -> Range<usize> {
    let Range { start, end } = slice_span(text, name);
    text[..start].strip_suffix("r#").map_or(start, str::len)..end
}

/// Visits `Kind(…)`.
struct Outliner<'a>(&'a str);

impl<'a> serde::de::DeserializeSeed<'a> for Outliner<'a> {
    type Value = Outline;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Outline, D::Error> {
        deserializer.deserialize_enum("", &[], self)
    }
}

impl<'a> Visitor<'a> for Outliner<'a> {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_enum<E: EnumAccess<'a>>(self, level: E) -> Result<Outline, E::Error> {
        let (Identifier::Any(word), body) = level.variant()?;
        let heading = Heading::of(word).ok_or_else(|| Error::unknown_variant(word, &[]))?;
        let fields = body.struct_variant(&[], Fields(self.0))?;
        Ok(Outline { heading, keyword: identifier_span(self.0, word), fields })
    }
}

/// Visits what is between a level's brackets.
struct Fields<'a>(&'a str);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Vec<Field>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the fields of a level")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Vec<Field>, M::Error> {
        let mut fields = Vec::new();
        while let Some((Identifier::Any(name), value)) = map.next_entry()? {
            if fields.len() == MOST_FIELDS {
                return Err(Error::invalid_length(MOST_FIELDS, &self));
            }
            let (key, value) = (identifier_span(self.0, name), span(self.0, value));
            fields.push(Field { name: name.into(), key, value });
        }
        Ok(fields)
    }
}
