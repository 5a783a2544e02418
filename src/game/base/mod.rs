//! The steps of a frame, the screens, and the data and events that every layer may use.

mod children;
mod guard;
mod live;
mod points;
mod redraw;
mod screen;
mod shared;

pub(crate) use children::children;
pub use children::{Child, child, parent_of};
pub use guard::{AskToSave, Unsaved, once_safe, release_held};
pub use live::{Live, Source, keep_true};
pub use points::{dir_of, flip, heading, middle, rect_of, square_at};
pub use redraw::{Motion, Redraw, Waker};
pub use screen::{Entered, Go, OnScreen, Quit, Screen};
pub use shared::*;

use bevy::{input::InputSystems, picking::PickingSystems, prelude::*};

/// The parts of a frame, in order. A change of screen takes effect after `Jobs`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Take the next input from the queue. Whatever answers it does so at once, in an observer.
    Input,
    /// Apply what goes on by itself: a held key, a demonstration, the clock.
    Rules,
    /// Start slow work, and take in what is finished.
    Jobs,
    /// Move things toward what the rules decided.
    Animate,
    /// Bring labels, marks and saved files up to date.
    Show,
    /// Turn those into text, colours, art and layout.
    Finish,
}

pub fn plugin(app: &mut App) {
    use Step::*;
    // Picking comes between the first two, so a click presses its button in the frame of its turn.
    app.configure_sets(PreUpdate, Input.after(InputSystems).before(PickingSystems::ProcessInput));
    app.configure_sets(PreUpdate, (Rules, Jobs).chain().after(PickingSystems::Last));
    app.configure_sets(Update, (Animate, Show, Finish).chain());
    app.init_resource::<Clock>().init_resource::<Unsaved>().add_message::<Sound>();
    app.add_plugins((redraw::plugin, screen::plugin));
}
