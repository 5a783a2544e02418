//! Changes to parts of a RON text that leave its comments and its layout alone.

use super::outline::past_blanks;
use std::ops::Range;

const INDENT: [char; 2] = [' ', '\t'];

/// Its changes must not overlap.
pub(super) struct Patch<'a> {
    pub text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    pub fn replace(&mut self, span: Range<usize>, new: impl Into<String>) {
        self.changes.push((span, new.into()));
    }

    pub fn insert(&mut self, offset: usize, new: impl Into<String>) {
        self.replace(offset..offset, new);
    }

    /// Replaces a span that has no strings in it. Its comments follow what is new.
    pub fn replace_code(&mut self, span: Range<usize>, new: &str) {
        let (mut new, mut at) = (new.to_owned(), span.start);
        while at < span.end {
            let blanks = &self.text[at..past_blanks(self.text, at)];
            if blanks.contains('/') {
                new += blanks;
            }
            at = self.text.ceil_char_boundary(at + blanks.len() + 1);
        }
        self.replace(span, new);
    }

    /// Takes out an item and its comma, and its line if nothing else is on that.
    pub fn remove(&mut self, mut item: Range<usize>) {
        match self.comma_after(item.end) {
            Some(comma) if comma.start == item.end => item.end = comma.end,
            Some(comma) => self.replace(comma, ""),
            None => {}
        }
        let before = self.text[..item.start].trim_end_matches(INDENT);
        let after = self.text[item.end..].split_inclusive('\n').next().unwrap_or_default();
        if before.ends_with('\n') && after.trim().is_empty() {
            item = before.len()..item.end + after.len();
        }
        self.replace(item, "");
    }

    /// Adds items to a list, after its `last` one and any comments on that.
    pub fn append(
        &mut self,
        list: Range<usize>,
        last: Range<usize>,
        items: impl Iterator<Item = String>,
    ) {
        let end = self.text[..list.end - 1].trim_ascii_end().len();
        let gap = match self.text[last.end..end].contains("//") {
            true => self.new_line_like(last.start),
            false => self.gap_before(last.start),
        };
        let added: String = items.map(|item| format!("{gap}{item},")).collect();
        if !added.is_empty() && self.comma_after(last.end).is_none() {
            self.insert(last.end, ",");
        }
        self.insert(end, added);
    }

    pub fn comma_after(&self, offset: usize) -> Option<Range<usize>> {
        let next = past_blanks(self.text, offset);
        self.text[next..].starts_with(',').then_some(next..next + 1)
    }

    /// What to put between the item at `offset` and a new neighbour.
    pub fn gap_before(&self, offset: usize) -> String {
        match self.text[..offset].trim_end_matches(INDENT).ends_with('\n') {
            true => self.new_line_like(offset),
            false => " ".into(),
        }
    }

    /// A line break, and the indent of the line that `offset` is on.
    fn new_line_like(&self, offset: usize) -> String {
        let line = self.text[..offset].rsplit('\n').next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start_matches(INDENT).len()];
        format!("{}{indent}", if self.text.contains("\r\n") { "\r\n" } else { "\n" })
    }

    pub fn apply(mut self) -> String {
        self.changes.retain(|(span, new)| !span.is_empty() || !new.is_empty());
        self.changes.sort_by_key(|(span, _)| span.start);
        let (mut patched, mut done) = (String::new(), 0);
        for (span, new) in &self.changes {
            patched += &self.text[done..span.start];
            patched += new;
            done = span.end;
        }
        patched + &self.text[done..]
    }
}
