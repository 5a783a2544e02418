//! The lesson: the very searches that `curling solve` runs, watched a step at a time.

mod board;
mod easel;
mod ends;
mod hud;
mod ledger;
mod map;

use super::Playing;
use crate::{
    game::{
        base::{Motion, Screen, Step, children},
        input::{Asked, Verb, WhenHeld, answer, usable},
        ui,
    },
    maze::{End, Lesson},
};
use bevy::prelude::*;

/// Steps a second.
const SPEEDS: [usize; 10] = [1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];
/// Places for searches. The second is empty unless two run side by side.
const SIDES: [usize; 2] = [0, 1];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Search), begin);
    app.add_systems(OnExit(Screen::Search), |mut commands: Commands| {
        commands.remove_resource::<Watch>()
    });
    app.add_systems(PreUpdate, advance.in_set(Step::Rules).run_if(in_state(Screen::Search)));
    app.add_plugins((board::plugin, easel::plugin, ends::plugin, hud::plugin, map::plugin));
}

/// Exists while the lesson is showing.
#[derive(Resource, Deref, DerefMut)]
struct Watch {
    #[deref]
    lesson: Lesson,
    is_paused: bool,
    /// The end that has been picked up, to be put on another tile.
    held: Option<End>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The fraction of a step that is due.
    owed: f32,
}

impl Watch {
    fn steps_a_second(&self) -> usize {
        SPEEDS[self.speed]
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_over()
    }
}

fn begin(run: Res<Playing>, mut commands: Commands) {
    // Fast enough that a search of any size is over in about a minute.
    let brisk = SPEEDS.iter().position(|&speed| speed * 100 >= run.maze().size().area());
    let (lesson, speed) = (Lesson::new(run.maze().clone()), brisk.unwrap_or(0));
    commands.insert_resource(Watch { lesson, is_paused: false, held: None, speed, owed: 0.0 });
}

fn verbs() -> impl Bundle {
    let when = |verb, is_so: fn(&Watch) -> bool| (answer([verb], control), usable(is_so));
    (
        ui::hidden(),
        children![
            answer(
                [Verb::PlayOrPause, Verb::Confirm, Verb::OtherSearch, Verb::SideBySide],
                control
            ),
            (when(Verb::Step, |watch| !watch.is_over()), WhenHeld::Repeats),
            (when(Verb::StepBack, |watch| watch.steps() > 0), WhenHeld::Repeats),
            when(Verb::Slower, |watch| watch.speed > 0),
            when(Verb::Faster, |watch| watch.speed < SPEEDS.len() - 1),
            answer([Verb::Print], crate::game::play::print_game),
            ends::keys(),
        ],
    )
}

fn control(asked: On<Asked>, mut watch: ResMut<Watch>) {
    match asked.verb {
        Verb::Slower => watch.speed = watch.speed.saturating_sub(1),
        Verb::Faster => watch.speed = (watch.speed + 1).min(SPEEDS.len() - 1),
        Verb::Step | Verb::StepBack => {
            watch.is_paused = true;
            watch.advance(if asked.verb == Verb::Step { 1 } else { -1 });
        }
        Verb::OtherSearch => watch.change_search(0),
        Verb::SideBySide => watch.toggle_second(),
        _ if watch.is_over() => {
            watch.is_paused = false;
            watch.begin_again();
        }
        _ => watch.is_paused ^= true,
    }
}

fn advance(mut watch: ResMut<Watch>, mut motion: Motion) {
    if watch.is_running() {
        let due = watch.owed + motion.advance_unpaced() * watch.steps_a_second() as f32;
        watch.bypass_change_detection().owed = due.fract();
        if due >= 1.0 {
            watch.advance(due as isize);
        }
    }
}
