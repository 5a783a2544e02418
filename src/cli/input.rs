//! What a command is pointed at.

use super::Failure;
use curling::level::{BadCode, Code, Document, Flaw, Level, Refusal, is_level_file};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// The code that an argument holds, unless it is meant as a path.
pub fn share_code(argument: &Path) -> Result<Option<Code>, Failure> {
    let Some(text) = argument.to_str().filter(|_| !argument.exists() && !is_level_file(argument))
    else {
        return Ok(None);
    };
    match Code::find(text) {
        Err(BadCode::NotACode) => Ok(None),
        other => other.map(Some).map_err(Failure::other),
    }
}

/// A level, and the means to point at its flaws.
pub enum Given {
    File(Box<Document>),
    /// The code is kept, as a level does not know the seed that it came from.
    Shared(Code, Level),
    Bare(Level),
}

impl From<Code> for Given {
    fn from(code: Code) -> Self {
        let level = code.level();
        Self::Shared(code, level)
    }
}

impl Given {
    /// From a file or a share code.
    pub fn read(argument: &Path) -> Result<Self, Failure> {
        Ok(match share_code(argument)? {
            Some(code) => code.into(),
            None => Self::File(Box::new(Document::read(argument)?)),
        })
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::File(document) => &document.level,
            Self::Shared(_, level) | Self::Bare(level) => level,
        }
    }

    pub fn refuse(&self, flaw: &Flaw) -> Failure {
        match self {
            Self::File(document) => document.refuse(flaw).into(),
            Self::Shared(_, level) | Self::Bare(level) => {
                Failure::other(format!("{}: {flaw}", level.name))
            }
        }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file to read, or standard input for `-`, with the name to report it by.
pub fn stream(path: &Path) -> Result<(Box<dyn Read + Send>, String), Refusal> {
    if is_standard_stream(path) {
        return Ok((Box::new(io::stdin()), "<stdin>".into()));
    }
    match File::open(path) {
        Ok(file) => Ok((Box::new(file), path.display().to_string())),
        Err(error) => Err(Refusal::unreadable(path, &error)),
    }
}
