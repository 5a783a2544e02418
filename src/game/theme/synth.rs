//! The game's sounds, made from sine waves and filtered noise.

use crate::{
    dice::Dice,
    game::{base::Sound, platform::SAMPLE_RATE},
};
use bevy::prelude::*;
use std::{f32::consts::TAU, sync::Arc};

const RATE: f32 = SAMPLE_RATE as f32;

/// Layers of sound. Times are in seconds, and pitches in hertz.
#[derive(Default)]
struct Mix(Vec<f32>);

impl Mix {
    /// Adds a wave that swells for `attack` and then dies away to nothing.
    fn add(
        mut self,
        start: f32,
        length: f32,
        attack: f32,
        gain: f32,
        mut wave: impl FnMut(f32) -> f32,
    ) -> Self {
        let (first, count) = ((start * RATE) as usize, (length * RATE) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            *sample += gain
                * (progress * length / attack).min(1.0)
                * (1.0 - progress).powi(3)
                * wave(progress);
        }
        self
    }

    /// A note that glides from one pitch to another.
    fn tone(self, start: f32, length: f32, [from, to]: [f32; 2], gain: f32) -> Self {
        let mut phase = 0.0;
        self.add(start, length, 0.003, gain, |progress| {
            phase += TAU * from.lerp(to, progress) / RATE;
            phase.sin()
        })
    }

    /// Noise whose brightness, from 0 for a rumble to 1 for a hiss, glides in the same way.
    fn noise(self, length: f32, attack: f32, [from, to]: [f32; 2], gain: f32) -> Self {
        let (mut dice, mut level) = (Dice::new(1), 0.0);
        self.add(0.0, length, attack, gain, |progress| {
            level = level.lerp(dice.below(2001) as f32 / 1000.0 - 1.0, from.lerp(to, progress));
            level
        })
    }

    /// Notes one after another, each with a soft octave above it.
    fn chime(self, pitches: &[f32], gap: f32, length: f32, gain: f32) -> Self {
        pitches.iter().enumerate().fold(self, |mix, (index, &pitch)| {
            let start = index as f32 * gap;
            mix.tone(start, length, [pitch; 2], gain).tone(
                start,
                length / 2.0,
                [2.0 * pitch; 2],
                gain / 4.0,
            )
        })
    }
}

pub fn samples(sound: Sound) -> Arc<[f32]> {
    let mix = Mix::default();
    let mix = match sound {
        Sound::Slide => mix.noise(0.45, 0.06, [0.04, 0.14], 1.1),
        Sound::Break => (mix.tone(0.0, 0.09, [190.0, 90.0], 0.4).noise(
            0.16,
            0.001,
            [0.9, 0.4],
            0.3,
        ))
        .chime(&[3100.0, 4300.0, 2600.0, 3700.0], 0.028, 0.12, 0.07),
        Sound::Refusal => {
            mix.tone(0.0, 0.1, [150.0, 100.0], 0.5).tone(0.07, 0.1, [120.0, 85.0], 0.35)
        }
        Sound::Splash => {
            (mix.noise(0.6, 0.015, [0.5, 0.05], 0.55).tone(0.0, 0.14, [320.0, 110.0], 0.3))
                .tone(0.16, 0.08, [420.0, 900.0], 0.14)
                .tone(0.28, 0.07, [560.0, 1150.0], 0.1)
        }
        Sound::Thud => mix.tone(0.0, 0.16, [110.0, 55.0], 0.6).noise(0.05, 0.001, [0.35, 0.1], 0.3),
        Sound::Crunch => mix.noise(0.24, 0.02, [0.7, 0.15], 0.4),
        Sound::Clack => {
            mix.tone(0.0, 0.05, [1250.0, 1100.0], 0.35).tone(0.0, 0.18, [520.0, 490.0], 0.35)
        }
        Sound::Fanfare => {
            mix.chime(&[784.0, 1046.5, 1318.5, 1046.5, 1318.5, 1568.0], 0.13, 0.9, 0.16)
        }
        Sound::Win => mix.chime(&[523.3, 659.3, 784.0, 1046.5], 0.085, 0.7, 0.24),
        Sound::Loss => mix.chime(&[392.0, 311.1], 0.16, 0.5, 0.22),
        Sound::Step => mix.noise(0.04, 0.004, [0.3, 0.1], 0.25),
        Sound::Button => mix.tone(0.0, 0.07, [660.0, 880.0], 0.22),
        Sound::Tick => mix.tone(0.0, 0.03, [900.0; 2], 0.1),
    };
    mix.0.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_ends_without_a_click() {
        use Sound::*;
        for sound in [
            Slide, Break, Refusal, Splash, Thud, Crunch, Clack, Fanfare, Win, Loss, Step, Button,
            Tick,
        ] {
            let samples: Vec<f32> = samples(sound).iter().copied().map(f32::abs).collect();
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!((0.04..=1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0] < 0.01 && samples[samples.len() - 1] < 0.01, "{sound:?}");
        }
    }
}
