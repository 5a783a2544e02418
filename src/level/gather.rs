//! The one way in: every level in a text, whichever form that has.

use super::{
    BOARD_NAME, BadCode, Code, Form, Given, Kind, Level, Place, Problem, Refusal, Source, contest,
    findings::Findings, is_level_file, rows,
};
use crate::{grid::Tile, rink::Board, say};
use std::path::Path;

type Gathered = Vec<Result<Given, Refusal>>;

impl Source {
    /// Each level in the text, or what is wrong with it. There is at least one. Bare rows are taken
    /// as `rows_are`; a maze of them gets any missing ends from [`Given::between`].
    pub fn gather(self, rows_are: Kind) -> Gathered {
        let text = self.text.as_str();
        // The game reads these in packs, where it takes nothing but RON.
        if is_level_file(self.origin.as_ref()) {
            return self.ron();
        }
        let mut words = text.split_whitespace().map(str::parse::<u32>);
        let has_size = matches!((words.next(), words.next()), (Some(Ok(_)), Some(Ok(_))));
        // A message may begin with two numbers too, such as its date.
        if has_size && matches!(contest::Reader::joined(text.as_bytes()).next(), Some(Ok(_))) {
            return self.boards();
        }
        // A level may mention a code, so codes are looked for only in text that is not one.
        if is_meant_as_level(text) {
            return self.ron();
        }
        let codes = if text.chars().all(fits_a_row) { Vec::new() } else { Code::find_all(text) };
        let first_line = rows::lines(text).next().unwrap_or_default();
        let is_header = rows_are == Kind::Curling && first_line.split_whitespace().count() == 2;
        if !codes.is_empty() {
            self.codes(codes)
        } else if has_size && (is_header || !first_line.chars().all(fits_a_row)) {
            self.boards()
        } else if is_meant_as_row(first_line) {
            vec![self.rows(rows_are)]
        } else if text.contains('[') || first_line.is_empty() {
            self.ron()
        } else {
            vec![Err(self.refuse(Problem::new(say!(no_form)).help(say!(no_form_help))))]
        }
    }

    fn refuse(&self, problem: Problem) -> Refusal {
        Refusal::new(&self.origin, [problem])
    }

    fn ron(self) -> Gathered {
        vec![self.parse().map(Given::Ron)]
    }

    fn numbered(&self, levels: Vec<Result<(Form, Level), Problem>>) -> Gathered {
        let origin = |number| match levels.len() {
            1 => self.origin.clone(),
            _ => format!("{}#{number}", self.origin),
        };
        let origins: Vec<String> = (1..=levels.len()).map(origin).collect();
        let given = |(origin, found): (String, Result<_, _>)| match found {
            Ok((form, level)) => Ok(Given::Other { origin, form, level }),
            Err(problem) => Err(self.refuse(problem)),
        };
        origins.into_iter().zip(levels).map(given).collect()
    }

    fn boards(&self) -> Gathered {
        let level = |(number, board): (usize, Result<Board, Problem>)| {
            Ok((
                Form::Tiles,
                Level::new(Kind::Curling, format!("{BOARD_NAME} {number}"), board?.layout()),
            ))
        };
        let mut levels: Vec<Result<_, Problem>> =
            (1..).zip(contest::Reader::joined(self.text.as_bytes())).map(level).collect();
        match &mut levels[..] {
            [] => return vec![Err(Refusal::no_levels(self.origin.as_ref()))],
            [Err(problem)]
                if rows::read_bare(&mut Findings::new(&self.text), Kind::Maze).is_some() =>
            {
                problem.help = Some(say!(boards_or_rows_help));
            }
            _ => {}
        }
        self.numbered(levels)
    }

    fn codes(&self, codes: Vec<(usize, Result<Code, BadCode>)>) -> Gathered {
        let level = |(line, code): (usize, Result<Code, BadCode>)| {
            let place = Some(Place { line, column: 1, excerpt: None });
            let code = code.map_err(|bad| Problem { place, ..Problem::new(bad.phrase()) })?;
            let level = code.level();
            Ok((Form::Code(code), level))
        };
        self.numbered(codes.into_iter().map(level).collect())
    }

    fn rows(&self, kind: Kind) -> Result<Given, Refusal> {
        let mut findings = Findings::new(&self.text);
        let layout = rows::read_bare(&mut findings, kind);
        let Some(layout) = layout else {
            let mut problems = findings.into_problems();
            // Only their size can make a maze's rows wrong as a curling level's.
            if rows::read_bare(&mut Findings::new(&self.text), Kind::Maze).is_some() {
                problems.iter_mut().for_each(|it| it.help = Some(say!(rows_as_maze_help)));
            }
            return Err(Refusal::new(&self.origin, problems));
        };
        if kind == Kind::Curling && layout.start().or(layout.goal()).is_none() {
            return Err(self.refuse(Problem::new(say!(rows_no_ends)).help(say!(rows_no_ends_help))));
        }
        let name = Path::new(&self.origin).file_stem().unwrap_or_default().to_string_lossy();
        let level = Level::new(kind, name.trim_matches(['<', '>']), layout);
        Ok(Given::Other { origin: self.origin.clone(), form: Form::Rows, level })
    }
}

fn fits_a_row(letter: char) -> bool {
    letter.is_whitespace() || Tile::from_symbol(letter).is_some()
}

/// Most of it is tiles, so that a slip in the first row is pointed at like one in any other.
fn is_meant_as_row(line: &str) -> bool {
    let letters = || line.chars().filter(|letter| !letter.is_whitespace());
    2 * letters().filter(|&letter| fits_a_row(letter)).count() > letters().count()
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
