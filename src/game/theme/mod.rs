//! How the game looks, sounds and speaks.

mod art;
mod atlases;
mod contrast;
mod fonts;
pub mod palette;
mod scenery;
mod sounds;
mod synth;
mod words;

pub use art::{Artist, image};
pub use contrast::Theme;
#[cfg(test)]
pub use contrast::contrast;
pub use fonts::font;
pub use scenery::Scenery;
pub use words::{Wishes, Words};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, contrast::plugin, fonts::plugin, sounds::plugin, words::plugin));
    app.add_plugins(atlases::plugin);
}
