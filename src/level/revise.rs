//! Writes a level into the text that it came from, keeping the author's comments and layout.

use super::{
    Document, Kind, Level, Source,
    outline::{self, Field, unwrapped},
    patch::Patch,
    rows,
    write::quoted,
};
use crate::grid::Pos;
use crate::words::is_printable;
use std::ops::Range;

/// A maze has no `par`. This holds the place of one that had comments, until it is wanted again.
const NO_PAR: &str = "/* no par */";

impl Document {
    /// This file's text, changed to say `level`. Comments, layout and unchanged values stay.
    pub fn revised(&self, level: &Level) -> String {
        self.with_par_put_back(level).unwrap_or_else(|| self.patched(level))
    }

    /// This file's text with escapes for whatever a terminal would act on. It is the same level.
    pub fn printable_text(&self) -> String {
        let mut patch = Patch::new(&self.source.text);
        let Level { name, author, note, .. } = &self.level;
        for (field, words) in [("name", name), ("author", author), ("note", note)] {
            if let Some(field) =
                self.outline.field(field).filter(|_| !words.chars().all(is_printable))
            {
                patch.replace(unwrapped(patch.text, field.value.clone()), quoted(words));
            }
        }
        // What is left is white space, or in a comment.
        let mut text = String::new();
        for letter in patch.apply().chars() {
            match letter {
                _ if is_printable(letter) || "\t\r\n".contains(letter) => text.push(letter),
                _ if letter.is_whitespace() => text.push(' '),
                _ => text.extend(letter.escape_unicode()),
            }
        }
        text
    }

    fn with_par_put_back(&self, level: &Level) -> Option<String> {
        let is_parked = self.outline.field("par").is_none() && self.source.text.contains(NO_PAR);
        let par = level.par.filter(|_| is_parked)?;
        let without = self.patched(&Level { par: None, ..level.clone() });
        let text = without.replacen(NO_PAR, &format!("par: {par},"), 1);
        // The same words might stand in a note, or where no field can.
        let document = Source { origin: String::new(), text }.parse().ok()?;
        (document.level == *level).then(|| document.source.text.clone())
    }

    fn patched(&self, level: &Level) -> String {
        let mut patch = Patch::new(&self.source.text);
        if level.kind != self.level.kind {
            patch.replace(self.outline.keyword.clone(), level.kind.keyword());
        }
        let rows = self.outline.field("rows").expect("a document has rows");
        for ((name, new), (_, old)) in level.scalars().into_iter().zip(self.level.scalars()) {
            let is_forbidden = name == "par" && level.kind == Kind::Maze;
            let Some(field) = self.outline.field(name) else {
                if let Some(value) = new {
                    let entry = format!("{name}: {value},{}", patch.gap_before(rows.key.start));
                    patch.insert(rows.key.start, entry);
                }
                continue;
            };
            let (whole, inner) =
                (field.key.start..field.value.end, unwrapped(patch.text, field.value.clone()));
            match new {
                _ if new == old && !is_forbidden => {}
                Some(value) => patch.replace(inner, value),
                None if !self.has_comments(&patch, field) => patch.remove(whole),
                // The field stays, saying nothing, so that its comments are still about something.
                None if name != "par" => patch.replace(inner, "\"\""),
                None if !is_forbidden => patch.replace_code(field.value.clone(), "None"),
                None => {
                    patch.replace_code(whole, NO_PAR);
                    if let Some(comma) = patch.comma_after(field.value.end) {
                        patch.replace(comma, "");
                    }
                }
            }
        }
        revise_rows(&mut patch, rows.value.clone(), &self.level, level);
        patch.apply()
    }

    /// Whether there is a comment above a field, inside it, or after it on its line.
    fn has_comments(&self, patch: &Patch, field: &Field) -> bool {
        let text = patch.text;
        let ends = self.outline.fields.iter().map(|earlier| earlier.value.end);
        let previous = ends.take_while(|&end| end < field.key.start).last();
        let inner = unwrapped(text, field.value.clone());
        let between = &text[previous.unwrap_or(self.outline.keyword.end)..field.key.start];
        let above = between.split_once('\n').map_or(between, |(_, later_lines)| later_lines);
        let end = patch.comma_after(field.value.end).map_or(field.value.end, |comma| comma.end);
        let after = text[end..outline::past_blanks(text, end)].lines().next().unwrap_or_default();
        // Outside quotes, only a comment has a slash.
        let parts = [above, &text[field.key.end..inner.start], &text[inner.end..end], after];
        parts.iter().any(|part| part.contains('/'))
    }
}

fn revise_rows(patch: &mut Patch, list: Range<usize>, old: &Level, new: &Level) {
    let text = patch.text;
    let spans = outline::items(text, list.clone()).expect("a document's rows are a list");
    let count = new.layout.size().rows;
    for (row, span) in (0..).zip(&spans) {
        if row >= count {
            patch.remove(span.clone());
        } else if new.layout.row_text(row) != old.layout.row_text(row) {
            patch.replace(span.clone(), row_like(&text[span.clone()], new, row));
        }
    }
    let last = spans.last().expect("a document has a row");
    let added = (spans.len() as u16..count).map(|row| row_like(&text[last.clone()], new, row));
    patch.append(list, last.clone(), added);
}

/// A row of `level`, with digits or spaces if the row written as `model` has them.
fn row_like(model: &str, level: &Level, row: u16) -> String {
    let model: String = ron::from_str(model).unwrap_or_default();
    let digits = model.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ' ');
    let tiles = (0..level.layout.size().cols).map(|col| level.layout.tile(Pos::new(row, col)));
    let symbols = tiles.map(|tile| String::from(if digits { tile.digit() } else { tile.symbol() }));
    let gap = if rows::is_spaced(&model) { " " } else { "" };
    format!("\"{}\"", symbols.collect::<Vec<_>>().join(gap))
}
