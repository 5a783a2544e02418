//! Files and standard input.

use curling::level::Refusal;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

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
