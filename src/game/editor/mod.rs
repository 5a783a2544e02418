//! The level editor, with the solver looking over the author's shoulder.

mod analysis;
mod board;
mod details;
mod files;
mod panel;
mod rescue;
mod tools;
mod unsaved;

#[cfg(test)]
pub use analysis::Analysis;
pub use rescue::offer_rescued_work;

use super::{
    Step,
    action::{Action, Editing},
    maze::Run,
    playing::{Opener, Origin, Playing, Subject},
    screen::{Navigation, Navigator, Screen},
    ui::Notice,
};
use crate::{
    grid::{Pos, Tile},
    level::{Draft, Kind, Level},
};
use bevy::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<Brush>();
    app.add_plugins((tools::plugin, analysis::plugin, board::plugin, panel::plugin));
    app.add_plugins((details::plugin, files::plugin, unsaved::plugin, rescue::plugin));
    app.add_systems(
        Update,
        (enter, play_test.run_if(is_editing)).in_set(Step::Rules).after(Navigation),
    );
    app.add_systems(
        Update,
        close
            .in_set(Step::Prepare)
            .run_if(state_changed::<Screen>.or_eager(resource_exists_and_changed::<Playing>)),
    );
}

/// Exists from opening the editor to leaving it, and through any play-test between.
#[derive(Resource)]
pub struct Editor {
    pub draft: Draft,
}

/// How the author is working, as against what they have made.
#[derive(Resource)]
struct Brush {
    tool: Tile,
    cursor: Pos,
    shows_solution: bool,
    shows_what_if: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tile::Solid, cursor: default(), shows_solution: true, shows_what_if: false }
    }
}

fn is_editing(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    **screen == Screen::Editor && editor.is_some()
}

/// The system that opens the editor on a draft.
pub fn open(In(draft): In<Draft>, mut navigator: Navigator, mut commands: Commands) {
    commands.insert_resource(Editor { draft });
    navigator.go(Screen::Editor);
}

fn enter(
    mut actions: MessageReader<Action>,
    (screen, playing, run): (Res<State<Screen>>, Option<Res<Playing>>, Option<Res<Run>>),
    (mut notices, mut commands): (MessageWriter<Notice>, Commands),
) {
    for _ in actions.read().filter(|action| **action == Action::OpenEditor) {
        let playing =
            playing.as_ref().filter(|_| matches!(**screen, Screen::Curling | Screen::Maze));
        let copy = |level| Draft::try_new(level).map_err(Notice::problem);
        let draft = match (playing.and_then(|it| it.path()), playing.map(|it| &it.subject), &run) {
            (Some(path), ..) => Draft::open(path).map_err(|refusal| Notice::refusal(&refusal)),
            (_, Some(Subject::Level(level)), _) => copy(level.level().clone()),
            (_, Some(Subject::Maze(recipe)), Some(run)) => {
                copy(Level::new(Kind::Maze, recipe.title(), run.maze.layout()))
            }
            _ => Ok(Draft::blank(Kind::Curling)),
        };
        match draft {
            Ok(draft) => commands.run_system_cached_with(open, draft),
            Err(notice) => drop(notices.write(notice)),
        }
    }
}

fn play_test(
    mut actions: MessageReader<Action>,
    editor: Res<Editor>,
    mut opener: Opener,
    mut notices: MessageWriter<Notice>,
) {
    for _ in actions.read().filter(|action| **action == Action::Edit(Editing::PlayTest)) {
        match editor.draft.with_true_par().prove() {
            Ok(level) => opener.play(Arc::new(level), Origin::PlayTest),
            Err(flaw) => drop(notices.write(Notice::problem(flaw))),
        }
    }
}

fn close(
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    playing: Option<Res<Playing>>,
    mut commands: Commands,
) {
    let is_play_test = screen.has_board()
        && playing.is_some_and(|playing| matches!(playing.origin, Origin::PlayTest));
    if **screen != Screen::Editor && !is_play_test && matches!(*next, NextState::Unchanged) {
        commands.remove_resource::<Editor>();
    }
}
