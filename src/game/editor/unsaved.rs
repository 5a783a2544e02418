//! Asks before anything that would lose unsaved work.

use super::Editor;
use crate::game::{
    Step,
    action::{Action, Editing, Field},
    screen::{Menu, Navigation, Navigator, Screen},
    ui::Question,
};
use crate::words::shortened;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hold_back.in_set(Step::Guard).run_if(resource_exists::<Editor>));
    app.add_systems(
        Update,
        ask.in_set(Step::Rules).after(Navigation).run_if(resource_exists::<Editor>),
    );
}

fn ends_the_draft(action: &Action) -> bool {
    use Action::*;
    match action {
        Go(screen) => *screen != Screen::Editor,
        Quit | OpenFile(_) | OpenEditor | Edit(Editing::New(_)) => true,
        PasteCode | Answer(Field::Code, _) | Continue | PlayDaily | PlayEndless(_) => true,
        _ => false,
    }
}

/// The draft is dropped only by the action that was held back, so if that fails it is still there.
fn hold_back(mut actions: MessageMutator<Action>, editor: Res<Editor>) {
    for action in actions.read() {
        *action = match &*action {
            Action::Edit(Editing::DiscardThen(next)) => *next.clone(),
            risky if ends_the_draft(risky) && editor.draft.is_unsaved() => {
                Action::Edit(Editing::AskBefore(Box::new(risky.clone())))
            }
            _ => continue,
        };
    }
}

fn ask(
    mut actions: MessageReader<Action>,
    editor: Res<Editor>,
    mut question: ResMut<Question>,
    mut navigator: Navigator,
) {
    for action in actions.read() {
        if let Action::Edit(Editing::AskBefore(next)) = action {
            let choices = vec![
                ("Save", Action::Edit(Editing::SaveThen(next.clone()))),
                ("Don't save", Action::Edit(Editing::DiscardThen(next.clone()))),
                ("Cancel", Action::Back),
            ];
            let name = shortened(&editor.draft.level().name, 40);
            question.ask(
                &mut navigator,
                "Save your changes?",
                format!("“{name}” has changes that are not saved."),
                choices,
            );
        } else if ends_the_draft(action) && navigator.menu() == Menu::Question {
            navigator.show(Menu::None);
        }
    }
}
