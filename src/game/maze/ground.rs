//! The maze on the stage during a run: its routes, footprints and fog, and the sounds of walking it.

use super::{Happened, Playing};
use crate::{
    attempt::{Attempt, Run, RunChange},
    game::{
        base::{GameOver, Preferences, Screen, Sound, Step, middle},
        stage::{Burst, Chart, Overlaid, Painter, Painting, Route, Stage, goal, walker},
    },
    maze::Outcome,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let is_running = || in_state(Screen::Maze);
    app.add_systems(OnEnter(Screen::Maze), lay_out_maze)
        .add_observer(mark_the_end.run_if(is_running()));
    app.add_systems(Update, follow_run.in_set(Step::Animate).run_if(is_running()));
    app.add_systems(PostUpdate, paint.in_set(Painting).run_if(is_running()));
}

fn lay_out_maze(run: Res<Playing>, mut stage: ResMut<Stage>, mut commands: Commands) {
    let (maze, pos) = (run.maze(), run.walk().pos());
    *stage = Stage::maze(maze.size(), middle(pos));
    let mut chart = chart_of(&run);
    draw_routes(&run, &mut chart);
    commands.spawn((chart, Overlaid));
    commands.spawn(goal(maze.exit()));
    commands.spawn(walker(pos));
}

pub fn chart_of(run: &Run) -> Chart {
    Chart::new(run.maze().layout()).within(run.outline().cloned())
}

/// The hint, or at the end both the shortest route and the player's.
fn draw_routes(run: &Run, chart: &mut Chart) {
    let (from, way) = run.shown_way();
    chart.draw(Route::Guide, from, way, true);
    if run.is_finished() {
        chart.draw(Route::Walked, run.maze().entrance(), run.walk().steps().iter().copied(), true);
    }
}

fn follow_run(
    mut changes: MessageReader<Happened>,
    run: Res<Playing>,
    mut chart: Single<&mut Chart>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut is_outdated = false;
    for change in changes.read() {
        match change.0 {
            RunChange::Stepped { from, dir, strayed } => {
                sounds.write(Sound::Step);
                chart.draw(Route::Guide, from, [dir], false);
                is_outdated |= strayed || run.is_finished();
            }
            RunChange::Redrawn => is_outdated = true,
            RunChange::Bumped => {}
        }
    }
    if is_outdated {
        chart.wipe();
        draw_routes(&run, &mut chart);
    }
}

fn mark_the_end(
    _: On<GameOver>,
    run: Res<Playing>,
    mut sounds: MessageWriter<Sound>,
    mut bursts: MessageWriter<Burst>,
) {
    let has_escaped = matches!(run.ending(), Some(Outcome::Escaped(_)));
    sounds.write(if has_escaped { Sound::Win } else { Sound::Loss });
    bursts.write_batch(has_escaped.then_some(Burst::Celebration(middle(run.walk().pos()))));
}

fn paint(
    mut painter: Painter,
    chart: Single<&Chart>,
    run: Res<Playing>,
    preferences: Res<Preferences>,
) {
    let (has_changed, fog) = (run.is_changed() || preferences.is_changed(), preferences.fog);
    painter
        .paint(has_changed, chart.bounds(), &|tile| chart.texel(tile, |pos| run.footing(pos, fog)));
}
