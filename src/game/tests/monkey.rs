//! Random input across every screen, with the systems in a random order too.

use super::*;
use crate::{
    dice::Dice,
    game::{
        base::{Go, Notice},
        editor::Editor,
        platform::{Arrival, Inbox},
        play::Current,
        stage::Chart,
        ui::OverBoard,
    },
};
use bevy::{input::touch::TouchPhase, platform::collections::HashSet};

const KEYS: &str = "Up Down Left Right Up Down Left Right w a s d Enter Enter Space Esc Tab Shift+Tab z y r h h \
    b n q f v p m t i c e g 1 2 3 4 0 , j l = - Del Bksp PgDn Shift+Left Ctrl+s Ctrl+n Ctrl+o Ctrl+z";

/// These reach the clipboard, a dialog or the home folder of whoever runs the tests, or end the game,
/// or would give those other names and keys.
const OUT_OF_BOUNDS: &[&str] = &[
    "Language",
    "Keys",
    "Save as PDF…",
    "Share",
    "Copy share code",
    "Open a code",
    "Paste",
    "Open the folder",
    "Open its folder",
    "Browse…",
    "Export data",
    "Import data",
    "Quit",
];

impl Rig {
    fn act_at_random(&mut self, pad: Entity, dice: &mut Dice) {
        use GamepadButton::*;
        let (banned, allowed): (Vec<_>, Vec<_>) =
            self.controls().into_iter().partition(|(name, _)| OUT_OF_BOUNDS.contains(&&**name));
        for (_, control) in banned {
            self.app.world_mut().entity_mut(control).despawn();
        }
        let mut point = || Vec2::new(dice.below(1280) as f32, dice.below(720) as f32);
        let (from, to) = (point(), point());
        match dice.below(24) {
            0 => _ = self.drag_with(MouseButton::Left, from, to),
            1 => _ = self.drag_with(MouseButton::Left, from, from),
            2 => {
                let phases = [
                    TouchPhase::Started,
                    TouchPhase::Moved,
                    TouchPhase::Ended,
                    TouchPhase::Canceled,
                ];
                self.touch(dice.below(3) as u64, dice.pick(&phases).unwrap(), from);
            }
            3 => {
                let buttons =
                    [South, East, West, North, Start, Select, LeftTrigger, RightTrigger, DPadDown];
                self.pad(pad, &[dice.pick(&buttons).unwrap()]);
            }
            4..7 if !allowed.is_empty() => {
                self.get::<Inbox>().post(Arrival::Press(allowed[dice.below(allowed.len())].1))
            }
            7 if dice.below(4) == 0 => self.get::<Inbox>().post(Arrival::Back),
            _ => _ = self.press(dice.pick(&KEYS.split_whitespace().collect::<Vec<_>>()).unwrap()),
        }
    }

    fn check_state(&mut self) {
        let (screen, dialogs) = self.showing();
        let is_in_maze = matches!(screen, Screen::Maze | Screen::Search);
        assert_eq!(self.has::<Playing<Round>>(), screen == Screen::Curling);
        assert_eq!(self.has::<Playing<Run>>(), is_in_maze);
        assert_eq!(self.has::<Current>(), screen.shows_a_game());
        assert!(screen.shows_a_game() || self.has::<Editor>() == (screen == Screen::Editor));
        let world = self.app.world_mut();
        let charts = world.query::<&Chart>().iter(world).count();
        assert!(charts <= 1 && (charts == 1 || !is_in_maze), "{charts} charts on {screen:?}");
        let panes = self.get::<Panes>();
        let is_exploring = self.app.world().get::<OverBoard>(panes.top().unwrap()).is_some();
        let has_focus = self.get::<InputFocus>().get().is_some();
        assert!(has_focus || panes.is_on_board() || is_exploring, "{screen:?}");
        match screen {
            Screen::Curling => self.rest().check_rink(),
            Screen::Maze => assert!(
                !self.run().is_on_the_clock() || dialogs == 0 && self.run().ending().is_none()
            ),
            _ => {}
        }
    }

    /// Goes to a screen that always looks the same, and counts all that there is.
    fn census(&mut self) -> usize {
        self.app.world_mut().trigger(Go(Screen::Endless));
        self.app.world_mut().trigger(Notice::News(default()));
        let world = self.catch_up().app.world_mut();
        world
            .query_filtered::<(), Or<(With<Node>, With<Transform>, With<Observer>)>>()
            .iter(world)
            .count()
    }
}

fn monkey(seed: u64) {
    let (home, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(seed));
    let shuffle = |app: &mut App| {
        let mut schedules = app.world_mut().resource_mut::<Schedules>();
        schedules
            .iter_mut()
            .for_each(|(_, it)| _ = it.add_build_pass(super::shuffle::Shuffle(seed)));
    };
    let mut rig = Rig::build(home.path(), Opening::Menu, shuffle);
    let (pad, entities) = (rig.plug_in(), rig.census());
    let mut visited = HashSet::new();
    for _ in 0..250 {
        rig.keys("Esc");
        for action in 1..=200 {
            rig.act_at_random(pad, &mut dice);
            visited.insert(rig.until(|rig| !rig.is_waiting()).screen());
            if action % 50 == 0 {
                rig.catch_up().check_state();
            }
        }
        assert_eq!(rig.census(), entities, "a screen left something behind");
    }
    assert_eq!(visited.len(), 13, "{visited:?}");
}

#[test]
fn fifty_thousand_actions_break_nothing() {
    monkey(1);
}

#[test]
fn nor_do_fifty_thousand_others() {
    monkey(2);
}
