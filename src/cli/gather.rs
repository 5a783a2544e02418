//! Every level in a code, a folder, or a file of any format.

use super::{
    Failure,
    input::{self, Given},
    output::Format,
};
use curling::{
    level::{
        BadCode, Code, Document, Kind, Level, Place, Problem, Refusal, Source, contest, level_files,
    },
    rink::Board,
};
use std::path::{Path, PathBuf};

const NO_WAY_BACK: &str = "a picture cannot be turned back into a level";

/// At least one level.
pub fn read(path: &Path) -> Result<Vec<Given>, Failure> {
    let levels = if let Some(code) = input::share_code(path)? {
        vec![code.into()]
    } else if path.is_dir() {
        let read =
            |file: Result<PathBuf, Refusal>| Ok(Given::File(Box::new(Document::read(&file?)?)));
        level_files(path).map(read).collect::<Result<_, Refusal>>()?
    } else if matches!(Format::of(path), Some(Format::Svg | Format::Png)) {
        return Err(Failure::other(NO_WAY_BACK));
    } else {
        let (stream, origin) = input::stream(path)?;
        read_text(Source::from_reader(stream, origin)?, Format::of(path))?
    };
    if levels.is_empty() { Err(Refusal::no_levels(path).into()) } else { Ok(levels) }
}

/// Contest files begin with two numbers. A level may mention a code, so codes are looked for
/// only in text that is not one.
fn read_text(source: Source, named: Option<Format>) -> Result<Vec<Given>, Failure> {
    let Source { origin, text } = &source;
    let refuse = |problem| Refusal::new(origin, [problem]).into();
    let is_ron = named == Some(Format::Ron);
    let mut words = text.split_whitespace().map(str::parse::<u32>);
    let has_size = !is_ron && matches!((words.next(), words.next()), (Some(Ok(_)), Some(Ok(_))));
    // A message may begin with two numbers too, such as its date.
    let has_board =
        has_size && matches!(contest::Reader::joined(text.as_bytes()).next(), Some(Ok(_)));
    let is_other = is_ron || has_board || is_meant_as_level(text);
    let codes = if is_other { Vec::new() } else { Code::find_all(text) };
    if has_size && codes.is_empty() {
        let level = |(number, board): (usize, Result<Board, Problem>)| {
            let layout = board.map_err(refuse)?.layout();
            Ok(Given::Bare(Level::new(Kind::Curling, format!("Board {number}"), layout)))
        };
        (1..).zip(contest::Reader::joined(text.as_bytes())).map(level).collect()
    } else if !codes.is_empty() {
        let level = |(line, code): (usize, Result<Code, BadCode>)| {
            let place = Some(Place { line, column: 1, excerpt: None });
            code.map(Given::from)
                .map_err(|bad| refuse(Problem { place, ..Problem::new(bad.phrase()) }))
        };
        codes.into_iter().map(level).collect()
    } else if named == Some(Format::Txt) && !text.contains('[') {
        Err(Failure::other(format!("{origin}: {NO_WAY_BACK}")))
    } else {
        Ok(vec![Given::File(Box::new(source.parse()?))])
    }
}

/// Whether a text is meant as a level, sound or not. A chat has brackets and "7 throws" as well.
fn is_meant_as_level(text: &str) -> bool {
    let is_gap = |letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}' | ':' | '：' | '=' | '"')
    };
    let begins_list = |(at, word): (usize, &str)| {
        let value = text[at + word.len()..].trim_start_matches(is_gap);
        !text[..at].ends_with(char::is_alphabetic)
            && ["[", "/*", "//"].iter().any(|opening| value.starts_with(opening))
    };
    text.contains("Curling(")
        || text.contains("Maze(")
        || text.match_indices("rows").any(begins_list)
}
