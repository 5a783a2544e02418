//! Beginning and opening drafts, and handing them on.

use super::{Editor, Unpack, saving::Save};
use crate::{
    game::{
        base::{Home, Notice, Offer, Screen, children, once_safe},
        input::{Asked, Verb, answer},
        platform,
        play::{Delivered, Edit, EditPack, EditorFiles, Print, Share},
        ui::{self, PathGiven, PathUse},
    },
    level::{Code, Draft, Kind, Parcel, slug},
    save::{binder, drafts, storage},
    say,
};
use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::observe};
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_observer(edit_file).add_observer(take_parcel.run_if(in_state(Screen::Editor)));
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
            answer([Verb::Print], print),
            answer([Verb::Download], download),
        ],
    )
}

#[derive(SystemParam)]
pub struct Suggester<'w> {
    home: Res<'w, Home>,
    files: Res<'w, EditorFiles>,
}

impl Suggester<'_> {
    /// The draft's file, or else one named after it, in its pack or among the player's own levels.
    pub fn path(&self, draft: &Draft) -> PathBuf {
        let name = &draft.level().name;
        match (draft.path(), &self.files.pack) {
            (Some(path), _) => path.into(),
            (None, Some(pack)) => binder::path_for_new(pack, name),
            (None, None) => storage::absolute(&self.home.levels().join(slug(name) + ".ron")),
        }
    }
}

fn begin(asked: On<Asked>, mut commands: Commands) {
    let kind = if asked.verb == Verb::NewMaze { Kind::Maze } else { Kind::Curling };
    commands.queue(once_safe(Edit(Some(Draft::blank(kind)))));
}

fn ask_what_to_open(
    _: On<Asked>,
    editor: Res<Editor>,
    suggester: Suggester,
    mut commands: Commands,
) {
    let open = |given: On<PathGiven>, mut commands: Commands| {
        commands.entity(given.entity).try_despawn();
        commands.queue(once_safe(Offer::File(given.path.clone())));
    };
    commands.spawn((
        ui::path_prompt(say!(open), suggester.path(&editor), PathUse::Open),
        observe(open),
    ));
}

#[derive(Event)]
pub struct EditFile(pub PathBuf);

fn edit_file(file: On<EditFile>, mut commands: Commands) {
    match drafts::open(&file.0) {
        Ok(draft) => commands.trigger(Edit(Some(draft))),
        Err(refusal) => commands.trigger(Notice::Refusal(refusal.explained())),
    }
}

fn take_parcel(parcel: On<Delivered>, mut commands: Commands) {
    match &parcel.0 {
        Parcel::Path(path) if storage::is_folder(path) => commands.trigger(EditPack(path.clone())),
        Parcel::Path(path) => commands.trigger(EditFile(path.clone())),
        Parcel::Pack(pack) | Parcel::Heap(pack) => commands.trigger(Unpack(pack.clone())),
        one => match one.levels().into_iter().map(Draft::try_new).next().transpose() {
            Ok(draft) => commands.trigger(Edit(draft)),
            Err(flaw) => commands.trigger(Notice::Refusal(flaw.phrase().sentence())),
        },
    }
}

fn share(_: On<Asked>, editor: Res<Editor>, mut commands: Commands) {
    commands.trigger(Share::code(Code::of(editor.level()), editor.with_true_par().prove().err()));
}

fn print(_: On<Asked>, editor: Res<Editor>, mut commands: Commands) {
    commands.trigger(Print::levels("", vec![editor.level().clone()]));
}

fn download(_: On<Asked>, editor: Res<Editor>, suggester: Suggester) {
    let path = suggester.path(&editor);
    platform::download(&path.file_name().unwrap_or_default().to_string_lossy(), &editor.text());
}
