//! Plays sounds. Any system can ask for one by writing a [`Sound`].

mod synth;

use super::{Step, saves::Preferences};
use crate::save::Settings;
use bevy::{
    audio::{AddAudioSource, AudioPlugin, Volume},
    platform::collections::HashMap,
    prelude::*,
};
use std::collections::VecDeque;
use synth::Clip;

/// With no audio device a sound never ends, so the oldest makes room for the newest.
const MOST_VOICES: usize = 8;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slide,
    Break,
    Refusal,
    Splash,
    Win,
    Loss,
    Step,
    Button,
    /// The focus moving.
    Tick,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>().add_systems(Update, play_sounds.in_set(Step::Finish));
    }
}

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    (preferences, mut clips): (Res<Preferences>, ResMut<Assets<Clip>>),
    (mut made, mut voices): (Local<HashMap<Sound, Handle<Clip>>>, Local<VecDeque<Entity>>),
    mut commands: Commands,
) {
    let mut sounds: Vec<Sound> =
        sounds.read().copied().filter(|_| preferences.volume > 0).collect();
    sounds.dedup();
    // Squared, so that each notch sounds like as much as the last.
    let loudness =
        (f32::from(preferences.volume) / f32::from(Settings::FULL_VOLUME)).min(1.0).powi(2);
    for sound in sounds {
        let clip = made.entry(sound).or_insert_with(|| clips.add(Clip::of(sound))).clone();
        let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(loudness));
        voices.push_back(commands.spawn((AudioPlayer(clip), settings)).id());
        if let Some(oldest) =
            voices.len().checked_sub(MOST_VOICES + 1).and_then(|_| voices.pop_front())
        {
            commands.entity(oldest).try_despawn();
        }
    }
}
