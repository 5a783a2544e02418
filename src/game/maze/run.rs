//! A run through a maze: loading it, stepping, hints, the clock and the end.

use super::{Chart, Route, Watch, is_running, steering::Stride};
use crate::{
    game::{
        Step,
        action::Action,
        audio::Sound,
        input::{Busy, Clock, Queue},
        jobs::Job,
        playing::{GameOver, Playing, Subject},
        redraw::Waker,
        saves::Records,
        screen::{Menu, Screen, showing},
        stage::{Burst, Stage, middle},
    },
    grid::{Dir, Layout, Pos},
    level::Puzzle,
    maze::{Compass, Footing, Maze, Outcome, Recipe, Stopwatch, Walk},
};
use bevy::prelude::*;
use std::{collections::VecDeque, sync::Arc};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (load.run_if(showing::<_, Playing>(Screen::Maze)), begin).chain().in_set(Step::Prepare),
    );
    app.add_systems(
        Update,
        (take_steps, give_hint, finish, go_on, run_clock)
            .chain()
            .in_set(Step::Rules)
            .in_set(Walking)
            .run_if(is_running),
    );
}

/// Where strides become steps.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walking;

#[derive(Resource)]
pub struct Run {
    pub maze: Maze,
    pub walk: Walk,
    pub stopwatch: Stopwatch,
    pub outcome: Option<Outcome>,
    pub hinted: bool,
    pub is_new_best: bool,
    pub fewest_steps: usize,
    /// What best times are kept under. A drawn maze has none, nor has one with chosen ends.
    pub ranked_as: Option<Recipe>,
    /// The hinted steps that are still ahead.
    pub guide: VecDeque<Dir>,
    /// Whether it was all the way that was asked for last.
    pub guide_is_whole: bool,
    pub compass: Compass,
    has_started: bool,
}

impl Run {
    fn new(maze: Maze, recipe: Option<Recipe>) -> Self {
        let compass = Compass::new(&maze);
        Self {
            walk: Walk::new(&maze),
            stopwatch: default(),
            outcome: None,
            hinted: false,
            is_new_best: false,
            fewest_steps: compass.way_out(maze.entrance()).count(),
            ranked_as: recipe.filter(|recipe| recipe.is_corner_to_corner()),
            guide: default(),
            guide_is_whole: false,
            has_started: false,
            compass,
            maze,
        }
    }

    /// What to show of a tile. Fog lifts at the end.
    pub fn footing(&self, pos: Pos, fog: bool) -> Footing {
        match self.walk.footing(&self.maze, pos) {
            _ if self.outcome.is_some() => Footing::Seen,
            Footing::Unseen if !fog => Footing::Seen,
            footing => footing,
        }
    }

    /// Draws the hint, or at the end both the shortest route and the player's.
    pub fn draw_routes(&self, chart: &mut Chart) {
        let entrance = self.maze.entrance();
        if self.outcome.is_some() {
            chart.draw(Route::Guide, entrance, self.compass.way_out(entrance), true);
            chart.draw(Route::Walked, entrance, self.walk.steps().iter().copied(), true);
        } else {
            chart.draw(Route::Guide, self.walk.pos(), self.guide.iter().copied(), true);
        }
    }

    /// Giving up shows the way out, so it helps the next try as much as a hint does.
    fn gave_the_way_away(&self) -> bool {
        self.hinted || matches!(self.outcome, Some(Outcome::GaveUp(_)))
    }

    fn drop_guide(&mut self, from: Pos, chart: &mut Chart) {
        chart.draw(Route::Guide, from, std::mem::take(&mut self.guide), false);
    }
}

#[derive(Resource)]
struct Loading(Job<(Run, Layout)>);

fn load(playing: Res<Playing>, waker: Res<Waker>, mut busy: ResMut<Busy>, mut commands: Commands) {
    let (maze, recipe) = match &playing.subject {
        Subject::Maze(recipe) => (None, Some(*recipe)),
        Subject::Level(level) if let Puzzle::Maze(maze) = level.puzzle() => {
            (Some(maze.clone()), None)
        }
        Subject::Level(_) => return,
    };
    busy.0 = true;
    commands.insert_resource(Loading(Job::start(&waker, move |_| {
        let maze = maze.or(recipe.map(Recipe::generate)).expect("it is drawn or generated");
        let layout = maze.layout();
        (Run::new(maze, recipe), layout)
    })));
}

fn begin(
    loading: If<Res<Loading>>,
    (screen, last): (Res<State<Screen>>, Option<Res<Run>>),
    mut busy: ResMut<Busy>,
    mut commands: Commands,
) {
    let Some((mut run, layout)) = loading.0.0.take() else { return };
    busy.0 = false;
    if **screen == Screen::Maze {
        run.hinted = last.is_some_and(|last| last.gave_the_way_away() && last.maze == run.maze);
        commands.insert_resource(Stage::maze(layout.size(), middle(run.walk.pos())));
        commands.insert_resource(Chart::new(Arc::new(layout)));
        commands.remove_resource::<Watch>();
        commands.remove_resource::<Run>();
        commands.insert_resource(run);
    }
}

fn take_steps(
    mut strides: MessageReader<Stride>,
    (mut run, mut chart): (ResMut<Run>, ResMut<Chart>),
    mut sounds: MessageWriter<Sound>,
) {
    for &Stride { dir, at } in strides.read() {
        let (from, run) = (run.walk.pos(), &mut *run);
        if from == run.maze.exit() || run.outcome.is_some() {
            continue;
        }
        run.has_started = true;
        run.stopwatch.start(at);
        if !run.walk.step(&run.maze, dir) {
            continue;
        }
        sounds.write(Sound::Step);
        if run.guide.front() == Some(&dir) {
            chart.draw(Route::Guide, from, run.guide.pop_front(), false);
        } else {
            run.drop_guide(from, &mut chart);
        }
        if run.walk.pos() == run.maze.exit() {
            run.stopwatch.stop(at);
        }
    }
}

fn give_hint(mut actions: MessageReader<Action>, mut run: ResMut<Run>, mut chart: ResMut<Chart>) {
    for _ in actions.read().filter(|action| **action == Action::Hint) {
        if run.outcome.is_none() {
            run.hinted = true;
            run.guide_is_whole = !run.guide.is_empty();
            run.guide = match run.guide_is_whole {
                true => run.compass.way_out(run.walk.pos()).collect(),
                false => run.compass.way_past_junction(&run.maze, run.walk.pos()).into(),
            };
            run.draw_routes(&mut chart);
        }
    }
}

fn finish(
    mut actions: MessageReader<Action>,
    (mut run, mut chart, mut records, clock): (
        ResMut<Run>,
        ResMut<Chart>,
        ResMut<Records>,
        Res<Clock>,
    ),
    (mut results, mut sounds, mut bursts): (
        MessageWriter<GameOver>,
        MessageWriter<Sound>,
        MessageWriter<Burst>,
    ),
    mut commands: Commands,
) {
    let gave_up = actions.read().filter(|action| **action == Action::GiveUp).count() > 0;
    let (pos, escaped) = (run.walk.pos(), run.walk.pos() == run.maze.exit());
    if run.outcome.is_some() || !(escaped || gave_up) {
        return;
    }
    run.stopwatch.stop(clock.last_input);
    let time = run.stopwatch.read(clock.last_input);
    let outcome = if escaped { Outcome::Escaped(time) } else { Outcome::GaveUp(time) };
    if let Some(recipe) = run.ranked_as.filter(|_| escaped && !run.hinted) {
        run.is_new_best = records.add_escape(recipe, time);
    }
    run.outcome = Some(outcome);
    run.guide.clear();
    commands.remove_resource::<Watch>();
    *chart = Chart::new(chart.layout.clone());
    run.draw_routes(&mut chart);
    results.write(GameOver(outcome.to_string()));
    sounds.write(if escaped { Sound::Win } else { Sound::Loss });
    bursts.write_batch(escaped.then_some(Burst::Celebration(middle(pos))));
}

fn go_on(
    mut actions: MessageReader<Action>,
    (run, watch, menu): (Res<Run>, Option<Res<Watch>>, Res<State<Menu>>),
    (mut playing, mut queue): (ResMut<Playing>, ResMut<Queue>),
) {
    for action in actions.read() {
        match action {
            Action::Restart => playing.set_changed(),
            Action::Confirm if run.outcome.is_some() && watch.is_none() && **menu == Menu::None => {
                queue.follow_with(Action::Next);
            }
            _ => {}
        }
    }
}

/// The clock runs from the first step to the end, except while the maze is not being played.
fn run_clock(
    (mut run, clock): (ResMut<Run>, Res<Clock>),
    (menu, watch): (Res<State<Menu>>, Option<Res<Watch>>),
) {
    let should_run =
        run.has_started && run.outcome.is_none() && **menu == Menu::None && watch.is_none();
    match (should_run, run.stopwatch.is_running()) {
        (true, false) => run.stopwatch.start(clock.last_input),
        (false, true) => run.stopwatch.stop(clock.last_input),
        _ => {}
    }
}
