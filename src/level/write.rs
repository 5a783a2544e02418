//! Writes a level as RON, afresh.

use super::{Kind, Level};
use crate::words::is_printable;
use std::fmt::Write;

impl Level {
    pub fn to_ron(&self) -> String {
        let mut text = format!("{}(\n", self.kind.keyword());
        for (name, value) in self.scalars() {
            if let Some(value) = value {
                let _ = writeln!(text, "    {name}: {value},");
            }
        }
        text += "    rows: [\n";
        for row in 0..self.layout.size().rows {
            let _ = writeln!(text, "        \"{}\",", self.layout.row_text(row));
        }
        text + "    ],\n)\n"
    }

    /// Every field but `rows`, as RON. `None` for one that is left out.
    pub(super) fn scalars(&self) -> [(&'static str, Option<String>); 4] {
        let optional = |text: &str| (!text.is_empty()).then(|| quoted(text));
        [
            ("name", Some(quoted(&self.name))),
            ("author", optional(&self.author)),
            ("note", optional(&self.note)),
            ("par", self.par.filter(|_| self.kind == Kind::Curling).map(|par| par.to_string())),
        ]
    }
}

/// RON's own writer also escapes apostrophes and accents, which authors would have to read.
pub(super) fn quoted(text: &str) -> String {
    let escaped = |letter: char| match is_printable(letter) && !matches!(letter, '"' | '\\') {
        true => letter.to_string(),
        false => letter.escape_default().to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
