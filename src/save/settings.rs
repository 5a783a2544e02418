//! The player's settings.

use super::{Saved, store};
use crate::words::Language;
use serde::{Deserialize, Serialize};

/// How fast things move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// Times the normal speed.
    pub fn factor(self) -> f32 {
        [0.5, 1.0, 2.0][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From 0 to [`Settings::FULL_VOLUME`].
    pub volume: u8,
    pub animation_speed: Pace,
    pub reduced_motion: bool,
    /// Say so as soon as a game cannot be won any more.
    pub dead_end_warning: bool,
    pub full_screen: bool,
    /// Show only what has been seen of a maze.
    pub fog: bool,
}

impl Settings {
    pub const FULL_VOLUME: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 7,
            animation_speed: Pace::Normal,
            reduced_motion: false,
            dead_end_warning: false,
            full_screen: false,
            fog: false,
        }
    }
}

impl Saved for Settings {
    const VERSION: u32 = 2;

    /// Settings have only been added, and each has a default.
    fn migrate(_: u32, text: &str) -> Option<Self> {
        store::contents(text)
    }

    /// Each setting that this copy has not changed becomes what the other made it.
    fn absorb(&mut self, theirs: Self, base: &Self) {
        macro_rules! merge {
            ($($setting:ident),*) => {
                *self = Self {
                    $($setting: if self.$setting == base.$setting { theirs.$setting } else { self.$setting }),*
                }
            };
        }
        merge!(
            language,
            volume,
            animation_speed,
            reduced_motion,
            dead_end_warning,
            full_screen,
            fog
        );
    }
}
