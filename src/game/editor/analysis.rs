//! What the solver makes of the draft, worked out away from the frame after every change.

use super::{Brush, Editor};
use crate::{
    game::{
        base::{Screen, Step},
        platform::Job,
    },
    grid::{Dir, Layout, Pos},
    level::{Flaw, Kind, Level, Puzzle},
    maze::Method,
    rink::{self, Critique},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(take_finding);
    let is_editing = resource_exists::<Editor>.and_then(in_state(Screen::Editor));
    app.add_systems(PreUpdate, analyse.after(Step::Rules).before(Step::Jobs).run_if(is_editing));
}

/// All about one drawing. Each part is `None` until it is ready.
#[derive(Resource, Default)]
pub struct Analysis {
    subject: Option<(Kind, Layout)>,
    pub verdict: Option<Result<Vec<Dir>, Flaw>>,
    pub critique: Option<Critique>,
    /// For each square in reading order, par if that square were changed.
    pub what_if: Option<Vec<Option<usize>>>,
    has_asked_what_if: bool,
    /// On a board that cannot be won, where the stone can rest, and after how few throws.
    pub reach: Vec<(Pos, usize)>,
    /// The last verdict's, so that the panel does not flicker while the next is awaited.
    pub was_unwinnable: bool,
}

/// A job on the drawing as it stands. A change calls it off, so no finding is ever stale.
#[derive(Component)]
pub struct Inquiry;

#[derive(Event)]
enum Finding {
    Verdict(Result<Vec<Dir>, Flaw>, Option<Critique>, Vec<(Pos, usize)>),
    WhatIf(Vec<Option<usize>>),
}

pub fn analyse(
    editor: Res<Editor>,
    brush: Res<Brush>,
    inquiries: Query<Entity, With<Inquiry>>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
) {
    let level = editor.level();
    if analysis
        .subject
        .as_ref()
        .is_none_or(|(kind, layout)| (*kind, layout) != (level.kind, &level.layout))
    {
        inquiries.iter().for_each(|inquiry| commands.entity(inquiry).despawn());
        let subject = Some((level.kind, level.layout.clone()));
        *analysis = Analysis { subject, was_unwinnable: analysis.was_unwinnable, ..default() };
        let level = level.clone();
        commands.spawn((Inquiry, Job::new(move |_| Some(judge(&level)))));
    }
    if brush.shows_what_if
        && !analysis.has_asked_what_if
        && let Ok(Puzzle::Curling(board)) = level.puzzle()
    {
        analysis.has_asked_what_if = true;
        let job = Job::new(move |demand| {
            let squares = board.size().squares().take_while(|_| demand.is_wanted());
            Some(Finding::WhatIf(squares.map(|pos| rink::par_if_toggled(&board, pos)).collect()))
        });
        commands.spawn((Inquiry, job));
    }
}

fn judge(level: &Level) -> Finding {
    let puzzle = level.puzzle();
    let board = if let Ok(Puzzle::Curling(board)) = &puzzle { Some(&**board) } else { None };
    let critique = board.and_then(Critique::of);
    let reach = board.filter(|_| critique.is_none()).map_or_default(rink::reach);
    Finding::Verdict(puzzle.and_then(|puzzle| puzzle.solve(Method::Shortest)), critique, reach)
}

fn take_finding(mut finding: On<Finding>, mut analysis: ResMut<Analysis>) {
    match &mut *finding {
        Finding::Verdict(verdict, critique, reach) => {
            analysis.was_unwinnable = matches!(verdict, Err(Flaw::Unwinnable(_)));
            analysis.reach = std::mem::take(reach);
            (analysis.verdict, analysis.critique) = (Some(verdict.clone()), critique.take());
        }
        Finding::WhatIf(pars) => analysis.what_if = Some(std::mem::take(pars)),
    }
}
