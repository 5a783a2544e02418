//! A search that is being watched: the very one that `curling solve` runs, a step at a time.

use crate::{
    game::stage::{Chart, Route},
    grid::Pos,
    maze::{Mark, Maze, Method, Search},
};
use bevy::prelude::*;

/// Steps a second.
const SPEEDS: [usize; 9] = [3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];

#[derive(Resource)]
pub struct Watch {
    pub search: Search,
    /// Every tile that it has pushed, in order.
    pub reached: Vec<Pos>,
    /// Where the walker stands: on top of the stack, or at the entrance for the other search.
    pub walker: Pos,
    pub is_paused: bool,
    entrance: Pos,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Steps that are due, and the fraction of one.
    owed: f32,
    /// What each search has done, in the order of [`Method::ALL`].
    tallies: [Option<Tally>; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub pushes: usize,
    pub pops: usize,
    pub route: Option<usize>,
}

impl Watch {
    pub fn begin(maze: &Maze, method: Method, earlier: Option<&Self>, chart: &mut Chart) -> Self {
        let entrance = maze.entrance();
        chart.wipe();
        chart.mark(entrance, Mark::Pushed);
        // A search that was cut short has no total to compare with.
        let tallies = earlier.map_or_default(|watch| watch.tallies);
        let mut tallies = tallies.map(|tally| tally.filter(|it| it.route.is_some()));
        tallies[method as usize] = Some(Tally { pushes: 1, ..default() });
        // Fast enough that a search of any size is over within a minute.
        let brisk = SPEEDS.iter().position(|&speed| speed * 100 >= maze.size().area());
        Self {
            search: Search::new(maze, method),
            reached: vec![entrance],
            walker: entrance,
            is_paused: false,
            entrance,
            speed: earlier.map(|watch| watch.speed).or(brisk).unwrap_or(0),
            owed: 0.0,
            tallies,
        }
    }

    pub fn tally(&self, method: Method) -> Option<Tally> {
        self.tallies[method as usize]
    }

    pub fn steps_a_second(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    pub fn run_for(&mut self, seconds: f32, chart: &mut Chart) {
        let due = self.owed + seconds * self.steps_a_second() as f32;
        self.owed = due.fract();
        self.take_steps(due as usize, chart);
    }

    pub fn take_steps(&mut self, steps: usize, chart: &mut Chart) {
        let method = self.search.method();
        let tally = self.tallies[method as usize].get_or_insert_default();
        self.search.advance(steps, |pos, mark| {
            chart.mark(pos, mark);
            self.walker = if method == Method::Stack { pos } else { self.entrance };
            self.reached.extend((mark != Mark::Popped).then_some(pos));
            *if mark != Mark::Popped { &mut tally.pushes } else { &mut tally.pops } += 1;
        });

        if let Some(route) = self.search.route() {
            tally.route = Some(route.len());
            chart.draw(Route::Walked, self.entrance, route, true);
        }
    }
}
