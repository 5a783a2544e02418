//! The sky and the ice of each pack.

use super::{Theme, palette};
use bevy::prelude::*;

/// How far each pack of the campaign turns the usual colours, in degrees of hue.
const TURNS: [f32; 17] = [
    0.0, -30.0, 150.0, 45.0, -12.0, 75.0, -55.0, 25.0, 115.0, -85.0, 60.0, -110.0, -42.0, 132.0,
    35.0, 95.0, -68.0,
];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scenery {
    turn: f32,
}

impl Scenery {
    pub fn of_pack(index: usize) -> Self {
        Self { turn: TURNS[index % TURNS.len()] }
    }

    /// As in [`palette::SCENERY`].
    pub fn colours(self, theme: Theme) -> [Color; 5] {
        if theme.is_stark() {
            palette::STARK_SCENERY
        } else {
            palette::SCENERY.map(|it| self.tint(it))
        }
    }

    /// A colour of the usual scenery, as it is in this one. It stays as light as it was, so text
    /// and pieces stand out from it as well.
    pub fn tint(self, usual: Color) -> Color {
        Oklcha::from(usual).rotate_hue(self.turn).into()
    }
}
