//! Changes to the whole draft: moving it, undoing, and the solver's own revisions.

use super::Editor;
use crate::{
    game::{
        base::{Busy, Notice, OnScreen, children},
        input::{Asked, Verb, WhenHeld, answer, usable},
        platform::Job,
        ui::{self, Cancellable},
    },
    grid::{Dir, Layout},
    level::Kind,
    rink::{self, Board},
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(take_revision);
}

pub fn verbs() -> impl Bundle {
    let undo = answer([Verb::Undo], |_: On<Asked>, mut editor: ResMut<Editor>| editor.undo());
    let redo = answer([Verb::Redo], |_: On<Asked>, mut editor: ResMut<Editor>| editor.redo());
    let shift = |dir| (reshapes(Verb::Shift(dir), move |it| it.shifted(dir)), WhenHeld::Repeats);
    (
        ui::hidden(),
        children![
            (undo, WhenHeld::Repeats, usable(|editor: &Editor| editor.history().can_undo())),
            (redo, WhenHeld::Repeats, usable(|editor: &Editor| editor.history().can_redo())),
            (ui::hidden(), Children::spawn(SpawnIter(Dir::ALL.into_iter().map(shift)))),
            reshapes(Verb::Rotate, Layout::rotated),
            reshapes(Verb::Flip, Layout::flipped),
            revises(Verb::Tidy, true, |board| Some(rink::tidy(board)), say!(tidy_already)),
            revises(
                Verb::MakeHarder,
                true,
                |it| Some(rink::make_harder(it)?.layout()),
                say!(none_harder)
            ),
            revises(
                Verb::MakeEasier,
                true,
                |it| Some(rink::make_easier(it)?.layout()),
                say!(none_easier)
            ),
            revises(Verb::MakeWinnable, false, winnable, say!(winnable_already)),
        ],
    )
}

fn reshapes(
    verb: Verb,
    reshape: impl Fn(&Layout) -> Layout + Send + Sync + 'static,
) -> impl Bundle {
    answer([verb], move |_: On<Asked>, mut editor: ResMut<Editor>| {
        editor.edit(|level| level.layout = reshape(&level.layout));
    })
}

fn winnable(board: &Board) -> Option<Layout> {
    Some(rink::par(board).map_or_else(|| rink::make_winnable(board), |_| None)?.layout())
}

#[derive(Event)]
struct Revised(Result<Layout, Notice>);

/// Until Cancel is offered, input waits for the solver, so that the keys after this one act on its result.
fn revises(
    verb: Verb,
    needs_a_win: bool,
    revise: fn(&Board) -> Option<Layout>,
    if_no_change: Phrase,
) -> impl Bundle {
    let ask = move |_: On<Asked>, editor: Res<Editor>, mut commands: Commands| {
        let (layout, news) = (editor.level().layout.clone(), Notice::News(if_no_change.clone()));
        let job = Job::new(move |_| {
            let board =
                Board::from_layout(&layout).filter(|it| !needs_a_win || rink::par(it).is_some());
            let why_not = if needs_a_win { say!(needs_winnable) } else { say!(needs_ends) };
            let board = board.ok_or(Notice::Refusal(why_not));
            Some(Revised(board.and_then(|it| revise(&it).filter(|new| *new != layout).ok_or(news))))
        });
        commands.spawn((job, Busy, Cancellable(say!(solving)), OnScreen));
    };
    (answer([verb], ask), usable(|editor: &Editor| editor.level().kind == Kind::Curling))
}

fn take_revision(revised: On<Revised>, mut editor: ResMut<Editor>, mut commands: Commands) {
    match revised.0.clone() {
        Ok(layout) => _ = editor.edit(|level| level.layout = layout),
        Err(notice) => commands.trigger(notice),
    }
}
