//! The panels around the board: where they go, what they are made of, and how they are worked.

mod boxes;
mod dialogs;
mod focus;
mod notices;
pub mod palette;
mod regions;
mod typography;
mod widgets;

pub use boxes::*;
pub use dialogs::{Prompt, Question, parse_side};
pub use focus::Focus;
pub use notices::{Notice, problem_card};
pub use regions::{Region, Regions, Shutter};
pub use typography::*;
pub use widgets::*;
#[cfg(test)]
pub use {focus::Does, notices::Posted};

use super::Step;
use bevy::prelude::*;

/// Every screen fits in this many pixels, and is scaled up or down to the window.
const DESIGN_SIZE: Vec2 = Vec2::new(1000.0, 720.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((
        regions::plugin,
        typography::plugin,
        widgets::plugin,
        focus::plugin,
        dialogs::plugin,
        notices::plugin,
    ));
    app.add_systems(Update, scale_to_window.in_set(Step::Prepare));
}

fn scale_to_window(window: Single<&Window>, scale: ResMut<UiScale>) {
    // In steps, as each new size of text costs a new atlas.
    let fit = ((window.size() / DESIGN_SIZE).min_element() * 20.0).floor().max(4.0) / 20.0;
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(fit);
}
