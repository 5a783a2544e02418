//! The levels that a command is pointed at: a folder, a file of any form, or share codes.

use super::{Failure, input, output::Format};
use curling::{
    grid::Pos,
    level::{
        BadCode, Code, Ends, Given, Kind, Problem, Refusal, Source, is_level_file, level_files,
    },
    say,
    words::counted,
};
use std::{num::NonZeroUsize, path::Path};

/// All of [`Options`] but `--to`, for which `convert` has a second meaning.
#[derive(clap::Args, Clone, Copy)]
pub struct Reading {
    /// Read bare rows of tiles as a maze
    #[arg(long)]
    maze: bool,
    /// A maze's entrance, counted from 1 [default: its S; for bare rows without one, 1,1]
    #[arg(long, value_name = "R,C")]
    from: Option<Pos>,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Options {
    #[command(flatten)]
    pub reading: Reading,
    /// A maze's exit [default: its G; for bare rows without one, the bottom right corner]
    #[arg(long, value_name = "R,C")]
    pub to: Option<Pos>,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Pick {
    /// Take only this one of several levels, counted from 1
    #[arg(long = "level", value_name = "N")]
    pub number: Option<NonZeroUsize>,
}

impl Options {
    pub fn ends(self) -> Ends {
        Ends { from: self.reading.from, to: self.to }
    }

    /// Each level of one file or argument, or what is wrong with it. Ends are not yet moved.
    pub fn each(self, path: &Path) -> Vec<Result<Given, Refusal>> {
        let rows_are = if self.reading.maze { Kind::Maze } else { Kind::Curling };
        source(path).map_or_else(|refusal| vec![Err(refusal)], |source| source.gather(rows_are))
    }

    /// At least one level, each with the ends that it was written with.
    pub fn read_as_written(self, path: &Path, pick: Pick) -> Result<Vec<Given>, Failure> {
        let in_file = |file: Result<_, Refusal>| {
            file.map_or_else(|refusal| vec![Err(refusal)], |it: std::path::PathBuf| self.each(&it))
        };
        let mut levels = if path.is_dir() {
            level_files(path).flat_map(in_file).collect()
        } else {
            self.each(path)
        };
        if levels.is_empty() {
            return Err(Refusal::no_levels(path).into());
        }
        if let Some(number) = pick.number {
            if number.get() > levels.len() {
                let count = counted(levels.len(), "level");
                return Err(Failure::other(format!("there is no level {number}, of {count}")));
            }
            levels = vec![levels.swap_remove(number.get() - 1)];
        }
        let levels: Vec<Given> = levels.into_iter().collect::<Result<_, _>>()?;
        if self.ends().are_chosen() {
            require_mazes(&levels, "--from and --to are")?;
        }
        Ok(levels)
    }

    /// At least one level.
    pub fn read(self, path: &Path, pick: Pick) -> Result<Vec<Given>, Failure> {
        let levels = self.read_as_written(path, pick)?.into_iter();
        Ok(levels.map(|given| given.between(self.ends())).collect::<Result<_, _>>()?)
    }
}

/// Refuses options that mean nothing to a curling level.
pub fn require_mazes(levels: &[Given], options_are: &str) -> Result<(), Failure> {
    let Some(given) = levels.iter().find(|given| given.level().kind != Kind::Maze) else {
        return Ok(());
    };
    let cure = if given.is_bare_rows() { "; add --maze to read it as one" } else { "" };
    let origin = given.origin();
    Err(Failure::usage(format!("{options_are} for mazes, and {origin} is a curling level{cure}")))
}

/// For what can be done to only one level.
pub fn only(levels: Vec<Given>) -> Result<Given, Failure> {
    let count = levels.len();
    let [given] = levels.try_into().map_err(|_| {
        Failure::other(format!("there are {count} levels; add --level N to choose one"))
    })?;
    Ok(given)
}

/// The text of an argument that holds share codes, and is not meant as a path.
pub fn code_text(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists() && !is_level_file(argument))?;
    (Code::find(text) != Err(BadCode::NotACode)).then_some(text)
}

fn source(path: &Path) -> Result<Source, Refusal> {
    if let Some(text) = code_text(path) {
        // Alone, a code may be broken even within its prefix.
        let text = text.parse::<Code>().map_or_else(|_| text.into(), |code| code.to_string());
        return Ok(Source { origin: "<code>".into(), text });
    }
    if matches!(Format::of(path), Some(Format::Svg | Format::Png)) && path.exists() {
        return Err(Refusal::new(path.display(), [Problem::new(say!(no_way_back))]));
    }
    let (stream, origin) = input::stream(path)?;
    Source::from_reader(stream, origin)
}
