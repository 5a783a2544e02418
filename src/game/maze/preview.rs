//! The example beside the set-up form.

use super::choices::Setup;
use crate::{
    game::{
        base::{OnScreen, Screen, Step, middle},
        platform::Job,
        stage::{Chart, Stage, goal, walker},
    },
    maze::{Maze, Outline},
};
use bevy::prelude::*;

/// Of a maze with a longer side, only a corner is shown.
const MOST_SHOWN_WHOLE: u16 = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MazeSetup), ask_for_example);
    let ask = ask_for_example.run_if(resource_changed::<Setup>).run_if(in_state(Screen::MazeSetup));
    app.add_systems(Update, ask.in_set(Step::Animate)).add_observer(show_example);
}

#[derive(Component)]
#[require(OnScreen)]
struct Example;

#[derive(Event)]
struct Made(Maze, Option<Outline>);

fn ask_for_example(
    setup: Res<Setup>,
    older: Query<Entity, (With<Example>, With<Job>)>,
    mut commands: Commands,
) {
    older.iter().for_each(|job| commands.entity(job).despawn());
    // Another seed than the one to be played, or the example would give the way away.
    let recipe = setup.recipe.with_seed(!setup.seed.unwrap_or(0));
    commands.spawn((Example, Job::new(move |_| Some(Made(recipe.generate(), recipe.outline())))));
}

fn show_example(
    made: On<Made>,
    older: Query<Entity, (With<Example>, Without<Job>)>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    older.iter().for_each(|part| commands.entity(part).despawn());
    let maze = &made.0;
    *stage = Stage::maze(maze.size(), middle(maze.entrance()));
    stage.prefers_detail = maze.size().longest_side() > MOST_SHOWN_WHOLE;
    commands.spawn((Example, Chart::new(maze.layout()).within(made.1.clone())));
    commands.spawn((Example, walker(maze.entrance())));
    commands.spawn((Example, goal(maze.exit())));
}
