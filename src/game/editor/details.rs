//! What is typed into a level: its name, author, note and size.

use super::Editor;
use crate::{
    game::{
        base::{Notice, children},
        input::{Asked, TypedInto},
        ui::{self, Answered, Prompt, Turned, parse_side},
    },
    grid::{Pos, Size},
    level::{Draft, Flaw, Kind, Level},
    say,
    words::{Phrase, shortened},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn show_details(_: On<Asked>, mut commands: Commands) {
    let kind = |editor: &Editor| editor.level().kind.title();
    let rows = children![
        words(say!(name), Phrase::blank(), |it| &it.name, |it| &mut it.name),
        words(say!(author), Phrase::blank(), |it| &it.author, |it| &mut it.author),
        words(say!(note), say!(note_help), |it| &it.note, |it| &mut it.note),
        (ui::typed(say!(kind), kind), observe(switch_kind)),
    ];
    commands.spawn(ui::dialog_with_footer(say!(details), 600.0, rows, ui::back_button()));
}

fn words(
    label: Phrase,
    help: Phrase,
    read: fn(&Level) -> &String,
    write: fn(&mut Level) -> &mut String,
) -> impl Bundle {
    let write = move |world: &mut World, words| {
        world.resource_mut::<Editor>().edit(|level| *write(level) = words);
    };
    typed_row(label, help, move |editor: &Editor| read(editor.level()).clone(), write)
}

/// Some words that are read from a resource, and pressed to type others.
pub fn typed_row<R: Resource>(
    label: Phrase,
    help: Phrase,
    read: impl Fn(&R) -> String + Copy + Send + Sync + 'static,
    write: impl Fn(&mut World, String) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    let take = move |answer: On<Answered>, mut commands: Commands| {
        let words = answer.text.trim().to_owned();
        commands.queue(move |world: &mut World| write(world, words));
        answer.settle(Ok(()), &mut commands);
    };
    let row = ui::typed(label.clone(), move |it: &R| Phrase::verbatim(shortened(&read(it), 80)));
    let ask = move |_: On<Activate>, source: Res<R>, mut commands: Commands| {
        let prompt = Prompt { title: label.clone(), help: help.clone(), text: read(&source) };
        commands.spawn((ui::prompt(prompt), observe(take)));
    };
    (row, TypedInto, observe(ask))
}

fn switch_kind(_: On<Activate>, mut editor: ResMut<Editor>, mut commands: Commands) {
    let kind = if editor.level().kind == Kind::Maze { Kind::Curling } else { Kind::Maze };
    if !editor.edit(|level| (level.kind, level.layout) = (kind, level.layout.without_pieces())) {
        commands.trigger(Notice::Refusal(Flaw::TooLarge(kind.max_side()).phrase().sentence()));
    }
}

/// The stepper for the rows or for the columns, whichever `side` picks out.
pub fn side_stepper(label: Phrase, side: fn(&mut Size) -> &mut u16) -> impl Bundle {
    let length = move |draft: &Draft| *side(&mut draft.level().layout.size());
    let resize = move |draft: &mut Draft, length: u16| {
        let mut size = draft.level().layout.size();
        *side(&mut size) = length;
        draft.edit(|level| level.layout = level.layout.cropped(Pos::default(), size));
        (size.area() >= 2).then_some(()).ok_or_else(|| say!(two_squares))
    };
    let turn = move |turned: On<Turned>, mut editor: ResMut<Editor>| {
        let length = length(&editor).saturating_add_signed(turned.by.into());
        let _ = resize(&mut editor, length);
    };
    let take = move |answer: On<Answered>, mut editor: ResMut<Editor>, mut commands: Commands| {
        let length = parse_side(&answer.text, Draft::max_side(editor.level().kind));
        answer.settle(length.and_then(|length| resize(&mut editor, length)), &mut commands);
    };
    let title = label.clone();
    let ask = move |_: On<Activate>, editor: Res<Editor>, mut commands: Commands| {
        let help = say!(side_help, most = Draft::max_side(editor.level().kind));
        let prompt = Prompt { title: title.clone(), help, text: length(&editor).to_string() };
        commands.spawn((ui::prompt(prompt), observe(take)));
    };
    ui::stepper(
        label,
        move |editor: &Editor| Phrase::verbatim(length(editor)),
        (observe(turn), observe(ask)),
    )
}
