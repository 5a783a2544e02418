//! Which screen is showing, which menu lies over it, and the ways between them.

use super::{Step, action::Action};
use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Packs,
    Levels,
    Endless,
    MazeSetup,
    Curling,
    Maze,
    Editor,
}

impl Screen {
    pub const ALL: [Self; 8] = [
        Self::Title,
        Self::Packs,
        Self::Levels,
        Self::Endless,
        Self::MazeSetup,
        Self::Curling,
        Self::Maze,
        Self::Editor,
    ];

    /// Whether the arrow keys work a board, and not the buttons.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Curling | Self::Maze | Self::Editor)
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Pause,
    Settings,
    Help,
    /// The editor's name, author and note.
    Details,
    Prompt,
    Question,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().add_message::<Action>();
    app.add_systems(Update, navigate.in_set(Step::Rules).in_set(Navigation));
}

/// The usual effect of going somewhere or back. A system that runs after it can overrule it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Navigation;

/// Changes screens and menus.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Navigator<'w> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_menu: ResMut<'w, NextState<Menu>>,
}

impl Navigator<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn menu(&self) -> Menu {
        **self.menu
    }

    pub fn go(&mut self, screen: Screen) {
        NextState::set_if_neq(&mut self.next_screen, screen);
        self.show(Menu::None);
    }

    pub fn show(&mut self, menu: Menu) {
        NextState::set_if_neq(&mut self.next_menu, menu);
    }
}

/// A run condition: this screen or menu is showing, and has only just appeared.
pub fn entered<S: States>(state: S) -> impl FnMut(Res<State<S>>) -> bool + Clone {
    move |now| now.is_changed() && **now == state
}

/// A run condition: this screen or menu is showing, and it is new or the resource has changed.
pub fn showing<S: States, R: Resource>(
    state: S,
) -> impl FnMut(Res<State<S>>, Option<Res<R>>) -> bool + Clone {
    move |now, shown| {
        **now == state && shown.is_some_and(|shown| now.is_changed() || shown.is_changed())
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        let screen = navigator.screen();
        match (action, navigator.menu()) {
            (Action::Go(screen), _) => navigator.go(*screen),
            (Action::Show(menu), _) => navigator.show(*menu),
            (Action::Quit, _) => drop(exit.write(AppExit::Success)),
            (Action::Back, Menu::None) => match screen {
                Screen::Title => {}
                Screen::Levels => navigator.go(Screen::Packs),
                _ if screen.has_board() => navigator.show(Menu::Pause),
                _ => navigator.go(Screen::Title),
            },
            (Action::Back, Menu::Settings | Menu::Help) if screen.has_board() => {
                navigator.show(Menu::Pause)
            }
            (Action::Back, _) => navigator.show(Menu::None),
            // Whatever else is chosen from the pause menu is meant for the board behind it.
            (
                Action::Restart | Action::GiveUp | Action::Watch(_) | Action::CopyCode,
                Menu::Pause,
            ) => {
                navigator.show(Menu::None);
            }
            _ => {}
        }
    }
}
