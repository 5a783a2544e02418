//! The screen where a search is watched.

use super::{
    Playing,
    minimap::{Minimap, minimap},
    watch::Watch,
};
use crate::{
    game::{
        base::{Go, Motion, Screen, Step, middle},
        input::{Asked, Verb, WhenHeld, answer},
        play::{Current, game_heading},
        stage::{Chart, Stage, goal, porthole, walker},
        theme::palette,
        ui::{self, Area, area, button, does, text},
    },
    maze::Method,
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Search), (begin, spawn_screen));
    app.add_systems(OnExit(Screen::Search), |mut commands: Commands| {
        commands.remove_resource::<Watch>()
    });
    app.add_systems(PreUpdate, advance.in_set(Step::Rules).run_if(in_state(Screen::Search)));
}

fn begin(run: Res<Playing>, mut stage: ResMut<Stage>, mut commands: Commands) {
    let maze = run.maze();
    let mut chart = Chart::new(maze.layout());
    *stage = Stage::maze(maze.size(), middle(maze.entrance()));
    commands.insert_resource(Watch::begin(maze, Method::Stack, None, &mut chart));
    commands.spawn(chart);
    commands.spawn(goal(maze.exit()));
    commands.spawn(walker(maze.entrance()));
}

fn spawn_screen(current: Res<Current>, mut commands: Commands) {
    let legend = |watch: &Watch| match watch.search.method() {
        Method::Stack => say!(legend_stack, count = watch.steps_a_second()),
        _ => say!(legend_queue, count = watch.steps_a_second()),
    };
    let play = |watch: &Watch| match watch.is_paused {
        _ if watch.search.is_over() => say!(again),
        true => say!(play),
        false => say!(pause),
    };
    let other = |watch: &Watch| match watch.search.method() {
        Method::Stack => say!(try_shortest),
        _ => say!(try_stack),
    };
    let back = |_: On<Asked>, mut commands: Commands| commands.trigger(Go(Screen::Maze));
    let controls =
        [Verb::PlayOrPause, Verb::Confirm, Verb::Slower, Verb::Faster, Verb::OtherSearch];
    commands.spawn((
        ui::board_frame(),
        children![
            game_heading(&current),
            (area(Area::Status), children![tally(Method::Stack), tally(Method::Shortest)]),
            minimap(),
            (area(Area::Board), children![porthole()]),
            ui::message(
                [3, 3, 2],
                (text(legend, 15.0, palette::MUTED), ui::wrapping(Justify::Center))
            ),
            (
                area(Area::Actions(3, 5)),
                children![
                    (ui::primary(play), does(Verb::PlayOrPause)),
                    (button(say!(step)), does(Verb::Step)),
                    (button(other), does(Verb::OtherSearch)),
                    (button(say!(slower)), does(Verb::Slower)),
                    (button(say!(faster)), does(Verb::Faster)),
                ],
            ),
            (area(Area::Corner), children![(button(say!(back)), does(Verb::Back))]),
            answer(controls, control),
            (answer([Verb::Step], control), WhenHeld::Repeats),
            answer([Verb::Back, Verb::Leave], back),
        ],
    ));
}

fn tally(method: Method) -> impl Bundle {
    let line = move |watch: &Watch| {
        let Some(tally) = watch.tally(method) else { return Phrase::blank() };
        let work =
            say!(search_tally, method = method.id(), pushes = tally.pushes, pops = tally.pops);
        tally.route.map_or(work.clone(), |count| say!(search_route, tally = work, count = count))
    };
    let colour = move |watch: &Watch| {
        if watch.search.method() == method { palette::TEXT } else { palette::MUTED }
    };
    (ui::bold(line, 14.0, palette::TEXT), ui::ink(colour), Node { min_height: px(18), ..default() })
}

fn control(
    asked: On<Asked>,
    run: Res<Playing>,
    mut watch: ResMut<Watch>,
    mut chart: Single<&mut Chart>,
    mut map: Single<&mut Minimap>,
) {
    let method = match (asked.verb, watch.search.method()) {
        (Verb::Slower, _) => return watch.change_speed(-1),
        (Verb::Faster, _) => return watch.change_speed(1),
        (Verb::Step, _) => {
            watch.is_paused = true;
            return watch.take_steps(1, &mut chart);
        }
        (Verb::OtherSearch, Method::Stack) => Method::Shortest,
        (Verb::OtherSearch, _) => Method::Stack,
        (_, same) if watch.search.is_over() => same,
        _ => return watch.is_paused ^= true,
    };
    *watch = Watch::begin(run.maze(), method, Some(&watch), &mut chart);
    map.start_again();
}

fn advance(mut watch: ResMut<Watch>, mut chart: Single<&mut Chart>, mut motion: Motion) {
    if !watch.is_paused && !watch.search.is_over() {
        watch.run_for(motion.advance_unpaced(), &mut chart);
    }
}
