//! A prompt for a file: typed, picked from those beside it, or found with the system's dialog.

use super::{
    Answered, Prompt, Tone, button, by_shape, column, grid, one_line, pressable,
    prompts::prompt_over, rounded, row, text,
};
use crate::{
    game::{
        base::{Notice, children},
        input::Answerers,
        platform::{self, IS_PAGE, Job, Purpose},
        theme::palette,
    },
    level::{by_name, is_level_file},
    save::{drafts::SaveError, storage},
    say,
    words::Phrase,
};
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::path::{Path, PathBuf};

/// More than this would be slow to lay out, and quicker to type than to find.
const MOST_LISTED: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_browsed);
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathUse {
    Open,
    Save,
}

/// Triggered on the prompt, which its observer closes if the path will do. One to open exists.
#[derive(EntityEvent, Clone)]
pub struct PathGiven {
    pub entity: Entity,
    pub path: PathBuf,
    /// Whether the system's dialog has asked about the file that is there, so that nobody need again.
    pub may_replace: bool,
}

impl PathGiven {
    fn plainly(entity: Entity, path: PathBuf) -> Self {
        Self { entity, path, may_replace: false }
    }
}

/// The job that waits for the system's dialog.
#[derive(Component)]
struct Browsing;

#[derive(Event)]
struct Browsed(Option<PathGiven>);

pub fn path_prompt(title: Phrase, suggested: PathBuf, usage: PathUse) -> impl Bundle {
    let folder = suggested.parent().unwrap_or(&suggested);
    let help = if IS_PAGE { say!(path_help_page) } else { say!(path_help, folder = folder) };
    let name = suggested.file_name().filter(|_| usage == PathUse::Save).unwrap_or_default();
    let files = if usage == PathUse::Open { level_files_in(folder) } else { Vec::new() };
    let unlisted = files.len().saturating_sub(MOST_LISTED);
    let more =
        (unlisted > 0).then(|| text(say!(more_files, count = unlisted), 15.0, palette::MUTED));
    let list = (
        by_shape(|shape| grid(shape.pick(2, 3, 3), 8.0)),
        Children::spawn(SpawnIter(files.into_iter().take(MOST_LISTED).map(file_button))),
    );
    let browse =
        (!IS_PAGE || usage == PathUse::Open).then(|| browse_button(suggested.clone(), usage));
    let extra = (
        column(8.0),
        Children::spawn((SpawnIter(browse.into_iter()), Spawn(list), SpawnIter(more.into_iter()))),
    );
    let asking = Prompt { title, help, text: name.to_string_lossy().into() };
    let take = move |answer: On<Answered>, mut commands: Commands| match resolve(
        &answer.text,
        &suggested,
        usage,
    ) {
        _ if answer.text.trim().is_empty() => {}
        path if usage == PathUse::Open && !storage::exists(&path) => {
            answer.settle(Err(say!(no_such_file, path = path.as_path())), &mut commands);
        }
        path => commands.trigger(PathGiven::plainly(answer.entity, path)),
    };
    (prompt_over(asking, extra), observe(take))
}

/// Asks where a text goes and writes it there, or on the page downloads it. A `caveat` is told in
/// place of the usual news.
pub fn save_text(
    title: Phrase,
    name: &str,
    text: String,
    caveat: Option<Notice>,
    commands: &mut Commands,
) {
    if IS_PAGE {
        platform::download(name, &text);
        return caveat.into_iter().for_each(|caveat| commands.trigger(caveat));
    }
    let save = move |given: On<PathGiven>, mut commands: Commands| {
        let path = given.path.as_path();
        let notice = match storage::write(path, text.as_bytes(), given.may_replace) {
            Ok(()) => {
                commands.entity(given.entity).try_despawn();
                caveat.clone().unwrap_or(Notice::News(say!(saved, path = path)))
            }
            Err(error) => Notice::Refusal(SaveError::from(error).phrase(path)),
        };
        commands.trigger(notice);
    };
    let prompt = path_prompt(title, storage::unused_at_home(name), PathUse::Save);
    commands.spawn((prompt, observe(save)));
}

/// A typed path. A bare name lies beside the suggested file, and gets its extension.
fn resolve(text: &str, suggested: &Path, usage: PathUse) -> PathBuf {
    let text = text.trim().trim_matches('"');
    // In a browser a name is only a name, as no other place could be opened again.
    let text = if IS_PAGE { &text.replace('/', "-") } else { text };
    let in_home =
        text.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = in_home.unwrap_or_else(|| suggested.with_file_name(text));
    let file = with_extension(path.clone(), suggested);
    let is_folder = usage == PathUse::Open && !storage::exists(&file) && storage::is_folder(&path);
    if is_folder { path } else { file }
}

fn with_extension(path: PathBuf, suggested: &Path) -> PathBuf {
    let kind = suggested.extension().filter(|&it| it == "pdf").unwrap_or("ron".as_ref());
    let has_it = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
    if has_it || path.is_file() { path } else { path.with_added_extension(kind) }
}

fn level_files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        storage::list(folder).into_iter().filter(|it| is_level_file(it)).collect();
    files.sort_by(|a, b| by_name(a.as_ref(), b.as_ref()));
    files
}

fn file_button(path: PathBuf) -> impl Bundle {
    let name = Phrase::verbatim(path.file_name().unwrap_or_default().display());
    let node = Node {
        height: px(super::TARGET),
        padding: px(10).horizontal(),
        overflow: Overflow::clip(),
        ..row(0.0)
    };
    let pick = move |press: On<Activate>, answerers: Answerers, mut commands: Commands| {
        commands.trigger(PathGiven::plainly(answerers.pane_of(press.entity), path.clone()));
    };
    (
        pressable(Tone::Plain),
        rounded(node, 10.0),
        observe(pick),
        children![(text(name, 15.0, palette::TEXT), one_line())],
    )
}

fn browse_button(suggested: PathBuf, usage: PathUse) -> impl Bundle {
    let browse = move |press: On<Activate>,
                       answerers: Answerers,
                       others: Query<(), With<Browsing>>,
                       main_thread: NonSendMarker,
                       mut commands: Commands| {
        if IS_PAGE {
            return platform::upload(Purpose::Level);
        } else if !others.is_empty() {
            return;
        }
        let (prompt, suggested) = (answerers.pane_of(press.entity), suggested.clone());
        let ask = platform::file_dialog(&suggested, usage == PathUse::Save, main_thread);
        let given = move |chosen: PathBuf| PathGiven {
            entity: prompt,
            may_replace: chosen.is_file(),
            path: with_extension(chosen, &suggested),
        };
        let job = Job::new(move |_| Some(Browsed(ask().map(given))));
        commands.spawn((job, Browsing, ChildOf(prompt), super::hidden()));
    };
    (button(if IS_PAGE { say!(from_device) } else { say!(browse) }), observe(browse))
}

fn take_browsed(browsed: On<Browsed>, mut commands: Commands) {
    match browsed.0.clone() {
        Some(given) => commands.trigger(given),
        // A dialog that was cancelled and one that could not open look the same from here.
        None => commands.trigger(Notice::Refusal(say!(nothing_chosen))),
    }
}
