//! Plays each [`Sound`] that is asked for.

use super::synth;
use crate::{
    game::{
        base::{Preferences, Sound, Step},
        platform::Speaker,
    },
    save::Settings,
};
use bevy::{platform::collections::HashMap, prelude::*};
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Step::Finish));
}

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    mut speaker: Speaker,
    mut made: Local<HashMap<Sound, Arc<[f32]>>>,
) {
    let mut sounds: Vec<_> = sounds.read().copied().filter(|_| preferences.volume > 0).collect();
    sounds.dedup();
    // Squared, so that each notch sounds like as much as the last.
    let share = f32::from(preferences.volume) / f32::from(Settings::FULL_VOLUME);
    for sound in sounds {
        let samples = made.entry(sound).or_insert_with(|| synth::samples(sound));
        speaker.play(samples, share.min(1.0).powi(2));
    }
}
