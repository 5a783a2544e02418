//! The player's level files, as packs.

use super::storage;
use crate::level::{
    Bundle, Gathered, Given, Pack, PackEntry, Parcel, Refusal, Source, Title, is_level_file, slug,
};
use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

/// What a file holds, in whatever form.
pub fn read(path: &Path) -> Gathered {
    storage::source(path).map_or_else(|refusal| Err(refusal).into(), Source::gather_unasked)
}

/// One level of a file, as it is now. See [`PackEntry::part`].
pub fn entry(path: &Path, part: Option<usize>) -> PackEntry {
    let mut levels = read(path).levels;
    let index = part.map_or(0, |part| part - 1).min(levels.len().saturating_sub(1));
    let given = (index < levels.len()).then(|| levels.swap_remove(index));
    let level = given.unwrap_or_else(|| Err(Refusal::no_levels(path))).and_then(|it| it.prove());
    PackEntry { path: Some(path.into()), part, level: level.map(Into::into) }
}

/// What is at a path that was dropped or chosen. See [`Parcel::of`].
pub fn parcel(path: &Path) -> (Option<Parcel>, Option<Refusal>) {
    let path = root_of(path);
    if storage::is_folder(&path) {
        return (Some(Parcel::Path(path)), None);
    }
    match storage::source(&path).map_or_else(|refusal| (None, Some(refusal)), Parcel::of) {
        (Some(Parcel::Level(..)), _) if is_level_file(&path) => (Some(Parcel::Path(path)), None),
        other => other,
    }
}

/// Stores a text in a folder if it is one level in RON, and gives where.
pub fn adopt(folder: &Path, source: &Source) -> Option<PathBuf> {
    source.clone().parse().ok()?;
    let stem = Path::new(&source.origin).file_stem()?;
    add(&folder.join(stem).with_added_extension("ron"), &source.text).ok()
}

/// A file, or a folder that cannot be read, and what it holds.
type File = (Option<PathBuf>, Gathered);

/// Each level file at or under a path. It reads only as many as are asked for.
pub fn files(root: &Path) -> impl Iterator<Item = File> {
    storage::level_files(root).map(|file| match file {
        Ok(path) => (Some(storage::absolute(&path)), read(&path)),
        Err(refusal) => (None, Err(refusal).into()),
    })
}

/// Some [`files`] as one, under the title of `root` itself and not of a pack within it.
pub fn gathered(root: &Path, files: impl Iterator<Item = File>) -> Gathered {
    let root = storage::absolute(root);
    files.map(|file| Gathered { title: title_of(&root, &file), ..file.1 }).collect()
}

fn title_of(root: &Path, (path, file): &File) -> Option<Title> {
    let path = storage::absolute(path.as_deref().filter(|_| file.title.is_some())?);
    let is_of_root = path == root || file.is_only_a_title() && path.parent() == Some(root);
    file.title.clone().filter(|_| is_of_root)
}

/// The title of a file or a folder that has none of its own.
pub fn stand_in_title(root: &Path) -> Title {
    Title::of_folder(&if root.is_file() { root.with_extension("") } else { root.into() })
}

/// Some [`files`] as one pack. It has at least one entry, if only a bad one.
pub fn pack(root: &Path, files: impl Iterator<Item = File>) -> Pack {
    let (absolute, mut title, mut entries) = (storage::absolute(root), None, Vec::new());
    for file in files {
        title = title.or_else(|| title_of(&absolute, &file));
        entries.extend(PackEntry::all(file.0, file.1.levels));
    }
    if entries.is_empty() {
        entries = PackEntry::all(None, vec![Err(Refusal::no_levels(root))]);
    }
    Pack { title: title.unwrap_or_else(|| stand_in_title(root)), entries }
}

/// A folder's title stands for the folder.
pub fn root_of(path: &Path) -> PathBuf {
    let is_title = is_level_file(path)
        && storage::source(path)
            .is_ok_and(|it| it.may_be_title() && it.gather_unasked().is_only_a_title());
    let folder = is_title.then(|| storage::absolute(path).parent().map(PathBuf::from));
    folder.flatten().unwrap_or(path.into())
}

/// Each pack at or under `root`, with its folder or, for a whole pack in a file, that file.
pub fn packs_under(root: &Path) -> Vec<(PathBuf, Pack)> {
    if !storage::is_folder(root) {
        return Vec::new();
    }
    let (mut packs, mut places) = (Vec::<(PathBuf, Vec<File>)>::new(), BTreeMap::new());
    for file in files(root) {
        let is_whole_pack = file.1.title.is_some() && !file.1.is_only_a_title();
        let own =
            file.0.as_deref().and_then(|it| if is_whole_pack { Some(it) } else { it.parent() });
        let own = own.unwrap_or(root).to_owned();
        let place = *places.entry(own.clone()).or_insert(packs.len());
        if place == packs.len() {
            packs.push((own, Vec::new()));
        }
        packs[place].1.push(file);
    }
    packs.retain(|(_, files)| files.iter().any(|file| !file.1.levels.is_empty()));
    let read = |(root, files): (PathBuf, Vec<File>)| (root.clone(), pack(&root, files.into_iter()));
    packs.into_iter().map(read).collect()
}

/// Stores a text at `path`, or under a numbered name if another is there. Gives where it is.
pub fn add(path: &Path, text: &str) -> io::Result<PathBuf> {
    let is_usable = |path: &PathBuf| {
        !storage::exists(path) || storage::source(path).is_ok_and(|there| there.text == text)
    };
    let path = storage::numbered(path).find(is_usable).ok_or(io::ErrorKind::AlreadyExists)?;
    if !storage::exists(&path) {
        storage::create(&path, text.as_bytes())?;
    }
    Ok(path)
}

/// A whole pack, from its file or its folder.
pub fn bundle(root: &Path) -> Result<Bundle, Refusal> {
    gathered(root, files(root)).into_bundle(stand_in_title(root))
}

/// Copies a file into a folder, under a name that is free there.
pub fn set_aside(file: &Path, folder: &Path) -> io::Result<()> {
    let usual = folder.join(file.file_name().unwrap_or_default());
    storage::create(&storage::unused(&usual), &storage::read(file)?)
}

/// The folder in `parent` that holds this very pack, or else a name that is free for it.
pub fn place_for(parent: &Path, pack: &Bundle) -> Option<PathBuf> {
    let usual = parent.join(slug(&pack.title.name));
    let will_do = |folder: &PathBuf| match storage::is_folder(folder) {
        true => bundle(folder).is_ok_and(|there| there == *pack),
        false => !storage::exists(folder),
    };
    storage::numbered(&usual).find(will_do)
}

/// Gives a pack a folder of its own in `parent`, unless it has one.
pub fn keep(parent: &Path, pack: &Bundle) -> io::Result<PathBuf> {
    let folder = place_for(parent, pack).ok_or(io::ErrorKind::AlreadyExists)?;
    if !storage::is_folder(&folder) {
        for (name, text) in pack.files() {
            storage::create(&folder.join(name), text.as_bytes())?;
        }
    }
    Ok(folder)
}

/// Puts a pack in `folder` in place of the last, so that a game in it can be taken up again.
/// It is played even if it cannot be stored.
pub fn receive(folder: &Path, pack: &Bundle) -> (PathBuf, Pack) {
    let text = pack.to_ron();
    let path =
        storage::absolute(folder).join(format!("{:08x}.ron", crc32fast::hash(text.as_bytes())));
    storage::list(folder).iter().for_each(|old| _ = storage::remove(old));
    let _ = storage::create(&path, text.as_bytes());
    let mut held = Source { origin: pack.title.name.clone(), text }.gather_unasked();
    held.levels = held.levels.into_iter().map(|it| it.map(Given::without_place)).collect();
    (path.clone(), self::pack(&path, std::iter::once((Some(path.clone()), held))))
}
