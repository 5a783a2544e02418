//! What a player has pasted, dropped or followed a link to, sorted out for the game.

use super::{Bundle, Code, Given, Kind, Level, Refusal, Source, Title};
use crate::say;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Parcel {
    /// A folder, or a file that is one level in RON. Either can be followed, and saved to.
    Path(PathBuf),
    /// With its text, if that is RON, which may have comments.
    Level(Level, Option<String>),
    /// It knows its seed, if it is a generated maze.
    Code(Code),
    /// A curling level from bare rows, which might have been meant as a maze.
    Rows(Level),
    Pack(Bundle),
    /// Several levels that came with no title.
    Heap(Bundle),
}

impl Parcel {
    /// All that can be read of a text, and what is wrong with the first part that cannot.
    pub fn of(source: Source) -> (Option<Self>, Option<Refusal>) {
        let empty = Refusal::no_levels(source.origin.as_ref());
        let held = source.gather_unasked();
        let refusal = held.levels.iter().find_map(|given| given.as_ref().err()).cloned();
        let sound: Vec<Given> = held.levels.into_iter().flatten().collect();
        let bundle =
            |title| Bundle { title, levels: sound.iter().map(|it| it.level().clone()).collect() };
        let parcel = match (&sound[..], held.title) {
            ([], _) => return (None, refusal.or(Some(empty))),
            (_, Some(title)) => Self::Pack(bundle(title)),
            ([one], _) if let Some(code) = one.code() => Self::Code(code.clone()),
            ([one], _) if one.is_bare_rows() && one.level().kind == Kind::Curling => {
                Self::Rows(one.level().clone())
            }
            ([Given::Ron(one)], _) => Self::Level(one.level.clone(), Some(one.source.text.clone())),
            ([one], _) => Self::Level(one.level().clone(), None),
            _ => Self::Heap(bundle(Title::named(say!(shared_levels).to_string()))),
        };
        (Some(parcel), refusal)
    }

    /// Those that it holds itself, and so none for a path.
    pub fn levels(&self) -> Vec<Level> {
        match self {
            Self::Path(_) => Vec::new(),
            Self::Level(level, _) | Self::Rows(level) => vec![level.clone()],
            Self::Code(code) => vec![code.level()],
            Self::Pack(pack) | Self::Heap(pack) => pack.levels.clone(),
        }
    }
}
