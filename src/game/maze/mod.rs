//! Mazes in the window: setting one up, running it, and watching it be solved.

mod chart;
mod hud;
mod minimap;
mod overview;
mod run;
mod setup;
mod steering;
mod walker;
mod watch;

pub use chart::{Chart, Route};
pub use overview::Overview;
pub use run::Run;
pub use walker::{Figure, place_figures};
pub use watch::Watch;

use super::screen::Screen;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((chart::plugin, setup::plugin, run::plugin, steering::plugin, walker::plugin));
    app.add_plugins((hud::plugin, minimap::plugin, watch::plugin));
    app.add_systems(OnExit(Screen::Maze), |mut commands: Commands| {
        commands.remove_resource::<Run>();
        commands.remove_resource::<Watch>();
    });
}

fn is_running(run: Option<Res<Run>>) -> bool {
    run.is_some()
}
