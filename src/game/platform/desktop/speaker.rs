//! Plays samples through the engine's mixer.

use crate::game::platform::SAMPLE_RATE;
use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source, Volume},
    ecs::system::SystemParam,
    prelude::*,
};
use std::{collections::VecDeque, sync::Arc, time::Duration};

/// With no audio device a sound never ends, so the oldest makes room for the newest.
const MOST_VOICES: usize = 8;

pub fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
    }
}

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    clips: Option<ResMut<'w, Assets<Clip>>>,
    voices: Local<'s, VecDeque<Entity>>,
    commands: Commands<'w, 's>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, samples: &Arc<[f32]>, loudness: f32) {
        let Some(clips) = &mut self.clips else { return };
        let player = AudioPlayer(clips.add(Clip { samples: samples.clone(), played: 0 }));
        let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(loudness));
        self.voices.push_back(self.commands.spawn((player, settings)).id());
        if self.voices.len() > MOST_VOICES
            && let Some(oldest) = self.voices.pop_front()
        {
            self.commands.entity(oldest).try_despawn();
        }
    }
}

/// Mono samples, and how many of them have been played.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
