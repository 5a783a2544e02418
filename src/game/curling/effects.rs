//! The sound and the spray at the end of each throw.

use super::{Arrived, AtRest, Play, Showing, stone::end_of};
use crate::{
    game::{
        audio::Sound,
        stage::{Burst, heading, middle},
    },
    rink::{Ending, Throw},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_arrivals.in_set(Showing::React));
}

fn mark_arrivals(
    mut arrivals: MessageReader<Arrived>,
    (play, at_rest): (Res<Play>, Res<AtRest>),
    (mut sounds, mut bursts): (MessageWriter<Sound>, MessageWriter<Burst>),
) {
    for &Arrived(slide) in arrivals.read() {
        let (sound, burst) = match slide.throw {
            Throw::Refused { .. } => (Sound::Refusal, None),
            Throw::Hit { block, .. } => {
                (Sound::Break, Some(Burst::Shards { at: middle(block), push: heading(slide.dir) }))
            }
            Throw::Fell => (Sound::Splash, Some(Burst::Splash(end_of(slide)))),
            Throw::Won => (Sound::Win, Some(Burst::Celebration(end_of(slide)))),
        };
        sounds.write(sound);
        bursts.write_batch(burst);
        if at_rest.0 && play.game.ending() == Some(Ending::OutOfThrows) {
            sounds.write(Sound::Loss);
        }
    }
}
