//! Writing what a command has made, in any format.

use super::{Failure, input::is_standard_stream, sheet};
use curling::{
    grid::Dir,
    level::{Code, Kind, Level, contest},
    picture::{Exercise, Picture, Sheet},
    save::storage,
};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Ron,
    /// The contest's format
    #[value(alias = "in")]
    Contest,
    /// A share code
    Code,
    #[value(alias = "text")]
    Txt,
    Svg,
    Png,
    /// A worksheet
    Pdf,
}

impl Format {
    /// By its extension.
    pub fn of(path: &Path) -> Option<Self> {
        clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub fn extension(self) -> &'static str {
        ["ron", "in", "code", "txt", "svg", "png", "pdf"][self as usize]
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Txt | Self::Svg | Self::Png | Self::Pdf)
    }

    /// Refuses `--solution` for a format that could not show it.
    pub fn check_shows_solution(self, asked: bool) -> Result<(), Failure> {
        match !asked || self.is_picture() {
            true => Ok(()),
            false => Err(Failure::usage("--solution is drawn only in text, SVG, PNG and PDF")),
        }
    }

    /// What closes a file of this format, if one file can hold many levels.
    pub fn list_ending(self) -> Option<&'static str> {
        match self {
            Self::Contest => Some(contest::END),
            Self::Code => Some(""),
            _ => None,
        }
    }

    /// One level. Only pictures show the solution, or say that there is none.
    pub fn render(self, level: &Level, solution: Option<&[Dir]>) -> Result<Vec<u8>, Failure> {
        let refuse =
            |cause: &dyn std::fmt::Display| Failure::other(format!("{}: {cause}", level.name));
        let picture = || Picture {
            is_unsolvable: solution.is_none(),
            ..Picture::of(level, solution.unwrap_or_default())
        };
        Ok(match self {
            Self::Ron => level.to_ron().into(),
            Self::Contest if level.kind == Kind::Maze => {
                return Err(refuse(&"the contest's format holds curling levels, not mazes"));
            }
            Self::Contest => {
                level.puzzle().map_err(|flaw| refuse(&flaw))?;
                let cause = "the contest's format has no rock, water, snow or red stones";
                contest::write(&level.layout).ok_or_else(|| refuse(&cause))?.into()
            }
            Self::Code => format!("{}\n", Code::of(level).map_err(|bad| refuse(&bad))?).into(),
            Self::Txt => picture().to_text().into(),
            Self::Svg => picture().to_svg().into(),
            Self::Png => picture().to_png(),
            Self::Pdf => {
                Sheet::check(&[level.layout.size()]).map_err(|why| refuse(&why))?;
                let exercise = Exercise::new(level.clone(), solution.map(Vec::from));
                sheet::Options::default().of_exercises("", &[exercise], true)
            }
        })
    }
}

#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    /// Refuses a path that is taken, so that a command can fail before it writes anything.
    pub fn check(&self, path: &Path) -> Result<(), Failure> {
        match !self.force && !is_standard_stream(path) && path.symlink_metadata().is_ok() {
            true => Err(Failure::other(format!("{} exists; --force replaces it", path.display()))),
            false => Ok(()),
        }
    }

    /// Writes a file, or standard output for `-`.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if is_standard_stream(path) {
            let mut out = io::stdout().lock();
            if out.is_terminal() && str::from_utf8(bytes).is_err() {
                return Err(Failure::usage(
                    "a PNG or PDF cannot be shown on a terminal; name a file",
                ));
            }
            return Ok(out.write_all(bytes).and_then(|()| out.flush())?);
        }
        self.check(path)?;
        storage::write(path, bytes, self.force)
            .map_err(|error| Failure::other(format!("cannot write {}: {error}", path.display())))
    }
}

/// Whether a path to write to means a folder, which may not exist yet.
pub fn names_folder(path: &Path) -> bool {
    !is_standard_stream(path)
        && (path.is_dir()
            || path.extension().is_none()
            || path.to_string_lossy().ends_with(['/', '\\']))
}

/// A bar on standard error, which shows only if that is a terminal.
pub fn progress_bar(length: usize, doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_message(doing)
        .with_style(style.expect("the template is sound"))
}
