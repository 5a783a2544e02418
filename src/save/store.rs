//! A versioned RON file that several copies of the game can share.

use super::atomic;
use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    fs::{self, File},
    io,
    marker::PhantomData,
    path::PathBuf,
};

/// Something that is kept between runs.
pub trait Saved: Default + Clone + Serialize + DeserializeOwned {
    /// Raised whenever the shape of the file changes.
    const VERSION: u32;

    /// Takes in what another copy of the game has saved meanwhile.
    fn absorb(&mut self, _theirs: Self) {}
}

/// What the player should be told. Play goes on after any of them.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("A saved file was damaged. It is kept as {}.", .0.display())]
    Damaged(PathBuf),
    #[error("{} is from a newer Curling. It is left alone, so changes will not be saved.", .0.display())]
    Newer(PathBuf),
    #[error("Cannot use {}: {}. Changes last until you quit.", .0.display(), .1)]
    Io(PathBuf, io::Error),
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

pub struct Store<T> {
    path: PathBuf,
    kind: PhantomData<fn() -> T>,
}

impl<T: Saved> Store<T> {
    pub fn at(path: PathBuf) -> Self {
        Self { path, kind: PhantomData }
    }

    /// What is saved, or the default if nothing is. A damaged file is moved aside.
    pub fn load(&self) -> Result<T, Trouble> {
        // A folder that cannot be written to can still be read from.
        let _lock = self.path.exists().then(|| self.lock().ok());
        self.read()
    }

    /// Merges `value` with what is on the disk, and writes the result.
    pub fn save(&self, mut value: T) -> Result<(), Trouble> {
        let _lock = self.lock().map_err(|error| self.io(error))?;
        let set_aside = match self.read() {
            Ok(theirs) => {
                value.absorb(theirs);
                Ok(())
            }
            Err(damaged @ Trouble::Damaged(_)) => Err(damaged),
            Err(other) => return Err(other),
        };
        let envelope = Envelope { version: T::VERSION, data: value };
        let text = ron::ser::to_string_pretty(&envelope, PrettyConfig::new().depth_limit(3));
        (text.map_err(io::Error::other))
            .and_then(|text| atomic::replace(&self.path, (text + "\n").as_bytes()))
            .map_err(|error| self.io(error))?;
        set_aside
    }

    fn io(&self, error: io::Error) -> Trouble {
        Trouble::Io(self.path.clone(), error)
    }

    /// Keeps other copies of the game out until it is dropped, or this one dies.
    fn lock(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn read(&self) -> Result<T, Trouble> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            other => other.map_err(|error| self.io(error))?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        match options.from_str::<Envelope<T>>(&text) {
            Ok(envelope) if envelope.version <= T::VERSION => Ok(envelope.data),
            _ if options.from_str(&text).is_ok_and(|Version { version }| version > T::VERSION) => {
                Err(Trouble::Newer(self.path.clone()))
            }
            _ => Err(self.set_aside()),
        }
    }

    fn set_aside(&self) -> Trouble {
        let names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.ron")));
        let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        match fs::rename(&self.path, &aside) {
            Ok(()) => Trouble::Damaged(aside),
            Err(error) => self.io(error),
        }
    }
}
