//! The one way in: every level in a text, whichever form that has.

use super::{
    BOARD_NAME, BadCode, Bundle, Coded, Ends, Form, Given, Kind, Level, Place, Problem, Refusal,
    SHARED_NAME, Source, Title, contest, findings::Findings, is_level_file, rows,
};
use crate::{grid::Tile, rink::Board, say};
use std::path::Path;

/// What a text holds: at least one level or refusal, unless it is only a folder's title.
#[derive(Default)]
pub struct Gathered {
    /// Of a pack.
    pub title: Option<Title>,
    pub levels: Vec<Result<Given, Refusal>>,
}

impl Gathered {
    pub fn is_only_a_title(&self) -> bool {
        self.title.is_some() && self.levels.is_empty()
    }

    /// As one pack, if all of it could be read. `untitled` stands in for a title that it lacks.
    pub fn into_bundle(self, untitled: Title) -> Result<Bundle, Refusal> {
        let levels = self.levels.into_iter().map(|given| Ok(given?.level().clone()));
        let levels = levels.collect::<Result<_, Refusal>>()?;
        Ok(Bundle { title: self.title.unwrap_or(untitled), levels })
    }
}

impl From<Result<Given, Refusal>> for Gathered {
    fn from(level: Result<Given, Refusal>) -> Self {
        Self { title: None, levels: vec![level] }
    }
}

/// Several files as one, under the first title.
impl FromIterator<Gathered> for Gathered {
    fn from_iter<I: IntoIterator<Item = Self>>(files: I) -> Self {
        let mut all = Self::default();
        for file in files {
            all.title = all.title.or(file.title);
            all.levels.extend(file.levels);
        }
        all
    }
}

impl Source {
    /// Each level in the text, or what is wrong with it. Bare rows are taken as `rows_are`;
    /// a maze of them gets any missing ends from [`Given::between`].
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
        let codes = if text.chars().all(fits_a_row) { Vec::new() } else { Coded::find_all(text) };
        let first_line = rows::lines(text).next().unwrap_or_default();
        let is_header = rows_are == Kind::Curling && first_line.split_whitespace().count() == 2;
        if !codes.is_empty() {
            self.codes(codes)
        } else if has_size && (is_header || !first_line.chars().all(fits_a_row)) {
            self.boards()
        } else if is_meant_as_row(first_line) {
            self.rows(rows_are).into()
        } else if text.contains('[') || first_line.is_empty() {
            self.ron()
        } else {
            Err(self.refuse(Problem::new(say!(no_form)).help(say!(no_form_help)))).into()
        }
    }

    /// Where nobody can say `--maze`: rows that cannot be a curling level's are a maze's.
    pub fn gather_unasked(self) -> Gathered {
        let as_curling = self.clone().gather(Kind::Curling);
        if !matches!(as_curling.levels[..], [Err(_)]) {
            return as_curling;
        }
        match self.gather(Kind::Maze).levels.pop() {
            Some(Ok(rows)) if rows.is_bare_rows() => rows.between(Ends::default()).into(),
            _ => as_curling,
        }
    }

    fn refuse(&self, problem: Problem) -> Refusal {
        Refusal::new(&self.origin, [problem])
    }

    fn ron(self) -> Gathered {
        self.parse_any().unwrap_or_else(|refusal| Err(refusal).into())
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
        Gathered { title: None, levels: origins.into_iter().zip(levels).map(given).collect() }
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
            [] => return Err(Refusal::no_levels(self.origin.as_ref())).into(),
            [Err(problem)]
                if rows::read_bare(&mut Findings::new(&self.text), Kind::Maze).is_some() =>
            {
                problem.help = Some(say!(boards_or_rows_help));
            }
            _ => {}
        }
        self.numbered(levels)
    }

    /// The title of a pack is kept if there is no other code beside it.
    fn codes(&self, codes: Vec<(usize, Result<Coded, BadCode>)>) -> Gathered {
        let title = if let [(_, Ok(Coded::Pack(pack)))] = &codes[..] {
            Some(pack.title.clone())
        } else {
            None
        };
        let levels = |(line, coded)| match coded {
            Ok(Coded::Level(code)) => {
                let level = code.level();
                vec![Ok((Form::Code(code), level))]
            }
            Ok(Coded::Pack(pack)) if pack.levels.is_empty() => {
                vec![Err(Problem::new(say!(problem_no_levels)))]
            }
            Ok(Coded::Pack(pack)) => {
                pack.levels.into_iter().map(|it| Ok((Form::Bundled, it))).collect()
            }
            Err::<_, BadCode>(bad) => {
                let place = Some(Place { line, column: 1, excerpt: None });
                vec![Err(Problem { place, ..Problem::new(bad.phrase()) })]
            }
        };
        Gathered { title, ..self.numbered(codes.into_iter().flat_map(levels).collect()) }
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
        let name = if name.is_empty() { SHARED_NAME } else { name.trim_matches(['<', '>']) };
        let level = Level::new(kind, name, layout);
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
        || text.contains("Pack(")
        || text.match_indices("rows").any(begins_list)
}
