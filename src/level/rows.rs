//! Reads the `rows` of a level file into a layout.

use super::{Kind, fields, problem::Findings, syntax::describe};
use crate::{
    grid::{Layout, Pos, Size, Tile},
    words::counted,
};
use ron::value::RawValue;
use std::{collections::BTreeMap, ops::Range};

/// Where each row lies in the text, quotes included. `None` if the value is not a list.
pub(super) fn spans(text: &str, list: Range<usize>) -> Option<Vec<Range<usize>>> {
    let rows: Vec<&RawValue> = ron::from_str(&text[list]).ok()?;
    Some(rows.into_iter().map(|row| fields::trimmed(text, row)).collect())
}

/// Whether a row has one space between its tiles.
pub(super) fn is_spaced(row: &str) -> bool {
    let row = row.trim_end_matches(' ');
    row.contains(' ') && row.chars().enumerate().all(|(at, c)| (c == ' ') == (at % 2 == 1))
}

/// The layout, unless something is added to the findings.
pub(super) fn read(findings: &mut Findings, kind: Kind, list: Range<usize>) -> Option<Layout> {
    let example = "write `rows: [\"S.#\", \"..G\"]`";
    let Some(spans) = spans(findings.text, list.clone()) else {
        findings.add(list, "`rows` is not a list", example);
        return None;
    };
    let max_side = usize::from(kind.max_side());
    let limit =
        format!("a {} level is at most {max_side} x {max_side}", kind.keyword().to_lowercase());
    if let Some(extra) = spans.get(max_side) {
        findings.add(extra.clone(), format!("there are {} rows", spans.len()), limit);
        return None;
    }
    let mut reader = Reader { findings, solid: Vec::new(), start: None, goal: None, clean: true };
    let widths: Vec<_> = (0..).zip(&spans).map(|(row, span)| reader.read_row(row, span)).collect();

    // The width that most rows have is the one that was meant. A tie goes to the first row.
    let mut votes = BTreeMap::<usize, usize>::new();
    for &width in widths.iter().flatten() {
        *votes.entry(width).or_default() += 1;
    }
    let usual =
        widths.iter().flatten().rev().max_by_key(|width| votes[width]).copied().unwrap_or(0);
    for (span, width) in spans.iter().zip(&widths) {
        match *width {
            Some(width) if width > max_side => {
                reader.add(span.clone(), format!("this row has {width} tiles"), &limit);
                return None;
            }
            Some(width) if width != usual => reader.add(
                span.clone(),
                format!("this row has {}, but the others have {usual}", counted(width, "tile")),
                "make every row the same length, with `.` for ice",
            ),
            _ => {}
        }
    }
    let size = Size::new(spans.len() as u16, usual as u16);
    if reader.clean && size.area() < 2 {
        reader.add(list, "a level needs at least two tiles", example);
    }
    reader.clean.then(|| {
        let mut layout = Layout::from_solids(size, reader.solid);
        reader.start.inspect(|&pos| layout.set(pos, Tile::Start));
        reader.goal.inspect(|&pos| layout.set(pos, Tile::Goal));
        layout
    })
}

struct Reader<'a, 'text> {
    findings: &'a mut Findings<'text>,
    solid: Vec<bool>,
    start: Option<Pos>,
    goal: Option<Pos>,
    clean: bool,
}

impl Reader<'_, '_> {
    fn add(&mut self, span: Range<usize>, cause: impl ToString, help: impl ToString) {
        self.findings.add(span, cause, help);
        self.clean = false;
    }

    /// The number of tiles in a row, if it holds nothing but tiles.
    fn read_row(&mut self, row: u16, span: &Range<usize>) -> Option<usize> {
        let written = &self.findings.text[span.clone()];
        let Ok(content) = ron::from_str::<String>(written) else {
            self.add(span.clone(), "this row is not text", "put it in quotes, like `\"S.#G\"`");
            return None;
        };
        // Escapes hide where a character was written, so then the whole row is pointed at.
        let verbatim = written.find('"').filter(|at| written[at + 1..].starts_with(&content));
        let span_of = |at: usize, symbol: char| match verbatim {
            Some(quote) => {
                span.start + quote + 1 + at..span.start + quote + 1 + at + symbol.len_utf8()
            }
            None => span.clone(),
        };
        let stride = if is_spaced(&content) { 2 } else { 1 };
        let first = self.solid.len();
        for (at, symbol) in content.trim_end_matches(' ').char_indices().step_by(stride) {
            let Some(tile) = Tile::from_symbol(symbol) else {
                self.add(
                    span_of(at, symbol),
                    format!("{} is not a tile", describe(symbol)),
                    cure(symbol),
                );
                return None;
            };
            if matches!(tile, Tile::Start | Tile::Goal) {
                let pos = Pos::new(row, (self.solid.len() - first) as u16);
                let (marker, name) = match tile {
                    Tile::Start => (&mut self.start, "start"),
                    _ => (&mut self.goal, "goal"),
                };
                if let Some(earlier) = *marker {
                    let help =
                        format!("there is one at {earlier} already; change one of them to `.`");
                    self.add(span_of(at, symbol), format!("this is a second {name}"), help);
                    return None;
                }
                *marker = Some(pos);
            }
            self.solid.push(tile == Tile::Solid);
        }
        Some(self.solid.len() - first)
    }
}

fn cure(symbol: char) -> &'static str {
    match symbol {
        ' ' => {
            "write `.` for ice, and put one space between all the tiles of a row or between none"
        }
        '…' => "an editor has joined three dots into one character; write `...`",
        '。' | '．' | '·' => "write a plain `.` for ice",
        '＃' => "write a plain `#` for a block",
        _ => "tiles are `.` ice or floor, `#` block or wall, `S` start and `G` goal",
    }
}
