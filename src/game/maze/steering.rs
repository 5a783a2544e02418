//! Turns keys, taps and drawn lines into steps.

use super::Playing;
use crate::{
    attempt::{Act, Attempt, Run},
    game::{
        base::{Clock, Preferences, Redraw, Screen, Step, middle},
        input::{Asked, Hand, Held, Panes, SLOP, Verb, WhenHeld, answer, usable},
        play::Do,
        stage::{Pointing, Stage, View},
    },
    grid::{Dir, Pos},
    maze::Footing,
};
use bevy::prelude::*;
use std::{collections::VecDeque, time::Duration};

/// How long a key must be held before it runs, which is what lets a tap step just once.
const RUN_AFTER: Duration = Duration::from_millis(190);
/// How near to the walker a press must be to draw from it: in tiles, and at least in logical pixels.
const GRIP: (f32, f32) = (1.5, 44.0);
/// The most strides that a slow frame makes up for.
const MOST_OWED: u32 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Reins>().add_observer(lead.run_if(in_state(Screen::Maze)));
    app.add_systems(OnEnter(Screen::Maze), |mut reins: ResMut<Reins>| *reins = default());
    // Its steps must have been taken by the time that the pointer plans more.
    let run = keep_running.after(Step::Input).before(Step::Rules);
    app.add_systems(PreUpdate, run.run_if(in_state(Screen::Maze)));
}

#[derive(Resource, Default)]
pub struct Reins {
    /// When the next stride is due. `None` while standing.
    due: Option<Duration>,
    /// The steps that the pointer has asked for, each with the tile that it leaves.
    plan: VecDeque<(Pos, Dir)>,
    /// The board point that the press under way has drawn to.
    nib: Option<Vec2>,
    /// Whether that press began at the walker. Any other is a tap or a swipe.
    may_draw: bool,
    /// Whether that press has led the walker anywhere, and so is no tap or swipe.
    has_drawn: bool,
}

impl Reins {
    pub fn is_pressed(&self) -> bool {
        self.nib.is_some()
    }

    /// Where the walker is bound.
    fn end(&self, run: &Run) -> Pos {
        self.plan.back().map_or(run.walk().pos(), |&(pos, dir)| pos.step(dir))
    }

    fn add(&mut self, run: &Run, steps: Vec<Dir>) {
        for dir in steps {
            // A wobble of the finger is not worth walking.
            if self.plan.pop_back_if(|last| last.1 == dir.opposite()).is_none() {
                self.plan.push_back((self.end(run), dir));
            }
        }
    }

    fn draw(&mut self, run: &Run, from: Vec2, to: Vec2) {
        // A quick finger leaves gaps between the points that it reports.
        let parts = (2.0 * from.distance(to)).ceil();
        for point in (1..=parts as u16).map(|part| from.lerp(to, f32::from(part) / parts)) {
            let steps = run.maze().way_under_finger(self.end(run), tile_at(run, point));
            self.has_drawn |= !steps.is_empty();
            self.add(run, steps);
        }
        self.nib = Some(to);
    }
}

pub fn steps() -> impl Bundle {
    (answer(Verb::MOVES, step), WhenHeld::Streams, usable(|run: &Playing| run.ending().is_none()))
}

fn step(
    asked: On<Asked>,
    held: Res<Held>,
    clock: Res<Clock>,
    mut reins: ResMut<Reins>,
    mut commands: Commands,
) {
    let Verb::Move(dir) = asked.verb else { return };
    commands.trigger(Do(Act::Move(dir), clock.last_input));
    let wait = if held.len() > 1 && reins.due.is_some() { Run::STRIDE } else { RUN_AFTER };
    *reins = Reins { due: Some(clock.now() + wait), ..default() };
}

fn lead(
    pointing: On<Pointing>,
    run: Res<Playing>,
    view: Res<View>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    mut reins: ResMut<Reins>,
) {
    let way = match (*pointing, reins.nib) {
        (Pointing::Press(at, Hand::Mouse | Hand::Finger), _) => {
            let is_near = |pos| middle(pos).distance(at) <= GRIP.0.max(GRIP.1 / view.tile);
            reins.may_draw = is_near(run.walk().pos()) || is_near(reins.end(&run));
            return (reins.nib, reins.has_drawn) = (Some(at), false);
        }
        (Pointing::Drag(at), Some(nib)) if reins.may_draw => {
            let is_meant = reins.has_drawn || nib.distance(at) * view.tile >= SLOP;
            // Beyond the border wall a finger is swiping, however near the walker it passes.
            let maze = Stage::rink(run.maze().size()).ice;
            if is_meant && view.visible().intersect(maze).inflate(1.0).contains(at) {
                reins.draw(&run, nib, at);
            }
            None
        }
        (Pointing::Cancel, _) => return *reins = default(),
        (Pointing::Tap(at), _) => Some(way_to(&run, at, preferences.fog)),
        (Pointing::Swipe(dir), _) => Some(run.maze().corridor(run.walk().pos(), dir)),
        (Pointing::Release, _) => return (reins.nib, reins.has_drawn) = (None, false),
        _ => return,
    };
    if let Some(way) = way {
        reins.nib = None;
        if !std::mem::take(&mut reins.has_drawn) {
            reins.plan.clear();
            reins.add(&run, way);
        }
    }
    if !reins.plan.is_empty() {
        reins.due.get_or_insert(clock.now());
    }
}

/// The tile of the maze that is nearest to a board point.
fn tile_at(run: &Run, point: Vec2) -> Pos {
    let last = run.maze().size().last();
    Pos::new((point.y as u16).min(last.row), (point.x as u16).min(last.col))
}

fn way_to(run: &Run, point: Vec2, fog: bool) -> Vec<Dir> {
    let (maze, tapped) = (run.maze(), tile_at(run, point));
    // A tap on a wall was meant for the floor beside it.
    let near = [tapped].into_iter().chain(maze.ways_from(tapped).map(|dir| tapped.step(dir)));
    let seen = near.filter(|&pos| maze.is_floor(pos) && run.footing(pos, fog) != Footing::Unseen);
    match seen.min_by_key(|&pos| (middle(pos).distance(point) * 100.0) as u32) {
        Some(pos) if pos != run.walk().pos() || pos == tapped => run.walk().way_to(maze, pos),
        _ => run.walk().way_toward(maze, tapped),
    }
}

fn keep_running(
    run: Res<Playing>,
    held: Res<Held>,
    clock: Res<Clock>,
    panes: Res<Panes>,
    mut reins: ResMut<Reins>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    // A restart leaves a plan behind.
    let is_astray = reins.plan.front().is_some_and(|&(from, _)| from != run.walk().pos());
    if is_astray || run.ending().is_some() || !panes.is_on_board() {
        *reins = default();
    }
    let (Some(mut due), now) = (reins.due, clock.now()) else { return };
    // Counted from when each was due, so that the pace does not depend on the frame rate.
    if !reins.plan.is_empty() {
        due = due.max(now.saturating_sub(Run::STRIDE * MOST_OWED));
        while let Some((_, dir)) = reins.plan.pop_front_if(|_| due <= now) {
            commands.trigger(Do(Act::Move(dir), due));
            due += Run::STRIDE;
        }
    } else if now < due {
    } else if let Some(dir) = run.walk().steer(run.maze(), &held) {
        commands.trigger(Do(Act::Move(dir), now));
        due = due.max(now.saturating_sub(Run::STRIDE)) + Run::STRIDE;
    } else if held.is_empty() {
        return reins.due = None;
    }
    reins.due = Some(due);
    redraw.soon();
}
