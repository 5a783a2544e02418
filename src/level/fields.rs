//! Splits a level file into its fields, each still a slice of the text, so that mistakes can be
//! pointed at and the editor can replace one value and leave the rest alone.

use super::{
    Kind,
    problem::Problem,
    syntax::{self, next_token},
};
use crate::words::shortened;
use ron::{extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};
use std::{fmt, ops::Range};

/// A field of a level, as bytes of its file.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub key: Range<usize>,
    pub value: Range<usize>,
}

pub(super) struct Outline {
    pub kind: Kind,
    pub keyword: Range<usize>,
    pub fields: Vec<Field>,
}

#[derive(Deserialize)]
enum File<'a> {
    #[serde(borrow)]
    Curling(Values<'a>),
    Maze(Values<'a>),
}

/// The values of a struct, whatever its fields are called.
struct Values<'a>(Vec<&'a RawValue>);

impl<'de: 'a, 'a> Deserialize<'de> for Values<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Values(Vec::new()))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Values<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the fields of a level")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((IgnoredAny, value)) = map.next_entry()? {
            self.0.push(value);
        }
        Ok(self)
    }
}

impl Outline {
    pub fn of(text: &str) -> Result<Self, Vec<Problem>> {
        let explain = |failure| syntax::explain(text, failure);
        refuse_bare_rows(text).map_err(|problem| vec![problem])?;
        syntax::check_limits(text).map_err(explain)?;
        let keyword = keyword(text).map_err(explain)?;
        let options =
            ron::Options::default().with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES);
        let (kind, values) = match options.from_str(text) {
            Ok(File::Curling(values)) => (Kind::Curling, values),
            Ok(File::Maze(values)) => (Kind::Maze, values),
            Err(error) => return Err(explain(syntax::reword(text, &error))),
        };
        // Each key is the word after the bracket or comma that follows the value before it.
        let mut previous = keyword.end;
        let fields = values.0.iter().map(|raw| {
            let key = word_at(text, next_token(text, previous).map_or(previous, |mark| mark.end));
            let value = trimmed(text, raw);
            previous = value.end;
            Field { key, value }
        });
        Ok(Self { kind, fields: fields.collect(), keyword })
    }

    pub fn field(&self, text: &str, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| &text[field.key.clone()] == name)
    }
}

/// Where a raw value lies in the text, without the white space and comments around it.
pub(super) fn trimmed(text: &str, raw: &RawValue) -> Range<usize> {
    let padded = raw.get_ron();
    let offset = padded.as_ptr().addr() - text.as_ptr().addr();
    let first = next_token(padded, 0).unwrap_or(0..0);
    let tokens = std::iter::successors(Some(first.clone()), |last| next_token(padded, last.end));
    offset + first.start..offset + tokens.last().unwrap_or(first).end
}

fn word_at(text: &str, offset: usize) -> Range<usize> {
    let start = next_token(text, offset).map_or(text.len(), |token| token.start);
    let rest = text[start..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    start..text.len() - rest.len()
}

fn refuse_bare_rows(text: &str) -> Result<(), Problem> {
    let start = text.len() - text.trim_start().len();
    match text[start..].lines().next() {
        Some(line) if line.chars().all(|symbol| ".#SGsg ".contains(symbol)) => {
            let help =
                "write `Curling(name: \"…\", rows: [\"S.#\", \"..G\"])`, with each row in quotes";
            Err(Problem::new("these rows are not inside a level")
                .help(help)
                .at(text, start..start + line.len()))
        }
        _ => Ok(()),
    }
}

/// The word that says what kind of level this is.
fn keyword(text: &str) -> Result<Range<usize>, Problem> {
    let example = "a level begins with `Curling(` or `Maze(`";
    let mut first = next_token(text, 0).ok_or(Problem::new("the file is empty").help(example))?;
    // RON lets a file begin with attributes, such as `#![enable(implicit_some)]`.
    while text[first.start..].starts_with("#!")
        && let Some(end) = text[first.start..].find(']')
        && let Some(next) = next_token(text, first.start + end + 1)
    {
        first = next;
    }
    let span = word_at(text, first.start);
    let (cause, help) = match &text[span.clone()] {
        "Curling" | "Maze" => return Ok(span),
        word if word.parse::<u16>().is_ok() => (
            "this looks like the contest's format, not a level file".into(),
            "`curling judge` reads it, and `curling convert` turns it into levels",
        ),
        "" => ("the kind of level is missing".into(), example),
        word => (format!("`{}` is not a kind of level", shortened(word, 30)), example),
    };
    Err(Problem::new(cause).help(help).at(text, span))
}
