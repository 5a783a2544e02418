//! Saving, and asking before anything that would lose unsaved work.

use super::{Editor, files::Suggester};
use crate::{
    game::{
        base::{AskToSave, Notice, Step, Unsaved, children, release_held},
        platform::IS_PAGE,
        ui::{self, Closes, PathGiven, PathUse, button, cancel_button, primary},
    },
    level::{Draft, Level, Title},
    save::drafts::{self, SaveError},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::path::{Path, PathBuf};

pub fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(ask_to_save);
    app.add_systems(Update, publish_risk.in_set(Step::Show));
}

#[derive(Event, Clone)]
pub struct Save {
    /// `None` asks for one.
    pub path: Option<PathBuf>,
    pub overwrite: bool,
    /// Whether something has been held back until the work is saved.
    pub is_on_the_way_out: bool,
}

impl Save {
    fn on_press(self) -> impl Bundle {
        (Closes, ui::triggers(self))
    }
}

fn publish_risk(editor: Option<Res<Editor>>, mut unsaved: ResMut<Unsaved>) {
    unsaved.is_at_risk = editor.is_some_and(|editor| editor.is_unsaved());
}

fn save(
    save: On<Save>,
    mut editor: If<ResMut<Editor>>,
    suggester: Suggester,
    mut commands: Commands,
) {
    let save = save.clone();
    let Some(path) = &save.path else {
        let take =
            move |given: On<PathGiven>, mut editor: ResMut<Editor>, mut commands: Commands| {
                name_after_file(&mut editor, &given.path);
                commands.entity(given.entity).try_despawn();
                let (path, overwrite) = (Some(given.path.clone()), given.may_replace);
                commands.trigger(Save { path, overwrite, ..save });
            };
        let prompt = ui::path_prompt(say!(save_as_title), suggester.path(&editor), PathUse::Save);
        commands.spawn((prompt, observe(take)));
        return;
    };
    // A browser's paths mean nothing to the player.
    let shown = path.file_name().filter(|_| IS_PAGE).map_or(path.as_path(), AsRef::as_ref);
    match drafts::save(&mut editor, path, save.overwrite) {
        Ok(()) => {
            commands.trigger(Notice::News(say!(saved, path = shown)));
            if save.is_on_the_way_out {
                commands.queue(release_held);
            }
        }
        Err(clash @ (SaveError::Changed | SaveError::Taken)) => {
            let choices = children![
                (primary(say!(save_as)), Save { path: None, ..save.clone() }.on_press()),
                (button(say!(replace_it)), Save { overwrite: true, ..save.clone() }.on_press()),
                cancel_button(),
            ];
            commands.spawn(ui::question(say!(replace_title), clash.phrase(shown), choices));
        }
        Err(failure) => commands.trigger(Notice::Refusal(failure.phrase(shown))),
    }
}

/// Whoever types a name for a level that has none means the level's too.
fn name_after_file(draft: &mut Draft, path: &Path) {
    let named =
        Level { name: Title::of_folder(&path.with_extension("")).name, ..draft.level().clone() };
    if draft.level().is_untitled() && !named.is_untitled() {
        draft.edit(|level| *level = named);
    }
}

#[derive(Component)]
struct Asking;

/// The draft is dropped only by what was held back, so if that fails it is still there.
fn ask_to_save(
    _: On<AskToSave>,
    editor: If<Res<Editor>>,
    earlier: Query<Entity, With<Asking>>,
    mut commands: Commands,
) {
    // Only the latest thing is held back, so an earlier question would release the wrong one.
    earlier.iter().for_each(|dialog| commands.entity(dialog).try_despawn());
    let save =
        Save { path: editor.path().map(PathBuf::from), overwrite: false, is_on_the_way_out: true };
    let discard = |_: On<Activate>, mut commands: Commands| commands.queue(release_held);
    let choices = children![
        (primary(say!(save)), save.on_press()),
        (button(say!(dont_save)), Closes, observe(discard)),
        cancel_button(),
    ];
    let detail = say!(unsaved_detail, name = Phrase::name(&editor.level().name, 40));
    commands.spawn((Asking, ui::question(say!(unsaved_title), detail, choices)));
}
