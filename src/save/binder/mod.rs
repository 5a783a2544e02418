//! A pack's folder, as the pack editor changes it.
//!
//! The order of a pack is that of its files' names, so a change of order renames files. Each change
//! takes effect in one step, and the renumbering around it keeps the order. A kill at any moment
//! therefore leaves every file, in the old order or in the new.

mod leaf;
mod names;

pub use leaf::Leaf;
pub use names::{files_in, folders_under, is_pack, path_for_new};

use super::{shelf, storage};
use crate::level::{
    Bundle, Level, Refusal, Source, TITLE_FILE, Title, by_name, numbered_file, slug,
};
use names::stem;
use std::{
    cmp::Ordering,
    io, mem,
    path::{Path, PathBuf},
};

pub struct Binder {
    folder: PathBuf,
    title: Title,
    title_file: PathBuf,
    leaves: Vec<Leaf>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    edition: usize,
}

/// Places count from 0.
#[derive(Clone, Debug)]
pub enum Change {
    Insert { at: usize, stem: String, bytes: Vec<u8> },
    Copy { at: usize, file: PathBuf },
    Remove { at: usize },
    Move { from: usize, to: usize },
    Rename { at: usize, name: String },
    Retitle(Title),
}

impl Change {
    pub fn insert(at: usize, level: &Level) -> Self {
        Self::Insert { at, stem: slug(&level.name), bytes: level.to_ron().into() }
    }

    fn place(&self) -> Option<usize> {
        use Change::*;
        match *self {
            Insert { at, .. } | Copy { at, .. } | Remove { at } | Rename { at, .. } => Some(at),
            Move { to, .. } => Some(to),
            Retitle(_) => None,
        }
    }
}

impl Binder {
    /// The folder need not exist yet.
    pub fn open(folder: &Path) -> Self {
        let folder = storage::absolute(folder);
        let mut leaves: Vec<Leaf> = files_in(&folder).into_iter().map(Leaf::read).collect();
        let title_in = |leaf: &Leaf| {
            let held = leaf.level.is_err().then(|| shelf::read(&leaf.path))?;
            held.title.clone().filter(|_| held.is_only_a_title())
        };
        let found = (0..leaves.len()).find_map(|at| Some((title_in(&leaves[at])?, at)));
        let (title, title_file) = match found {
            Some((title, at)) => (title, leaves.remove(at).path),
            None => (Title::of_folder(&folder), folder.join(TITLE_FILE)),
        };
        Self { folder, title, title_file, leaves, undo: Vec::new(), redo: Vec::new(), edition: 0 }
    }

    /// Goes on from an earlier reading of the folder, if every level is still in its place.
    pub fn take_history(&mut self, earlier: &mut Self) {
        let paths = |binder: &Self| Vec::from_iter(binder.leaves.iter().map(|it| it.path.clone()));
        if self.folder == earlier.folder && paths(self).starts_with(&paths(earlier)) {
            (self.undo, self.redo) = (mem::take(&mut earlier.undo), mem::take(&mut earlier.redo));
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn title(&self) -> &Title {
        &self.title
    }

    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    pub fn bundle(&self) -> Result<Bundle, Refusal> {
        let levels = self.leaves.iter().map(|leaf| leaf.level.clone()).collect::<Result<_, _>>()?;
        Ok(Bundle { title: self.title.clone(), levels })
    }

    /// What undoing would do.
    pub fn next_undo(&self) -> Option<&Change> {
        self.undo.last()
    }

    pub fn next_redo(&self) -> Option<&Change> {
        self.redo.last()
    }

    /// Goes up with each change.
    pub fn edition(&self) -> usize {
        self.edition
    }

    /// Makes a change to the files at once. Gives the place of the level that it was about, as do
    /// undo and redo.
    pub fn change(&mut self, change: Change) -> io::Result<Option<usize>> {
        let (place, reverse) = (change.place(), self.apply(change)?);
        self.undo.push(reverse);
        self.redo.clear();
        Ok(place)
    }

    pub fn undo(&mut self) -> io::Result<Option<usize>> {
        self.go_back(|binder| [&mut binder.undo, &mut binder.redo])
    }

    pub fn redo(&mut self) -> io::Result<Option<usize>> {
        self.go_back(|binder| [&mut binder.redo, &mut binder.undo])
    }

    fn go_back(
        &mut self,
        stacks: fn(&mut Self) -> [&mut Vec<Change>; 2],
    ) -> io::Result<Option<usize>> {
        let Some(change) = stacks(self)[0].last().cloned() else { return Ok(None) };
        let (place, reverse) = (change.place(), self.apply(change)?);
        let [from, to] = stacks(self);
        from.pop();
        to.push(reverse);
        Ok(place)
    }

    /// Gives the change that takes this one back. Closing a gap in the numbers is only tidiness.
    fn apply(&mut self, change: Change) -> io::Result<Change> {
        self.edition += 1;
        let reverse = match change {
            Change::Insert { at, stem, bytes } => {
                // Of several that are added in a row, an earlier one may have failed.
                let at = at.min(self.leaves.len());
                let path = self.make_room(at, &stem)?;
                storage::create(&path, &bytes)?;
                self.leaves.insert(at, Leaf::read(path));
                Change::Remove { at }
            }
            Change::Copy { at, file } => {
                return self.apply(Change::Insert {
                    at,
                    stem: stem(&file),
                    bytes: storage::read(&file)?,
                });
            }
            Change::Remove { at } => {
                let (stem, bytes) =
                    (stem(&self.leaves[at].path), storage::read(&self.leaves[at].path)?);
                storage::remove(&self.leaves[at].path)?;
                self.leaves.remove(at);
                Change::Insert { at, stem, bytes }
            }
            Change::Move { from, to } => {
                let path =
                    self.make_room(to + usize::from(to > from), &stem(&self.leaves[from].path))?;
                storage::rename(&self.leaves[from].path, &path)?;
                let leaf = self.leaves.remove(from);
                self.leaves.insert(to, Leaf { path, ..leaf });
                Change::Move { from: to, to: from }
            }
            Change::Rename { at, name } => return self.rename(at, name),
            Change::Retitle(title) => return self.retitle(title),
        };
        let _ = self.renumber(None);
        Ok(reverse)
    }

    fn rename(&mut self, at: usize, name: String) -> io::Result<Change> {
        let path = self.leaves[at].path.clone();
        let old = storage::source(&path).and_then(Source::parse).map_err(io::Error::other)?;
        storage::replace(&path, old.revised(&Level { name, ..old.level.clone() }).as_bytes())?;
        self.leaves[at] = Leaf::read(path);
        Ok(Change::Rename { at, name: old.level.name })
    }

    fn retitle(&mut self, title: Title) -> io::Result<Change> {
        // Whatever else may have that name is not replaced.
        let old = storage::source(&self.title_file).ok();
        let old = old.filter(|_| shelf::read(&self.title_file).is_only_a_title());
        storage::write(&self.title_file, title.to_ron(old.as_ref()).as_bytes(), old.is_some())?;
        Ok(Change::Retitle(mem::replace(&mut self.title, title)))
    }

    /// Leaves a number free before the file at `gap`, and gives a path with that number.
    fn make_room(&mut self, gap: usize, stem: &str) -> io::Result<PathBuf> {
        self.renumber(Some(gap))?;
        Ok(self.folder.join(numbered_file(gap + 1, self.leaves.len() + 1, stem)))
    }

    /// Names that go earlier change first to last, and the others last to first, so that no file
    /// ever passes another.
    fn renumber(&mut self, gap: Option<usize>) -> io::Result<()> {
        let count = self.leaves.len();
        let (earlier, later) = ((0..count).map(|at| (at, Ordering::Less)), (0..count).rev());
        for (at, way) in earlier.chain(later.map(|at| (at, Ordering::Greater))) {
            let number = at + 1 + usize::from(gap.is_some_and(|gap| at >= gap));
            let name =
                numbered_file(number, count + gap.iter().len(), &stem(&self.leaves[at].path));
            let (old, new) = (&mut self.leaves[at].path, self.folder.join(name));
            if by_name(new.as_ref(), old.as_ref()) == way {
                storage::rename(old, &new)?;
                *old = new;
            }
        }
        Ok(())
    }
}
