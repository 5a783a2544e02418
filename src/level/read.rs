//! From a file's bytes to its text, and from that to a level.

use super::{
    Flaw, Level, Playable,
    explain::explain,
    fields,
    outline::Outline,
    problem::{Problem, Refusal},
};
use crate::say;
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

    pub fn from_reader(reader: impl Read, origin: String) -> Result<Self, Refusal> {
        let mut bytes = Vec::new();
        (reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Refusal::unreadable(origin.as_ref(), &error))?;
        Self::from_bytes(origin, &bytes)
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(origin: String, bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Refusal::new(origin, [Problem::new(say!(problem_too_large))]));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let problem = Problem::new(say!(problem_not_utf8)).help(say!(problem_not_utf8_help));
            return Err(Refusal::new(origin, [problem.at(&text, at..at)]));
        }
        Ok(Self { origin, text: text.into_owned() })
    }

    /// Reads a level that may be unfinished.
    pub fn parse(self) -> Result<Document, Refusal> {
        let parsed = (Outline::of(&self.text).map_err(|error| explain(&self.text, &error)))
            .and_then(|outline| Ok((fields::level(&self.text, &outline)?, outline)));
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
        let span = match flaw {
            Flaw::WrongPar { .. } => self.outline.field("par").map(|field| field.value.clone()),
            _ => self.outline.field("rows").map(|field| field.key.clone()),
        };
        let problem = Problem::new(flaw.phrase())
            .help(flaw.help())
            .at(&self.source.text, span.unwrap_or(0..0));
        Refusal::new(&self.source.origin, [problem])
    }
}
