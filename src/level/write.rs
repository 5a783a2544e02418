//! Writes a level as RON: afresh, or into the text that it came from.

use super::{Document, Kind, Level, rows, syntax::next_token};
use crate::grid::Pos;
use std::{fmt::Write, ops::Range};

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
    fn scalars(&self) -> [(&'static str, Option<String>); 4] {
        let quoted = |text: &str| format!("\"{}\"", text.chars().map(escaped).collect::<String>());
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
fn escaped(letter: char) -> String {
    match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => letter.escape_default().to_string(),
        _ => letter.to_string(),
    }
}

impl Document {
    /// This file's text, changed to say `level`. Comments, layout and unchanged values stay.
    pub fn revised(&self, level: &Level) -> String {
        let mut revision = Revision { text: &self.source.text, edits: Vec::new() };
        revision.edits.push((self.outline.keyword.clone(), level.kind.keyword().into()));
        let rows = self.field("rows").expect("a document has rows");
        for ((name, new), (_, old)) in level.scalars().into_iter().zip(self.level.scalars()) {
            // A maze has no `par`, not even `par: None`.
            let unchanged = new == old && (new.is_some() || level.kind == self.level.kind);
            match (self.field(name), new) {
                _ if unchanged => {}
                (Some(field), Some(value)) => revision.edits.push((field.value.clone(), value)),
                (Some(field), None) => revision.remove(field.key.start..field.value.end),
                (None, Some(value)) => {
                    let entry = format!("{name}: {value},{}", revision.gap_before(rows.key.start));
                    revision.edits.push((rows.key.start..rows.key.start, entry));
                }
                (None, None) => {}
            }
        }
        revision.revise_rows(rows.value.clone(), &self.level, level);
        revision.apply()
    }
}

/// Replacements of parts of a text that do not overlap.
struct Revision<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Revision<'_> {
    fn revise_rows(&mut self, list: Range<usize>, old: &Level, new: &Level) {
        let spans = rows::spans(self.text, list.clone()).expect("a document's rows are a list");
        let count = new.layout.size().rows;
        for (row, span) in (0..).zip(&spans) {
            if row >= count {
                self.remove(span.clone());
            } else if new.layout.row_text(row) != old.layout.row_text(row) {
                self.edits.push((span.clone(), self.row_like(span, new, row)));
            }
        }
        let last = &spans[spans.len() - 1];
        let added = spans.len() as u16..count;
        if !added.is_empty() {
            if self.comma_after(last.end).is_none() {
                self.edits.push((last.end..last.end, ",".into()));
            }
            // After any comment on the last row, and so on a new line if there is one.
            let end = self.text[..list.end - 1].trim_end().len();
            let gap = match self.text[last.end..end].contains("//") {
                true => self.line_break().to_owned() + self.indent_at(last.start),
                false => self.gap_before(last.start),
            };
            let rows = added.map(|row| format!("{gap}{},", self.row_like(last, new, row)));
            self.edits.push((end..end, rows.collect()));
        }
    }

    /// A row of `level`, with digits or spaces if the row at `model` has them.
    fn row_like(&self, model: &Range<usize>, level: &Level, row: u16) -> String {
        let model: String = ron::from_str(&self.text[model.clone()]).unwrap_or_default();
        let digits = model.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ' ');
        let tiles = (0..level.layout.size().cols).map(|col| level.layout.tile(Pos::new(row, col)));
        let symbols =
            tiles.map(|tile| String::from(if digits { tile.digit() } else { tile.symbol() }));
        let gap = if rows::is_spaced(&model) { " " } else { "" };
        format!("\"{}\"", symbols.collect::<Vec<_>>().join(gap))
    }

    /// Takes out an item and its comma, and its line if nothing else is on that.
    fn remove(&mut self, mut item: Range<usize>) {
        match self.comma_after(item.end) {
            Some(comma) if self.text[item.end..comma.start].trim().is_empty() => {
                item.end = comma.end
            }
            Some(comma) => self.edits.push((comma, String::new())),
            None => {}
        }
        let before = self.text[..item.start].trim_end_matches([' ', '\t']);
        let after = self.text[item.end..].split_inclusive('\n').next().unwrap_or_default();
        if before.ends_with('\n') && after.trim().is_empty() {
            item = before.len()..item.end + after.len();
        }
        self.edits.push((item, String::new()));
    }

    fn comma_after(&self, offset: usize) -> Option<Range<usize>> {
        next_token(self.text, offset).filter(|token| &self.text[token.clone()] == ",")
    }

    fn line_break(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    fn indent_at(&self, offset: usize) -> &str {
        let line = self.text[..offset].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// What to put between the item at `offset` and a new neighbour.
    fn gap_before(&self, offset: usize) -> String {
        match self.text[..offset].trim_end_matches([' ', '\t']).ends_with('\n') {
            true => self.line_break().to_owned() + self.indent_at(offset),
            false => " ".into(),
        }
    }

    fn apply(mut self) -> String {
        self.edits.sort_by_key(|(span, _)| span.start);
        let (mut revised, mut done) = (String::new(), 0);
        for (span, replacement) in &self.edits {
            revised += &self.text[done..span.start];
            revised += replacement;
            done = span.end;
        }
        revised + &self.text[done..]
    }
}
