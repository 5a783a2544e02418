//! A versioned RON file that several copies of the game can share.

use super::{
    Trouble,
    storage::{self, Lock},
};
use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    io,
    path::{Path, PathBuf},
};

/// Something that is kept between runs.
pub trait Saved: Serialize + DeserializeOwned {
    /// Raised whenever the shape of the file changes.
    const VERSION: u32;

    /// Reads the whole text of a file of an earlier version.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }

    /// Takes in what another copy has saved. `base` is what this copy last loaded or saved.
    fn absorb(&mut self, _theirs: Self, _base: &Self) {}
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub(super) enum Unreadable {
    Damaged,
    Newer,
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text).ok()
}

/// The data in a file's text, in whatever shape is asked for.
pub(super) fn contents<T: DeserializeOwned>(text: &str) -> Option<T> {
    parse(text).map(|envelope: Envelope<T>| envelope.data)
}

pub(super) fn decode<T: Saved>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = storage::text(bytes).ok_or(Unreadable::Damaged)?;
    let Version { version } = parse(&text).ok_or(Unreadable::Damaged)?;
    match version.cmp(&T::VERSION) {
        std::cmp::Ordering::Less => T::migrate(version, &text).ok_or(Unreadable::Damaged),
        std::cmp::Ordering::Equal => contents(&text).ok_or(Unreadable::Damaged),
        std::cmp::Ordering::Greater => Err(Unreadable::Newer),
    }
}

pub(super) fn encode<T: Saved>(data: &T) -> io::Result<String> {
    let envelope = Envelope { version: T::VERSION, data };
    let text = ron::ser::to_string_pretty(&envelope, PrettyConfig::new().depth_limit(3));
    Ok(text.map_err(io::Error::other)? + "\n")
}

/// `None` if there is no such file. A damaged one is moved aside.
pub(super) fn read<T: Saved>(path: &Path) -> Result<Option<T>, Trouble> {
    let bytes = match storage::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other?,
    };
    match decode(&bytes) {
        Ok(value) => Ok(Some(value)),
        Err(Unreadable::Newer) => Err(Trouble::Newer(path.into())),
        Err(Unreadable::Damaged) => {
            let mut names =
                (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
            let aside = names.find(|name| !storage::exists(name)).unwrap_or_default();
            storage::create(&aside, &bytes)?;
            storage::remove(path)?;
            Err(Trouble::Damaged(aside))
        }
    }
}

pub struct Store<T> {
    path: PathBuf,
    base: T,
}

impl<T: Saved + Clone + Default> Store<T> {
    pub fn at(path: PathBuf) -> Self {
        Self { path, base: T::default() }
    }

    /// What is saved, or the default if nothing is.
    pub fn load(&mut self) -> Result<T, Trouble> {
        // A folder that cannot be written to can still be read from.
        let _lock = storage::exists(&self.path).then(|| Lock::wait_for(&self.path).ok());
        self.base = read(&self.path)?.unwrap_or_default();
        Ok(self.base.clone())
    }

    /// Merges `value` with what is stored, and writes the result.
    pub fn save(&mut self, value: T) -> Result<(), Trouble> {
        let _lock = Lock::wait_for(&self.path)?;
        let (mut merged, mut set_aside) = (value.clone(), Ok(()));
        match read(&self.path) {
            Ok(Some(theirs)) => merged.absorb(theirs, &self.base),
            Ok(None) => {}
            Err(damaged @ Trouble::Damaged(_)) => set_aside = Err(damaged),
            Err(other) => return Err(other),
        }
        storage::replace(&self.path, encode(&merged)?.as_bytes())?;
        self.base = value;
        set_aside
    }
}
