//! Watching a search: the very one that `curling solve` runs, a step at a time.

use super::{Chart, Route, Run, is_running};
use crate::{
    game::{
        Step,
        action::{Action, Watching},
        redraw::Motion,
        screen::{Menu, Navigation, Navigator},
        ui::{Region, Regions, bold, button, palette, text},
    },
    grid::Pos,
    maze::{Mark, Method, Search},
    words::counted,
};
use bevy::prelude::*;

/// Steps a second.
const SPEEDS: [u32; 9] = [3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];

pub fn plugin(app: &mut App) {
    let advance = advance.run_if(in_state(Menu::None));
    app.add_systems(
        Update,
        (control.after(Navigation), advance).chain().in_set(Step::Rules).run_if(is_running),
    );
    app.add_systems(
        Update,
        (draw_controls, draw_counts)
            .in_set(Step::Show)
            .run_if(resource_exists_and_changed::<Watch>),
    );
}

#[derive(Resource)]
pub struct Watch {
    pub search: Search,
    /// Every tile that it has pushed, in order.
    pub reached: Vec<Pos>,
    /// Where the walker stands: on top of the stack, or at the entrance for the other search.
    pub walker: Pos,
    /// An index into [`SPEEDS`].
    speed: usize,
    paused: bool,
    /// Steps that are due, and the fraction of one.
    owed: f32,
    /// What each search has done, in the order of [`Method`].
    tallies: [Option<Tally>; 2],
}

#[derive(Clone, Copy, Default)]
struct Tally {
    pushes: usize,
    pops: usize,
    route: Option<usize>,
}

impl Watch {
    fn begin(run: &Run, method: Method, earlier: Option<&Self>, chart: &mut Chart) -> Self {
        *chart = Chart::new(chart.layout.clone());
        chart.mark(run.maze.entrance(), Mark::Pushed);
        let mut tallies = earlier.map(|watch| watch.tallies).unwrap_or_default();
        tallies[method as usize] = Some(Tally { pushes: 1, ..default() });
        // Fast enough that a search of any size is over within a minute.
        let brisk = SPEEDS.iter().position(|&speed| speed as usize * 100 >= run.maze.size().area());
        let speed = earlier.map(|watch| watch.speed).or(brisk).unwrap_or(0);
        let (search, walker) = (Search::new(&run.maze, method), run.maze.entrance());
        Self { search, reached: vec![walker], walker, speed, paused: false, owed: 0.0, tallies }
    }

    fn take_steps(&mut self, steps: usize, entrance: Pos, chart: &mut Chart) {
        let method = self.search.method();
        let tally = self.tallies[method as usize].get_or_insert_default();
        self.search.advance(steps, |pos, mark| {
            chart.mark(pos, mark);
            self.reached.extend((mark == Mark::Pushed).then_some(pos));
            *if mark == Mark::Pushed { &mut tally.pushes } else { &mut tally.pops } += 1;
        });
        self.walker = self.search.cursor().filter(|_| method == Method::Stack).unwrap_or(entrance);
        if let Some(route) = self.search.route() {
            tally.route = Some(route.len());
            chart.draw(Route::Walked, entrance, route, true);
        }
    }
}

fn control(
    mut actions: MessageReader<Action>,
    (mut run, mut chart, mut watch): (ResMut<Run>, ResMut<Chart>, Option<ResMut<Watch>>),
    (mut navigator, mut commands): (Navigator, Commands),
) {
    for action in actions.read() {
        match (action, &mut watch) {
            (Action::Watch(Watching::Begin), _) => {
                run.hinted |= run.outcome.is_none();
                commands.insert_resource(Watch::begin(&run, Method::Stack, None, &mut chart));
            }
            (Action::Back, Some(_)) if navigator.menu() == Menu::None => {
                navigator.show(Menu::None);
                commands.remove_resource::<Watch>();
                *chart = Chart::new(chart.layout.clone());
                run.draw_routes(&mut chart);
            }
            (Action::Watch(Watching::PauseOrPlay) | Action::Confirm, Some(watch))
                if watch.search.is_over() =>
            {
                **watch = Watch::begin(&run, watch.search.method(), Some(watch), &mut chart);
            }
            (Action::Watch(Watching::PauseOrPlay) | Action::Confirm, Some(watch)) => {
                watch.paused ^= true
            }
            (Action::Watch(Watching::Step), Some(watch)) => {
                watch.paused = true;
                watch.take_steps(1, run.maze.entrance(), &mut chart);
            }
            (Action::Watch(Watching::Speed(by)), Some(watch)) => {
                watch.speed = watch.speed.saturating_add_signed((*by).into()).min(SPEEDS.len() - 1);
            }
            (Action::Watch(Watching::OtherMethod), Some(watch)) => {
                let other = if watch.search.method() == Method::Stack {
                    Method::Shortest
                } else {
                    Method::Stack
                };
                **watch = Watch::begin(&run, other, Some(watch), &mut chart);
            }
            _ => {}
        }
    }
}

fn advance(
    mut watch: If<ResMut<Watch>>,
    run: Res<Run>,
    mut chart: ResMut<Chart>,
    mut motion: Motion,
) {
    if !watch.paused && !watch.search.is_over() {
        let due = watch.owed + motion.advance_unpaced() * SPEEDS[watch.speed] as f32;
        watch.owed = due.fract();
        watch.take_steps(due as usize, run.maze.entrance(), &mut chart);
    }
}

fn draw_controls(
    watch: Res<Watch>,
    mut regions: Regions,
    mut shown: Local<(Method, bool, bool, usize)>,
) {
    let now @ (method, paused, over, speed) =
        (watch.search.method(), watch.paused, watch.search.is_over(), watch.speed);
    if std::mem::replace(&mut *shown, now) == now && !watch.is_added() {
        return;
    }
    let (legend, other) = match method {
        Method::Stack => (
            "Yellow tiles are on the stack. Crosses are dead ends that it has popped.",
            "Shortest search",
        ),
        Method::Shortest => (
            "Yellow tiles are in the queue. Crosses are tiles that it is done with.",
            "Stack search",
        ),
    };
    regions.footer(
        &format!("{legend} {} a second.", counted(SPEEDS[speed], "step")),
        palette::MUTED,
        |row| {
            let label = if over {
                "Again"
            } else if paused {
                "Play"
            } else {
                "Pause"
            };
            button(label, Action::Watch(Watching::PauseOrPlay)).primary().add_to(row);
            button("Step", Action::Watch(Watching::Step)).add_to(row);
            button("Slower", Action::Watch(Watching::Speed(-1))).add_to(row);
            button("Faster", Action::Watch(Watching::Speed(1))).add_to(row);
            button(other, Action::Watch(Watching::OtherMethod)).add_to(row);
            button("Back", Action::Back).add_to(row);
        },
    );
}

fn draw_counts(watch: Res<Watch>, mut regions: Regions) {
    regions.fill(Region::Status, |parent| {
        for method in [Method::Stack, Method::Shortest] {
            let Some(Tally { pushes, pops, route }) = watch.tallies[method as usize] else {
                continue;
            };
            let route = route.map(|steps| format!(", route of {steps}")).unwrap_or_default();
            let line = format!("{method:?}: {pushes} pushed, {pops} popped{route}");
            let is_current = method == watch.search.method();
            let line = if is_current {
                bold(line, 18.0, palette::TEXT)
            } else {
                text(line, 18.0, palette::MUTED)
            };
            parent.spawn((line, TextLayout::no_wrap()));
        }
    });
}
