//! Keeps a spare copy of unsaved work, and offers it back after a crash.

use super::Editor;
use crate::{
    game::{
        base::{Home, Quit, Screen, Step, children, once_safe},
        input::Verb,
        play::{Chore, Edit, EditorFiles, Scribe},
        ui::{self, Closes, button, does, primary},
    },
    level::{Draft, Kind},
    save::{Recovery, Rescued, drafts},
    say,
    words::Phrase,
};
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spare>().add_observer(reopen);
    // Quitting asks first, so by then the work is saved or unwanted. Any other exit keeps the copy.
    app.add_observer(|_: On<Quit>, mut spare: ResMut<Spare>| spare.is_unwanted = true);
    let may_ask = in_state(Screen::Title).or_else(in_state(Screen::Editor));
    app.add_systems(Update, offer_rescued_work.run_if(may_ask).in_set(Step::Animate));
    app.add_systems(Update, keep_spare_copy.in_set(Step::Finish));
}

#[derive(Resource, Default)]
struct Spare {
    has_looked: bool,
    /// Work that a crash left. If the player puts the question off, it is there again next time.
    found: Option<(Recovery, Draft)>,
    is_kept: bool,
    is_unwanted: bool,
}

#[derive(SystemParam)]
struct Rescuer<'w> {
    spare: ResMut<'w, Spare>,
    scribe: ResMut<'w, Scribe>,
    files: ResMut<'w, EditorFiles>,
}

impl Rescuer<'_> {
    /// From here on the copy that was found is this editor's own, to replace or to remove.
    fn take_over(&mut self) -> Option<Draft> {
        let (recovery, draft) = self.spare.found.take()?;
        (self.files.spare, self.spare.is_kept) = (recovery.path().into(), true);
        self.scribe.order(Chore::TakeOver(recovery));
        Some(draft)
    }
}

fn as_draft((recovery, work): (Recovery, Rescued)) -> Option<(Recovery, Draft)> {
    Some((recovery, work.into_draft()?))
}

/// Opens the editor as it was before the page was reloaded.
#[derive(Event)]
pub struct Reopen(pub EditorFiles);

fn reopen(reopen: On<Reopen>, mut rescuer: Rescuer, mut commands: Commands) {
    rescuer.spare.found = Recovery::adopt_at(reopen.0.spare.clone()).and_then(as_draft);
    rescuer.files.pack = reopen.0.pack.clone();
    let draft = rescuer.take_over().or_else(|| drafts::open(reopen.0.open.as_ref()?).ok());
    commands.trigger(Edit(draft.or(Some(Draft::blank(Kind::Curling)))));
}

fn offer_rescued_work(home: Res<Home>, mut spare: ResMut<Spare>, mut commands: Commands) {
    if std::mem::replace(&mut spare.has_looked, true) {
        return;
    }
    spare.found = Recovery::adopt(&home.drafts()).and_then(as_draft);
    let Some((_, draft)) = &spare.found else { return };
    let restore = |_: On<Activate>, mut rescuer: Rescuer, mut commands: Commands| {
        commands.queue(once_safe(Edit(rescuer.take_over())));
    };
    let discard = |_: On<Activate>, mut rescuer: Rescuer| _ = rescuer.take_over();
    let choices = children![
        (primary(say!(restore_it)), Closes, observe(restore)),
        (button(say!(throw_away)), Closes, observe(discard)),
        (button(say!(not_now)), does(Verb::Back)),
    ];
    let detail = say!(rescue_detail, name = Phrase::name(&draft.level().name, 40));
    commands.spawn(ui::question(say!(rescue_title), detail, choices));
}

fn keep_spare_copy(
    editor: Option<Res<Editor>>,
    mut spare: ResMut<Spare>,
    mut scribe: ResMut<Scribe>,
) {
    match editor.filter(|editor| editor.is_unsaved() && !spare.is_unwanted) {
        Some(editor) if editor.is_changed() => {
            scribe.order(Chore::Draft(Some(Rescued::of(&editor))));
            spare.is_kept = true;
        }
        None if std::mem::take(&mut spare.is_kept) => scribe.order(Chore::Draft(None)),
        _ => {}
    }
}
