//! A hundred thousand random actions, across every screen.

use super::*;
use crate::{
    dice::Dice,
    game::{
        action::{Action, Editing},
        curling::Play,
        editor::Editor,
        maze::{Chart, Run, Watch},
        ui::{Does, Focus, Posted},
    },
};
use bevy::platform::collections::HashSet;

const KEYS: &str = "Up Down Left Right Up Down Left Right w a s d Enter Enter Space Esc Tab Shift+Tab z y r h h \
    b n q f v p m t i 1 2 3 4 0 , j l = - Del Bksp PgDn Shift+Left Ctrl+s Ctrl+n Ctrl+o Ctrl+z";

/// These reach the clipboard or open a system dialog, which belong to whoever runs the tests.
fn reaches_outside(action: &Action) -> bool {
    matches!(action, Action::CopyCode | Action::Edit(Editing::Browse(_)))
}

impl Rig {
    fn act_at_random(&mut self, dice: &mut Dice) {
        use GamepadButton::*;
        let mut point = || [(); 2].map(|()| dice.below(120) as f32 / 10.0 - 2.0);
        let (from, to) = (point(), point());
        if self.get::<Focus>().button().is_some_and(reaches_outside) {
            self.press("Tab");
            return;
        }
        match dice.below(20) {
            0 => drop(self.drag(from, to)),
            1 => drop(self.drag(from, from)),
            2 => drop(
                self.pad(&[dice
                    .pick(&[
                        South,
                        East,
                        West,
                        North,
                        Start,
                        Select,
                        LeftTrigger,
                        RightTrigger,
                        DPadDown,
                    ])
                    .unwrap()]),
            ),
            3 => self.press_a_button(dice),
            _ => drop(self.press(dice.pick(&KEYS.split_whitespace().collect::<Vec<_>>()).unwrap())),
        }
    }

    /// Any button at all, even one behind a menu, as a click just before the menu opened could be.
    fn press_a_button(&mut self, dice: &mut Dice) {
        let world = self.app.world_mut();
        let mut buttons = world.query::<&Does>();
        let actions: Vec<&Action> =
            buttons.iter(world).map(|does| &does.0).filter(|it| !reaches_outside(it)).collect();
        if let Some(action) = dice.pick(&actions).cloned() {
            world.resource_mut::<Queue>().push(action);
        }
    }

    fn check_state(&mut self) {
        let (screen, menu) = self.showing();
        assert_eq!(self.has::<Play>(), screen == Screen::Curling);
        assert_eq!(self.has::<Run>(), screen == Screen::Maze);
        assert!(!self.has::<Watch>() || self.has::<Run>());
        assert!(
            !self.has::<Chart>()
                || matches!(screen, Screen::Maze | Screen::MazeSetup | Screen::Editor)
        );
        assert!(if screen == Screen::Editor {
            self.has::<Editor>()
        } else {
            screen.has_board() || !self.has::<Editor>()
        });
        assert!(menu != Menu::Pause || screen.has_board());
        assert!(
            self.get::<Focus>().button().is_some() || screen.has_board() && menu == Menu::None,
            "{screen:?} {menu:?}"
        );
        match screen {
            Screen::Curling => self.rest().check_rink(),
            Screen::Maze => {
                let run = self.get::<Run>();
                assert!(run.maze.is_floor(run.walk.pos()));
                assert!(!run.stopwatch.is_running() || menu == Menu::None && run.outcome.is_none());
            }
            _ => {}
        }
    }

    /// Goes to a screen that always looks the same, and counts what there is to see.
    fn census(&mut self) -> usize {
        let go = Action::Go(Screen::Endless);
        let go = if self.has::<Editor>() {
            Action::Edit(Editing::DiscardThen(Box::new(go)))
        } else {
            go
        };
        self.app.world_mut().resource_mut::<Queue>().push(go);
        let world = self.catch_up().app.world_mut();
        let notices = world.query::<&Posted>().iter(world).count();
        world.query_filtered::<(), Or<(With<Node>, With<Transform>)>>().iter(world).count()
            - 2 * notices
    }
}

fn monkey(seed: u64) {
    let (mut rig, mut dice) = (Rig::new(Opening::Menu), Dice::new(seed));
    let entities = rig.census();
    let mut visited = HashSet::new();
    for _ in 0..250 {
        rig.keys("Esc");
        for action in 1..=200 {
            rig.act_at_random(&mut dice);
            rig.until(|rig| !rig.is_waiting());
            visited.insert(rig.showing());
            if action % 50 == 0 {
                rig.catch_up().check_state();
            }
        }
        assert_eq!(rig.census(), entities, "a screen left something behind");
    }
    assert!(
        Screen::ALL.iter().all(|&screen| visited.contains(&(screen, Menu::None))),
        "{visited:?}"
    );
    assert_eq!(visited.iter().map(|(_, menu)| menu).collect::<HashSet<_>>().len(), 7);
}

#[test]
fn fifty_thousand_actions_break_nothing() {
    monkey(1);
}

#[test]
fn nor_do_fifty_thousand_others() {
    monkey(2);
}
