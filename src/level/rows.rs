//! Reads rows of tiles into a layout: the `rows` of a level file, or bare ones.

use super::{Kind, findings::Findings, letters::not_a_tile, outline};
use crate::{
    grid::{Layout, Pos, Size, Tile},
    say,
    words::Phrase,
};
use std::{collections::BTreeMap, ops::Range};

/// Whether a row has one space between its tiles.
pub(super) fn is_spaced(row: &str) -> bool {
    let row = row.trim_end_matches(' ');
    row.contains(' ') && row.chars().enumerate().all(|(at, c)| (c == ' ') == (at % 2 == 1))
}

/// The layout, unless something is added to the findings.
pub(super) fn read(findings: &mut Findings, kind: Kind, list: Range<usize>) -> Option<Layout> {
    let Some(spans) = outline::items(findings.text, list.clone()) else {
        findings.add(list, say!(problem_not_list), say!(problem_rows_help));
        return None;
    };
    read_spans(findings, kind, Writing::Quoted, list, &spans)
}

/// The lines that are not blank, without the space around them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// The same as [`read`], for a text that is a row a line and nothing else.
pub(super) fn read_bare(findings: &mut Findings, kind: Kind) -> Option<Layout> {
    let text = findings.text;
    let spans: Vec<Range<usize>> =
        lines(text).filter_map(|line| Some(text.substr_range(line)?.into())).collect();
    read_spans(findings, kind, Writing::Bare, spans.first()?.clone(), &spans)
}

#[derive(Clone, Copy)]
enum Writing {
    Quoted,
    Bare,
}

fn read_spans(
    findings: &mut Findings,
    kind: Kind,
    writing: Writing,
    list: Range<usize>,
    spans: &[Range<usize>],
) -> Option<Layout> {
    let max_side = usize::from(kind.max_side());
    let limit = say!(problem_size_help, kind = kind.keyword(), side = max_side);
    if let Some(extra) = spans.get(max_side) {
        findings.add(extra.clone(), say!(problem_too_tall, count = spans.len()), limit);
        return None;
    }
    let mut reader = Reader {
        findings,
        kind,
        writing,
        solid: Vec::new(),
        pieces: Vec::new(),
        start: None,
        goal: None,
        clean: true,
    };
    let widths: Vec<_> = (0..).zip(spans).map(|(row, span)| reader.read_row(row, span)).collect();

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
                reader.add(span.clone(), say!(problem_too_wide, count = width), limit);
                return None;
            }
            Some(width) if width != usual => reader.add(
                span.clone(),
                say!(problem_uneven, count = width, usual = usual),
                say!(problem_uneven_help),
            ),
            _ => {}
        }
    }
    let size = Size::new(spans.len() as u16, usual as u16);
    if reader.clean && size.area() < 2 {
        reader.add(list, say!(problem_too_small), say!(problem_rows_help));
    }
    reader.clean.then(|| {
        let mut layout = Layout::from_solids(size, reader.solid);
        reader.start.inspect(|&pos| layout.set(pos, Tile::Start));
        reader.goal.inspect(|&pos| layout.set(pos, Tile::Goal));
        reader.pieces.into_iter().for_each(|(pos, piece)| layout.set(pos, piece));
        layout
    })
}

struct Reader<'a, 'text> {
    findings: &'a mut Findings<'text>,
    kind: Kind,
    writing: Writing,
    solid: Vec<bool>,
    pieces: Vec<(Pos, Tile)>,
    start: Option<Pos>,
    goal: Option<Pos>,
    clean: bool,
}

impl Reader<'_, '_> {
    fn add(&mut self, span: Range<usize>, cause: Phrase, help: Phrase) {
        self.findings.add(span, cause, help);
        self.clean = false;
    }

    /// The number of tiles in a row, if it holds nothing but tiles.
    fn read_row(&mut self, row: u16, span: &Range<usize>) -> Option<usize> {
        let written = &self.findings.text[span.clone()];
        let (content, verbatim) = match self.writing {
            Writing::Bare => (written.to_owned(), Some(0)),
            Writing::Quoted if let Ok(content) = ron::from_str::<String>(written) => {
                let inside = written.find('"').map(|quote| quote + 1);
                let verbatim = inside.filter(|&at| written[at..].starts_with(&content));
                (content, verbatim)
            }
            Writing::Quoted => {
                self.add(span.clone(), say!(problem_row_not_text), say!(problem_row_not_text_help));
                return None;
            }
        };
        // Escapes hide where a character was written, so then the whole row is pointed at.
        let span_of = |at: usize, symbol: char| match verbatim {
            Some(first) => span.start + first + at..span.start + first + at + symbol.len_utf8(),
            None => span.clone(),
        };
        let stride = if is_spaced(&content) { 2 } else { 1 };
        let first = self.solid.len();
        for (at, symbol) in content.trim_end_matches(' ').char_indices().step_by(stride) {
            let Some(tile) = Tile::from_symbol(symbol) else {
                self.add(span_of(at, symbol), not_a_tile(symbol), cure(symbol, self.kind));
                return None;
            };
            let pos = Pos::new(row, (self.solid.len() - first) as u16);
            if !tile.is_classic() {
                if self.kind == Kind::Maze {
                    let cause = say!(problem_piece_in_maze, letter = symbol.to_string());
                    self.add(span_of(at, symbol), cause, say!(problem_maze_tiles_help));
                    return None;
                }
                self.pieces.push((pos, tile));
            } else if matches!(tile, Tile::Start | Tile::Goal) {
                let (marker, second) = match tile {
                    Tile::Start => (&mut self.start, say!(problem_second_start)),
                    _ => (&mut self.goal, say!(problem_second_goal)),
                };
                if let Some(earlier) = *marker {
                    let help = say!(problem_second_help, pos = earlier.to_string());
                    self.add(span_of(at, symbol), second, help);
                    return None;
                }
                *marker = Some(pos);
            }
            self.solid.push(tile == Tile::Solid);
        }
        Some(self.solid.len() - first)
    }
}

fn cure(symbol: char, kind: Kind) -> Phrase {
    match symbol {
        ' ' => say!(problem_spacing_help),
        '…' => say!(problem_ellipsis_help),
        '。' | '．' | '·' => say!(problem_plain_dot_help),
        '＃' => say!(problem_plain_hash_help),
        _ if kind == Kind::Maze => say!(problem_maze_tiles_help),
        _ => say!(problem_tiles_help),
    }
}
