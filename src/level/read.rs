//! From a file's bytes to a level, or to everything that is wrong with them.

use super::{
    Flaw, Kind, Level, Playable,
    fields::{Field, Outline},
    problem::{Findings, Problem, Refusal},
    rows,
};
use crate::{rink::Shortfall, words::shortened};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use std::{fs::File, io::Read, path::Path};

pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// A text, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let file = File::open(path).map_err(|error| Refusal::unreadable(path, &error))?;
        Self::from_reader(file, path.display().to_string())
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_reader(reader: impl Read, origin: String) -> Result<Self, Refusal> {
        let mut bytes = Vec::new();
        (reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Refusal::unreadable(origin.as_ref(), &error))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Refusal::new(
                origin,
                [Problem::new("the file is larger than the limit of 16 MiB")],
            ));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let problem = Problem::new("this is not UTF-8 text").help("save the file as UTF-8");
            return Err(Refusal::new(origin, [problem.at(&text, at..at)]));
        }
        Ok(Self { origin, text: text.into_owned() })
    }

    /// Reads a level that may be unfinished.
    pub fn parse(self) -> Result<Document, Refusal> {
        let parsed =
            Outline::of(&self.text).and_then(|outline| Ok((level(&self.text, &outline)?, outline)));
        match parsed {
            Ok((level, outline)) => Ok(Document { source: self, level, outline }),
            Err(problems) => Err(Refusal::new(self.origin, problems)),
        }
    }
}

/// A level together with the text that it was read from.
pub struct Document {
    pub source: Source,
    pub level: Level,
    pub(super) outline: Outline,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, Refusal> {
        Source::read(path)?.parse()
    }

    pub fn prove(&self) -> Result<Playable, Refusal> {
        self.level.prove().map_err(|flaw| self.refuse(&flaw))
    }

    /// Points at the part of the text that a flaw lies in.
    pub fn refuse(&self, flaw: &Flaw) -> Refusal {
        let help = match flaw {
            Flaw::NoStart => "put an `S` where the player begins".into(),
            Flaw::NoGoal => "put a `G` where the player must get to".into(),
            Flaw::WrongPar { solution, .. } => {
                format!("write `par: {}`, or leave it out", solution.len())
            }
            Flaw::Unwinnable(Shortfall::TooLong(_)) => {
                "take out a block, or move the start closer".into()
            }
            _ => "`curling edit` shows what each change does".to_owned(),
        };
        let span = match flaw {
            Flaw::WrongPar { .. } => self.field("par").map(|field| field.value.clone()),
            _ => self.field("rows").map(|field| field.key.clone()),
        };
        let problem = Problem::new(flaw).help(help).at(&self.source.text, span.unwrap_or(0..0));
        Refusal::new(&self.source.origin, [problem])
    }

    pub(super) fn field(&self, name: &str) -> Option<&Field> {
        self.outline.field(&self.source.text, name)
    }
}

fn level(text: &str, outline: &Outline) -> Result<Level, Vec<Problem>> {
    let mut findings = Findings::new(text);
    check_names(&mut findings, outline);
    let mut words = |name| {
        let help = format!("write `{name}: \"…\"`");
        value::<String>(&mut findings, outline.field(text, name), "text in quotes", &help)
    };
    let [name, author, note] =
        ["name", "author", "note"].map(|name| words(name).unwrap_or_default());
    let par_field = outline.field(text, "par");
    let par =
        value(&mut findings, par_field, "a whole number", "write just its digits, or leave it out");
    let rows = outline.field(text, "rows");
    let layout = rows.and_then(|rows| rows::read(&mut findings, outline.kind, rows.value.clone()));
    match layout {
        Some(layout) if findings.is_empty() => {
            Ok(Level { kind: outline.kind, name, author, note, par, layout })
        }
        _ => Err(findings.into_problems()),
    }
}

/// A field's value, which may be written bare, as `Some(…)` or as `None`.
fn value<T: DeserializeOwned>(
    findings: &mut Findings,
    field: Option<&Field>,
    expected: &str,
    help: &str,
) -> Option<T> {
    let Field { key, value } = field?.clone();
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&findings.text[value.clone()]).unwrap_or_else(|_| {
        findings.add(value, format!("`{}` must be {expected}", &findings.text[key]), help);
        None
    })
}

/// Finds fields that are unknown, repeated or missing.
fn check_names(findings: &mut Findings, outline: &Outline) {
    let known: &[&str] = match outline.kind {
        Kind::Curling => &["name", "author", "note", "par", "rows"],
        Kind::Maze => &["name", "author", "note", "rows"],
    };
    let mut meant = Vec::new();
    for field in &outline.fields {
        let name = &findings.text[field.key.clone()];
        if let Some(name) = known.iter().find(|&&known| known == name) {
            if meant.contains(name) {
                findings.add(
                    field.key.clone(),
                    format!("`{name}` is given twice"),
                    "delete one of them",
                );
            }
            meant.push(name);
            continue;
        }
        let name = shortened(name, 30);
        let is_close =
            |known: &&&str| strsim::osa_distance(known, &name.to_lowercase()) <= known.len() / 2;
        let guess = known
            .iter()
            .find(is_close)
            .filter(|guess| outline.field(findings.text, guess).is_none());
        let help = match guess {
            Some(guess) => format!("write `{guess}`"),
            None => format!("the fields are {}", known.join(", ")),
        };
        meant.extend(guess);
        let kind = outline.kind.keyword();
        findings.add(field.key.clone(), format!("`{name}` is not a field of `{kind}`"), help);
    }
    for (name, example) in [("name", "\"…\""), ("rows", "[\"S.#\", \"..G\"]")] {
        if !meant.contains(&name) {
            let (cause, help) =
                (format!("`{name}` is missing"), format!("add `{name}: {example},`"));
            findings.add(outline.keyword.clone(), cause, help);
        }
    }
}
