//! The panels around the board: where they go, what they are made of, and how they are worked.
//!
//! A widget is a bundle. It is spawned once, with its screen, and its `Live` parts keep it true.

mod access;
mod boxes;
mod buttons;
mod dialogs;
mod fields;
mod focus;
mod frame;
mod heading;
mod icons;
mod large_text;
mod layout;
mod notices;
mod paths;
mod prompts;
mod roles;
mod screen_keys;
mod scrolling;
mod typography;

pub use access::{OverBoard, Telling, Title, Told, named, unseen, unseen_button};
pub use boxes::*;
pub use buttons::*;
pub use dialogs::*;
pub use fields::*;
pub use focus::{FirstFocus, Unfocusable};
pub use frame::{Area, area, board_frame, page_frame};
pub use heading::{heading, way_back};
pub use icons::*;
#[cfg(test)]
pub use layout::Tree;
pub use layout::{Shape, TextScale, by_shape, shown};
pub use notices::{Notices, message, slab};
pub use paths::{PathGiven, PathUse, path_prompt, save_text};
pub use prompts::{Answered, Prompt, parse_side, prompt, prompt_over};
pub use scrolling::scrolling;
pub use typography::*;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((access::plugin, buttons::plugin, dialogs::plugin, fields::plugin));
    app.add_plugins((focus::plugin, icons::plugin, layout::plugin, notices::plugin));
    app.add_plugins((paths::plugin, prompts::plugin, roles::plugin, scrolling::plugin));
    app.add_plugins((frame::plugin, large_text::plugin, typography::plugin));
    app.add_plugins(screen_keys::plugin);
}
