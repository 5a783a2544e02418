//! Which screen is showing.

use super::{Redraw, Step};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Screen {
    /// Open sea, until whatever the game was started on is ready.
    #[default]
    Starting,
    Title,
    Packs,
    Levels,
    Daily,
    Endless,
    Unfinished,
    Ladder,
    MazeSetup,
    Curling,
    Maze,
    /// Watching a search solve the maze that is being played.
    Search,
    Editor,
    PackEditor,
}

impl Screen {
    pub fn shows_a_game(self) -> bool {
        matches!(self, Self::Curling | Self::Maze | Self::Search)
    }

    pub fn is_an_editor(self) -> bool {
        matches!(self, Self::Editor | Self::PackEditor)
    }
}

/// Shows a screen. If it is showing already, it is built anew.
#[derive(Event, Clone, Copy)]
pub struct Go(pub Screen);

/// A screen has been built, be it another or the same one anew. What outlives one screen but not
/// all, such as a game or a draft, ends on this.
#[derive(Event)]
pub struct Entered(pub Screen);

/// The player has chosen to quit.
#[derive(Event, Clone, Copy)]
pub struct Quit;

/// Belongs to the screen that is showing, and goes with it.
#[derive(Component, Default)]
pub struct OnScreen;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_observer(go).add_observer(quit).add_observer(tie_to_screen);
    app.add_systems(Update, announce_entry.before(Step::Animate));
}

fn go(go: On<Go>, mut next: ResMut<NextState<Screen>>, mut redraw: ResMut<Redraw>) {
    next.set(go.0);
    redraw.soon();
}

fn quit(_: On<Quit>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn tie_to_screen(add: On<Add<OnScreen>>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.entity(add.entity).try_insert(DespawnOnExit(**screen));
}

fn announce_entry(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut commands: Commands,
) {
    if let Some(screen) = transitions.read().last().and_then(|transition| transition.entered) {
        commands.trigger(Entered(screen));
    }
}
