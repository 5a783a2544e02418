//! From devices to verbs and gestures, losing nothing and keeping the order.
//!
//! All input waits in one queue. A frame takes one item that could change what the next one means,
//! and no more, so that keys pressed at any speed do just what they would do if pressed slowly.

mod answers;
mod binding;
mod dispatch;
mod gamepad;
mod keyboard;
mod keymap;
mod labels;
mod meaning;
mod panes;
mod pointer;
mod queue;
mod verb;

pub use answers::{Answerers, Asked, Reach, Usable, WhenHeld, answer, usable};
pub use binding::{Controller, MOST_KEYS, Scope};
pub use dispatch::Acted;
pub use keymap::{Device, Keymap};
pub use meaning::{Heard, Held, Listening, TextEdited, TypedInto};
pub use panes::{Pane, Panes};
pub use pointer::{Gesture, Hand, SLOP};
#[cfg(test)]
pub use queue::Queue;
pub use verb::Verb;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((answers::plugin, dispatch::plugin, keymap::plugin, panes::plugin));
    app.add_plugins((pointer::plugin, queue::plugin));
}
