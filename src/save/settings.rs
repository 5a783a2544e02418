//! The player's settings.

use super::{Saved, store};
use crate::words::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The keys of each command that does not have its usual ones. Both go by their names, so those of
/// another release are kept too.
type Rebound = BTreeMap<String, Vec<String>>;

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
    /// In percent, and one of [`Settings::TEXT_SIZES`].
    pub text_size: u16,
    pub high_contrast: bool,
    pub keys: Rebound,
    /// A gamepad's.
    pub buttons: Rebound,
}

impl Settings {
    pub const FULL_VOLUME: u8 = 10;
    pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

    /// Times the usual size of text.
    pub fn text_factor(&self) -> f32 {
        let [least, .., most] = Self::TEXT_SIZES;
        f32::from(self.text_size.clamp(least, most)) / 100.0
    }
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
            text_size: 100,
            high_contrast: false,
            keys: Rebound::new(),
            buttons: Rebound::new(),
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
                    $($setting: if self.$setting == base.$setting { theirs.$setting } else { self.$setting },)*
                    keys: merged(&self.keys, theirs.keys, &base.keys),
                    buttons: merged(&self.buttons, theirs.buttons, &base.buttons),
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
            fog,
            text_size,
            high_contrast
        );
    }
}

/// The same, a command at a time.
fn merged(own: &Rebound, mut theirs: Rebound, base: &Rebound) -> Rebound {
    for command in own.keys().chain(base.keys()).filter(|&it| own.get(it) != base.get(it)) {
        match own.get(command) {
            Some(keys) => theirs.insert(command.clone(), keys.clone()),
            None => theirs.remove(command),
        };
    }
    theirs
}
