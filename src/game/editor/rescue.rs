//! Keeps a spare copy of unsaved work, and offers it back after a crash.

use super::{Editor, open};
use crate::{
    game::{
        Step,
        action::{Action, Editing},
        saves::{Chore, Home, Scribe},
        screen::{Menu, Navigation, Navigator},
        ui::Question,
    },
    level::Draft,
    save::{Recovery, Rescued},
    words::shortened,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Offer>();
    app.add_systems(Update, answer_offer.in_set(Step::Rules).after(Navigation));
    app.add_systems(Update, keep_spare_copy.in_set(Step::Finish));
}

/// Work that a crash left. If the player puts the question off, it is there again next time.
#[derive(Resource, Default)]
pub struct Offer(Option<(Recovery, Draft)>);

pub fn offer_rescued_work(
    home: Res<Home>,
    mut offer: ResMut<Offer>,
    mut question: ResMut<Question>,
    mut navigator: Navigator,
) {
    if let Some((recovery, Rescued { path, text })) = Recovery::adopt(&home.drafts())
        && let Some(draft) = Draft::recovered(text, path)
    {
        let detail = format!(
            "Curling was closed before “{}” was saved.",
            shortened(&draft.level().name, 40)
        );
        let choices = vec![
            ("Restore it", Action::Edit(Editing::Rescue(true))),
            ("Throw it away", Action::Edit(Editing::Rescue(false))),
            ("Later", Action::Back),
        ];
        question.ask(&mut navigator, "Unsaved work", detail, choices);
        offer.0 = Some((recovery, draft));
    }
}

fn answer_offer(
    mut actions: MessageReader<Action>,
    (mut offer, scribe): (ResMut<Offer>, Res<Scribe>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    for action in actions.read() {
        if let Action::Edit(Editing::Rescue(restore)) = action
            && let Some((recovery, draft)) = offer.0.take()
        {
            scribe.order(Chore::TakeOver(recovery));
            navigator.show(Menu::None);
            if *restore {
                commands.run_system_cached_with(open, draft)
            } else {
                scribe.order(Chore::Draft(None))
            }
        }
    }
}

fn keep_spare_copy(
    editor: Option<Res<Editor>>,
    scribe: Res<Scribe>,
    exits: MessageReader<AppExit>,
    mut has_copy: Local<bool>,
) {
    // Quitting asks first, so by now the work is either saved or unwanted.
    match editor.filter(|editor| editor.draft.is_unsaved() && exits.is_empty()) {
        Some(editor) if editor.is_changed() => {
            let path = editor.draft.path().and_then(|path| std::path::absolute(path).ok());
            scribe.order(Chore::Draft(Some(Rescued { path, text: editor.draft.text() })));
            *has_copy = true;
        }
        None if std::mem::take(&mut *has_copy) => scribe.order(Chore::Draft(None)),
        _ => {}
    }
}
