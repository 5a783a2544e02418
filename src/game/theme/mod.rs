//! How the game looks, sounds and speaks.

mod art;
pub mod palette;
mod scenery;
mod sounds;
mod synth;
mod words;

pub use art::{Artist, image};
pub use scenery::Scenery;
pub use words::{Words, font};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, sounds::plugin, words::plugin));
}
