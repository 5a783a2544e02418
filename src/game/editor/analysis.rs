//! What the solver makes of the draft, worked out away from the frame after every change.

use super::{Brush, Editor, is_editing};
use crate::{
    game::{Step, jobs::Job, redraw::Waker},
    grid::{Dir, Layout},
    level::{Flaw, Kind, Level, Puzzle},
    maze::Method,
    rink::{self, Critique},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, analyse.in_set(Step::Animate).run_if(is_editing));
}

/// All about one drawing. Each part is `None` until it is ready.
#[derive(Resource, Default)]
pub struct Analysis {
    subject: Option<(Kind, Layout)>,
    pub verdict: Option<Result<Vec<Dir>, Flaw>>,
    pub critique: Option<Critique>,
    /// For each square in reading order, par if that square were changed.
    pub what_if: Option<Vec<Option<usize>>>,
}

/// Replacing a job drops its result, so nothing is ever shown for a board that has since changed.
#[derive(Default)]
struct Jobs {
    verdict: Option<Job<(Result<Vec<Dir>, Flaw>, Option<Critique>)>>,
    what_if: Option<Job<Vec<Option<usize>>>>,
}

fn analyse(
    (editor, brush, waker): (Res<Editor>, Res<Brush>, Res<Waker>),
    mut analysis: ResMut<Analysis>,
    mut jobs: Local<Jobs>,
) {
    let level = editor.draft.level();
    if analysis
        .subject
        .as_ref()
        .is_none_or(|(kind, layout)| (*kind, layout) != (level.kind, &level.layout))
    {
        *analysis = Analysis { subject: Some((level.kind, level.layout.clone())), ..default() };
        let level = level.clone();
        let verdict = Job::start(&waker, move |_| judge(&level));
        // Nearly always it is there at once, and a frame without it would be a flicker.
        verdict.wait_briefly();
        *jobs = Jobs { verdict: Some(verdict), what_if: None };
    }
    if brush.shows_what_if
        && jobs.what_if.is_none()
        && let Ok(Puzzle::Curling(board)) = level.puzzle()
    {
        jobs.what_if = Some(Job::start(&waker, move |demand| {
            let squares = board.size().squares().take_while(|_| demand.is_wanted());
            squares.map(|pos| rink::par_if_toggled(&board, pos)).collect()
        }));
    }
    if let Some((verdict, critique)) = jobs.verdict.as_ref().and_then(Job::take) {
        (analysis.verdict, analysis.critique) = (Some(verdict), critique);
    }
    if let Some(what_if) = jobs.what_if.as_ref().and_then(Job::take) {
        analysis.what_if = Some(what_if);
    }
}

fn judge(level: &Level) -> (Result<Vec<Dir>, Flaw>, Option<Critique>) {
    match level.puzzle() {
        Ok(ref puzzle @ Puzzle::Curling(ref board)) => {
            (puzzle.solve(Method::Shortest), Critique::of(board))
        }
        puzzle => (puzzle.and_then(|puzzle| puzzle.solve(Method::Shortest)), None),
    }
}
