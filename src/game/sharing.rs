//! Share codes in and out, and files dropped on the window.

use super::{
    Step,
    action::{Action, Field},
    editor::{self, Editor},
    input::Busy,
    jobs::Job,
    playing::{Opener, Playing, Subject},
    redraw::Waker,
    screen::{Navigation, Screen},
    ui::{Notice, Prompt},
};
use crate::{
    level::{BadCode, Code, Draft, Pack},
    words::shortened,
};
use bevy::{clipboard::Clipboard, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (copy_code, open_code, open_file).in_set(Step::Rules).after(Navigation),
    );
}

fn copy_code(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    (playing, editor): (Option<Res<Playing>>, Option<Res<Editor>>),
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for _ in actions.read().filter(|action| **action == Action::CopyCode) {
        let code = match (**screen, playing.as_ref().map(|playing| &playing.subject), &editor) {
            (Screen::Editor, _, Some(editor)) => Code::of(editor.draft.level()),
            (Screen::Curling | Screen::Maze, Some(Subject::Level(level)), _) => {
                Code::of(level.level())
            }
            (Screen::Maze, Some(Subject::Maze(recipe)), _) => Ok(Code::from(*recipe)),
            _ => continue,
        };
        let draft = editor.as_ref().filter(|_| **screen == Screen::Editor);
        let flaw = draft.and_then(|editor| editor.draft.with_true_par().prove().err());
        notices.write(match code.map(|code| code.to_string()) {
            Ok(code) if clipboard.set_text(&code).is_ok() => match flaw {
                Some(flaw) => {
                    Notice::problem(format!("Copied, but only the editor opens it: {flaw}"))
                }
                None => Notice::news(format!("Copied {}", shortened(&code, 90))),
            },
            Ok(code) => Notice::problem(format!("There is no clipboard. The code is {code}")),
            Err(bad) => Notice::problem(bad),
        });
    }
}

fn open_code(
    mut actions: MessageReader<Action>,
    mut opener: Opener,
    mut prompt: ResMut<Prompt>,
    mut clipboard: ResMut<Clipboard>,
    (mut notices, mut commands): (MessageWriter<Notice>, Commands),
) {
    let mut pasted =
        || clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
    for action in actions.read() {
        match action {
            Action::Ask(Field::Code) => {
                // A code that is on the clipboard already needs only Enter.
                let code =
                    Some(pasted()).filter(|text| text.parse::<Code>() != Err(BadCode::NotACode));
                let help = "Paste it with Ctrl+V, or type it.";
                prompt.open(
                    &mut opener.navigator,
                    Field::Code,
                    "Open a share code",
                    help,
                    code.unwrap_or_default(),
                );
            }
            Action::Answer(Field::Code, text) => {
                take_code(text, &mut opener, &mut commands).unwrap_or_else(|why| prompt.refuse(why))
            }
            Action::PasteCode => {
                let taken = take_code(&pasted(), &mut opener, &mut commands);
                notices.write_batch(taken.err().map(Notice::problem));
            }
            _ => {}
        }
    }
}

/// Edits the code's level in the editor, and plays it anywhere else.
fn take_code(text: &str, opener: &mut Opener, commands: &mut Commands) -> Result<(), String> {
    let code: Code = text.parse().map_err(|bad: BadCode| bad.to_string())?;
    match code.recipe() {
        _ if opener.navigator.screen() == Screen::Editor => {
            let draft = Draft::try_new(code.level()).map_err(|flaw| flaw.to_string())?;
            commands.run_system_cached_with(editor::open, draft);
        }
        Some(recipe) => opener.play_maze(recipe),
        None => opener.play_pack(Pack::shared(&code).map_err(|flaw| flaw.to_string())?),
    }
    Ok(())
}

/// Plays a file or a folder. The editor opens files in its own way.
fn open_file(
    mut actions: MessageReader<Action>,
    mut opener: Opener,
    (waker, mut busy): (Res<Waker>, ResMut<Busy>),
    mut reading: Local<Option<Job<Pack>>>,
) {
    if let Some(pack) = reading.as_ref().and_then(Job::take) {
        busy.0 = false;
        opener.play_pack(pack);
    }
    for action in actions.read().filter(|_| opener.navigator.screen() != Screen::Editor) {
        if let Action::OpenFile(path) = action.clone() {
            busy.0 = true;
            *reading = Some(Job::start(&waker, move |_| Pack::at(&path)));
        }
    }
}
