//! What has been chosen for a custom maze.

use crate::{
    grid::{Pos, Size},
    maze::{Recipe, Shape, Style},
    words::Phrase,
};
use bevy::prelude::*;

const PRESETS: [[u16; 2]; 5] = [[11, 15], [21, 31], [40, 37], [61, 91], [201, 301]];
/// Any other shape keeps its proportions, and needs more room to look like itself.
const SQUARE_PRESETS: [u16; 5] = [21, 31, 41, 75, 245];

/// A change is [`Setup::checked`] before it is kept, and refused if it makes no maze.
#[derive(Resource, Clone, Copy)]
pub struct Setup {
    pub shape: Shape,
    pub style: Style,
    pub size: Size,
    /// Whether the seed and the ends are showing.
    pub is_advanced: bool,
    /// `None` for a new one each time.
    pub seed: Option<u64>,
    /// The entrance and the exit, where they have been chosen.
    pub ends: [Option<Pos>; 2],
    /// All that but the seed. It is kept, as finding the ends of a large shape takes a while.
    pub recipe: Recipe,
}

impl Default for Setup {
    fn default() -> Self {
        let (shape, style) = default();
        let size = presets(shape)[1];
        let recipe = Recipe::new(style, size, 0, None, None).expect("a preset makes a maze");
        Self { shape, style, size, is_advanced: false, seed: None, ends: [None; 2], recipe }
    }
}

pub fn presets(shape: Shape) -> [Size; 5] {
    match shape {
        Shape::Rectangle => PRESETS.map(|[rows, cols]| Size::new(rows, cols)),
        _ => SQUARE_PRESETS.map(|side| Size::new(side, side)),
    }
}

impl Setup {
    pub fn checked(self) -> Result<Self, Phrase> {
        let Self { shape, style, size, ends: [entrance, exit], .. } = self;
        let recipe = Recipe::shaped(shape, style, size, 0, entrance, exit);
        Ok(Self { recipe: recipe.map_err(|bad| bad.phrase())?, ..self })
    }

    /// With Advanced turned on or off. What is out of sight has no effect.
    pub fn toggled(self) -> Self {
        let toggled = Self { is_advanced: !self.is_advanced, seed: None, ends: [None; 2], ..self };
        toggled.checked().unwrap_or(self)
    }

    /// Which of the [`presets`] its size is.
    pub fn preset(self) -> Option<usize> {
        presets(self.shape).iter().position(|&size| size == self.size)
    }

    /// Chosen ends are given up if they no longer fit.
    pub fn resized(self, rows: u16, cols: u16) -> Self {
        let resized = Self { size: Size::new(rows, cols), ..self };
        let fits = self.ends == [None; 2] || resized.checked().is_ok();
        Self { ends: if fits { self.ends } else { [None; 2] }, ..resized }
    }

    /// A preset stays that preset, and any other size grows if the shape needs it to.
    pub fn reshaped(self, shape: Shape) -> Self {
        let least = if shape == Shape::Rectangle { 1 } else { Shape::MIN_SIDE };
        let grown = Size::new(self.size.rows.max(least), self.size.cols.max(least));
        let Size { rows, cols } = self.preset().map_or(grown, |preset| presets(shape)[preset]);
        Self { shape, ..self }.resized(rows, cols)
    }
}
