//! What a desktop and a browser do differently. The two halves give the same names.

mod inbox;
mod jobs;
mod reading;

#[cfg_attr(target_family = "wasm", path = "page/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;

pub use host::*;
pub use inbox::{Arrival, Inbox};
pub use jobs::Job;
pub use reading::{Element, Reading, Role};

use bevy::prelude::*;

/// For what only one of the two offers, such as Quit. Both halves of an `if` are compiled on both.
pub const IS_PAGE: bool = cfg!(target_family = "wasm");
/// AccessKit does not yet tell Linux that a button is disabled, so there it is said in words.
pub const OMITS_DISABLED: bool = cfg!(target_os = "linux");
pub const SAMPLE_RATE: u32 = 44_100;

/// What became of something that the player wanted to share.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
pub enum Shared {
    Copied(String),
    /// The system's share sheet has taken over.
    HandedOver,
    Failed(String),
}

pub struct FontFile {
    /// It begins with `inter`, `noto-sc` or `noto-jp`. The weights of one font share it.
    pub family: String,
    pub bytes: fontique::Blob<u8>,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Level,
    Backup,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<Reading>()
        .add_plugins((jobs::plugin, host::connect));
}
