//! From a file's bytes to its text, and from that to a level.

use super::{
    Flaw, Form, Gathered, Given, Level,
    explain::explain,
    fields,
    findings::Findings,
    outline::{Heading, Outline},
    problem::{Problem, Refusal},
};
use crate::say;
use std::{fs::File, io::Read, path::Path, sync::Arc};

pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// Finding a line means counting from the top, so a flaw in a later level of a pack gets only its number.
const MOST_PLACED: usize = 1000;

/// A text, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: String,
    pub text: String,
}

impl Source {
    /// Text that came from no file, such as a paste.
    pub fn unnamed(text: &str) -> Result<Self, Refusal> {
        Self::from_text(String::new(), text)
    }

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
        check_length(&origin, bytes.len())?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self { origin, text: text.into_owned() };
        if is_malformed { source.without_bad_bytes() } else { Ok(source) }
    }

    pub fn from_text(origin: String, text: &str) -> Result<Self, Refusal> {
        check_length(&origin, text.len())?;
        Ok(Self { origin, text: text.into() })
    }

    /// Refuses the mark that a decoder leaves for bytes that are not text.
    pub fn without_bad_bytes(self) -> Result<Self, Refusal> {
        let Some(at) = self.text.find(char::REPLACEMENT_CHARACTER) else { return Ok(self) };
        let problem = Problem::new(say!(problem_not_utf8)).help(say!(problem_not_utf8_help));
        Err(Refusal::new(self.origin, [problem.at(&self.text, at..at)]))
    }

    /// A quick test, which spares parsing a level or a long pack only to learn that it is no title.
    pub fn may_be_title(&self) -> bool {
        let is_long_pack = self.text.len() > 1 << 14 && self.text.contains("levels");
        self.text.contains(Heading::PACK) && !is_long_pack
    }

    /// Reads a level that may be unfinished.
    pub fn parse(self) -> Result<Document, Refusal> {
        let outline = self.outline()?;
        self.into_level(outline)
    }

    /// Reads a level or a pack.
    pub(super) fn parse_any(self) -> Result<Gathered, Refusal> {
        let outline = self.outline()?;
        if outline.heading != Heading::Pack {
            return Ok(self.into_level(outline).map(Given::Ron).into());
        }
        let (title, levels) = self.if_sound(|findings| {
            Some((fields::title(findings, &outline), fields::levels(findings, &outline)))
        })?;
        let source = Arc::new(self);
        let given = |(number, (level, outline))| {
            let origin = format!("{}#{number}", source.origin);
            if number > MOST_PLACED {
                return Ok(Given::Other { origin, form: Form::Bundled, level });
            }
            Ok(Given::Packed { origin, part: Document { source: source.clone(), level, outline } })
        };
        Ok(Gathered { title: Some(title), levels: (1_usize..).zip(levels).map(given).collect() })
    }

    fn outline(&self) -> Result<Outline, Refusal> {
        Outline::of(&self.text)
            .map_err(|error| Refusal::new(&self.origin, explain(&self.text, &error)))
    }

    fn into_level(self, outline: Outline) -> Result<Document, Refusal> {
        let level = self.if_sound(|findings| fields::level(findings, &outline))?;
        Ok(Document { source: Arc::new(self), level, outline })
    }

    fn if_sound<T>(&self, read: impl FnOnce(&mut Findings) -> Option<T>) -> Result<T, Refusal> {
        let mut findings = Findings::new(&self.text);
        let sound = read(&mut findings).filter(|_| findings.is_empty());
        sound.ok_or_else(|| Refusal::new(&self.origin, findings.into_problems()))
    }
}

fn check_length(origin: &str, bytes: usize) -> Result<(), Refusal> {
    match bytes as u64 > MAX_FILE_BYTES {
        true => Err(Refusal::new(origin, [Problem::new(say!(problem_too_large))])),
        false => Ok(()),
    }
}

/// A level together with the text that it was read from.
pub struct Document {
    /// The levels of a pack share one.
    pub source: Arc<Source>,
    pub level: Level,
    pub(super) outline: Outline,
}

impl Document {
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
