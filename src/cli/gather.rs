//! The levels that a command is pointed at: a folder, a file of any form, or share codes.

use super::{Failure, input, output::Format};
use curling::{
    grid::Pos,
    level::{
        BadCode, Bundle, Coded, Ends, Gathered, Given, Kind, Problem, Refusal, Source, Title,
        is_level_file, level_files,
    },
    save::shelf,
    say,
    words::counted,
};
use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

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
    pub fn each(self, path: &Path) -> Gathered {
        let rows_are = if self.reading.maze { Kind::Maze } else { Kind::Curling };
        source(path).map_or_else(|refusal| Err(refusal).into(), |source| source.gather(rows_are))
    }

    /// At least one level, each with the ends that it was written with.
    pub fn read_as_written(self, path: &Path, pick: Pick) -> Result<Vec<Given>, Failure> {
        Ok(self.read_pack_as_written(path, pick)?.1)
    }

    fn read_pack_as_written(self, path: &Path, pick: Pick) -> Result<Titled, Failure> {
        let path = &shelf::root_of(path);
        let in_file = |file: Result<PathBuf, Refusal>| match file {
            Ok(path) => (Some(path.clone()), self.each(&path)),
            Err(refusal) => (None, Err(refusal).into()),
        };
        let Gathered { mut title, mut levels } = match path.is_dir() {
            true => shelf::gathered(path, level_files(path).map(in_file)),
            false => self.each(path),
        };
        if levels.is_empty() {
            return Err(Refusal::no_levels(path).into());
        }
        if let Some(number) = pick.number {
            if number.get() > levels.len() {
                let count = counted(levels.len(), "level");
                return Err(Failure::other(format!("there is no level {number}, of {count}")));
            }
            (title, levels) = (None, vec![levels.swap_remove(number.get() - 1)]);
        }
        let levels: Vec<Given> = levels.into_iter().collect::<Result<_, _>>()?;
        if self.ends().are_chosen() {
            require_mazes(&levels, "--from and --to are")?;
        }
        Ok((title, levels))
    }

    /// At least one level.
    pub fn read(self, path: &Path, pick: Pick) -> Result<Titled, Failure> {
        let (title, levels) = self.read_pack_as_written(path, pick)?;
        let levels = levels.into_iter().map(|given| given.between(self.ends()));
        Ok((title, levels.collect::<Result<_, _>>()?))
    }
}

/// Levels, and their pack's title if they have one.
pub type Titled = (Option<Title>, Vec<Given>);

/// Levels as one pack, which is named after `path` if it has no title.
pub fn bundle(path: &Path, (title, levels): &Titled) -> Bundle {
    let stand_in = || match path.exists() {
        true => shelf::stand_in_title(path),
        false => Title::named(say!(shared_levels).to_string()),
    };
    let levels = levels.iter().map(|given| given.level().clone()).collect();
    Bundle { title: title.clone().unwrap_or_else(stand_in), levels }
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
    (Coded::find(text) != Err(BadCode::NotACode)).then_some(text)
}

fn source(path: &Path) -> Result<Source, Refusal> {
    if let Some(text) = code_text(path) {
        return Ok(Source { origin: "<code>".into(), text: text.into() });
    }
    if matches!(Format::of(path), Some(Format::Svg | Format::Png)) && path.exists() {
        return Err(Refusal::new(path.display(), [Problem::new(say!(no_way_back))]));
    }
    let (stream, origin) = input::stream(path)?;
    Source::from_reader(stream, origin)
}
