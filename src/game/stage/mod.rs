//! Where boards are shown: the sea, the ice, the camera, and what stands on them.

mod camera;
mod chart;
mod figures;
mod handles;
mod meshes;
mod overview;
mod painter;
mod particles;
mod pieces;
mod pointing;
mod quad;
mod sheet;
mod sprites;
mod thumbnail;

pub use camera::{Stage, View, porthole};
pub use chart::{Chart, Route, Texel, bounds_of};
pub use figures::{Walker, goal, walker};
pub use handles::handles;
pub use overview::Overview;
pub use painter::{Overlaid, Painter, Painting};
pub use particles::Burst;
pub use pieces::{Layer, beacon, line, piece, pieces_of, place, point_of};
pub use pointing::Pointing;
pub use quad::Quad;
pub use sprites::{Drawn, Lettering};
pub use thumbnail::thumbnail;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, handles::plugin, painter::plugin, particles::plugin));
    app.add_plugins((pointing::plugin, quad::plugin, sheet::plugin, sprites::plugin));
    app.add_plugins((meshes::plugin, thumbnail::plugin));
}
