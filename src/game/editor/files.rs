//! New, open, save and save as.

use super::{Editor, open};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Field},
        input::Queue,
        jobs::Job,
        redraw::Waker,
        saves::Home,
        screen::{Menu, Navigation, Navigator, Screen},
        ui::{Notice, Prompt, Question},
    },
    level::{Draft, SaveError, is_level_file},
};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

pub fn plugin(app: &mut App) {
    let systems = (ask_for_path, browse, open_or_begin.run_if(in_state(Screen::Editor)), save);
    app.add_systems(
        Update,
        systems.in_set(Step::Rules).after(Navigation).run_if(resource_exists::<Editor>),
    );
}

/// The draft's file, or else one among the player's own levels that is named after it.
fn suggested_path(draft: &Draft, home: &Home) -> PathBuf {
    let name = draft.level().name.to_lowercase();
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String =
        if words.is_empty() { "level".into() } else { words.join("-").chars().take(60).collect() };
    let path = draft.path().map_or_else(|| home.levels().join(stem + ".ron"), PathBuf::from);
    std::path::absolute(&path).unwrap_or(path)
}

/// A typed path. A bare name lies beside the suggested file, and gets its extension.
fn resolve(text: &str, suggested: &Path) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let in_home =
        text.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = in_home.unwrap_or_else(|| suggested.with_file_name(text));
    if is_level_file(&path) || path.is_file() { path } else { path.with_added_extension("ron") }
}

/// The names of the level files in the same folder that were saved last.
fn newest_beside(path: &Path) -> Vec<String> {
    let entries =
        path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| is_level_file(path)).collect();
    files.sort_by_cached_key(|path| std::cmp::Reverse(crate::save::stamp(path)));
    files.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).take(12).collect()
}

fn ask_for_path(
    mut actions: MessageReader<Action>,
    (editor, home): (Res<Editor>, Res<Home>),
    mut prompt: ResMut<Prompt>,
    mut navigator: Navigator,
) {
    for action in actions.read() {
        if let Action::Ask(field @ (Field::OpenPath | Field::SavePath)) = *action {
            let path = suggested_path(&editor.draft, &home);
            let title = if field == Field::OpenPath { "Open" } else { "Save as" };
            let help =
                format!("A name in {}, or a whole path.", path.parent().unwrap_or(&path).display());
            let name = path.file_name().filter(|_| field == Field::SavePath).unwrap_or_default();
            prompt.open(&mut navigator, field, title, &help, name.to_string_lossy().into());
            if field == Field::OpenPath {
                prompt.suggestions = newest_beside(&path);
            }
        }
    }
}

fn browse(
    mut actions: MessageReader<Action>,
    (editor, home, waker, menu): (Res<Editor>, Res<Home>, Res<Waker>, Res<State<Menu>>),
    (mut queue, mut prompt): (ResMut<Queue>, ResMut<Prompt>),
    mut dialog: Local<Option<Job<Option<Action>>>>,
) {
    if **menu != Menu::Prompt {
        *dialog = None;
    }
    match dialog.as_ref().and_then(Job::take) {
        Some(Some(answer)) => queue.push(answer),
        // A dialog that was cancelled and one that could not open look the same from here.
        Some(None) => {
            prompt.refuse("no file was chosen; if this desktop has no file dialog, type the name")
        }
        None => {}
    }
    for action in actions.read() {
        if let Action::Edit(Editing::Browse(field)) = *action {
            let path = suggested_path(&editor.draft, &home);
            *dialog = Some(Job::start(&waker, move |_| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let dialog = rfd::FileDialog::new()
                    .add_filter("Levels", &["ron", "RON"])
                    .set_directory(path.parent()?);
                let chosen = if field == Field::OpenPath {
                    dialog.pick_file()
                } else {
                    dialog.set_file_name(name).save_file()
                };
                Some(Action::Answer(field, chosen?.to_str()?.into()))
            }));
        }
    }
}

fn open_or_begin(
    mut actions: MessageReader<Action>,
    (editor, home): (Res<Editor>, Res<Home>),
    (mut prompt, mut queue): (ResMut<Prompt>, ResMut<Queue>),
    (mut notices, mut commands): (MessageWriter<Notice>, Commands),
) {
    for action in actions.read() {
        match action {
            Action::Edit(Editing::New(kind)) => {
                commands.run_system_cached_with(open, Draft::blank(*kind))
            }
            Action::Answer(Field::OpenPath, text) => {
                match resolve(text, &suggested_path(&editor.draft, &home)) {
                    path if path.is_file() => queue.follow_with(Action::OpenFile(path)),
                    path => prompt.refuse(format!("there is no file {}", path.display())),
                }
            }
            Action::OpenFile(path) => match Draft::open(path) {
                Ok(draft) => commands.run_system_cached_with(open, draft),
                Err(refusal) => drop(notices.write(Notice::refusal(&refusal))),
            },
            _ => {}
        }
    }
}

fn save(
    mut actions: MessageReader<Action>,
    (mut editor, home): (ResMut<Editor>, Res<Home>),
    (mut navigator, mut question, mut queue): (Navigator, ResMut<Question>, ResMut<Queue>),
    mut notices: MessageWriter<Notice>,
    // What the author was about to do when asked to save first.
    mut afterwards: Local<Option<Action>>,
) {
    for action in actions.read() {
        let (path, overwrite) = match action {
            Action::Edit(Editing::Save | Editing::SaveThen(_)) => {
                *afterwards = if let Action::Edit(Editing::SaveThen(next)) = action {
                    Some(*next.clone())
                } else {
                    None
                };
                let Some(path) = editor.draft.path() else {
                    queue.follow_with(Action::Ask(Field::SavePath));
                    continue;
                };
                (path.to_owned(), false)
            }
            Action::Answer(Field::SavePath, text) if !text.trim().is_empty() => {
                (resolve(text, &suggested_path(&editor.draft, &home)), false)
            }
            Action::Edit(Editing::Overwrite(path)) => (path.clone(), true),
            Action::Back => {
                *afterwards = None;
                continue;
            }
            _ => continue,
        };
        match editor.draft.save(&path, overwrite) {
            Ok(()) => {
                notices.write(Notice::news(format!("Saved {}", path.display())));
                navigator.show(Menu::None);
                afterwards.take().into_iter().for_each(|next| queue.follow_with(next));
            }
            Err(taken @ (SaveError::Changed(_) | SaveError::Taken(_))) => {
                let choices = vec![
                    ("Save as…", Action::Ask(Field::SavePath)),
                    ("Replace it", Action::Edit(Editing::Overwrite(path))),
                    ("Cancel", Action::Back),
                ];
                question.ask(&mut navigator, "Replace the file?", format!("{taken}."), choices);
            }
            Err(failure) => drop(notices.write(Notice::problem(failure))),
        }
    }
}
