//! Beginning and opening drafts, and handing them on.

use super::{Editor, saving::Save};
use crate::{
    game::{
        base::{Home, Notice, Offer, Screen, once_safe},
        input::{Asked, Verb, answer},
        platform,
        play::{Edit, Share},
        ui::{self, PathGiven, PathUse},
    },
    level::{Code, Draft, Kind},
    save::{drafts, storage},
    say,
};
use bevy::{prelude::*, ui_widgets::observe};
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_observer(edit_offer.run_if(in_state(Screen::Editor)));
}

pub fn verbs() -> impl Bundle {
    let save = |asked: On<Asked>, editor: Res<Editor>, mut commands: Commands| {
        let path = editor.path().filter(|_| asked.verb == Verb::Save).map(PathBuf::from);
        commands.trigger(Save { path, overwrite: false, is_on_the_way_out: false });
    };
    (
        ui::hidden(),
        children![
            answer([Verb::New, Verb::NewMaze], begin),
            answer([Verb::Open], ask_what_to_open),
            answer([Verb::Save, Verb::SaveAs], save),
            answer([Verb::Share], share),
            answer([Verb::Download], download),
        ],
    )
}

/// The draft's file, or else one among the player's own levels that is named after it.
pub fn suggested_path(draft: &Draft, home: &Home) -> PathBuf {
    let name = draft.level().name.to_lowercase();
    let words: Vec<_> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let stem: String =
        if words.is_empty() { "level".into() } else { words.join("-").chars().take(60).collect() };
    draft
        .path()
        .map_or_else(|| storage::absolute(&home.levels().join(stem + ".ron")), PathBuf::from)
}

fn begin(asked: On<Asked>, mut commands: Commands) {
    let kind = if asked.verb == Verb::NewMaze { Kind::Maze } else { Kind::Curling };
    commands.queue(once_safe(Edit(Some(Draft::blank(kind)))));
}

fn ask_what_to_open(_: On<Asked>, editor: Res<Editor>, home: Res<Home>, mut commands: Commands) {
    let open = |given: On<PathGiven>, mut commands: Commands| {
        commands.entity(given.entity).try_despawn();
        commands.queue(once_safe(Offer::File(given.path.clone())));
    };
    commands.spawn((
        ui::path_prompt(say!(open), suggested_path(&editor, &home), PathUse::Open),
        observe(open),
    ));
}

fn edit_offer(offer: On<Offer>, mut commands: Commands) {
    let draft = match &*offer {
        Offer::File(path) => drafts::open(path).map_err(|refusal| refusal.headline()),
        Offer::Code(code) => Draft::try_new(code.level()).map_err(|flaw| flaw.phrase().sentence()),
    };
    match draft {
        Ok(draft) => commands.trigger(Edit(Some(draft))),
        Err(why) => commands.trigger(Notice::Refusal(why)),
    }
}

fn share(_: On<Asked>, editor: Res<Editor>, mut commands: Commands) {
    commands.trigger(Share {
        code: Code::of(editor.level()),
        flaw: editor.with_true_par().prove().err(),
    });
}

fn download(_: On<Asked>, editor: Res<Editor>, home: Res<Home>) {
    let path = suggested_path(&editor, &home);
    platform::download(&path.file_name().unwrap_or_default().to_string_lossy(), &editor.text());
}
