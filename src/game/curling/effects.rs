//! The sound, the spray and the words at the end of each throw.

use super::{Arrived, AtRest, Playing, Showing, advice, stone::end_of};
use crate::{
    game::{
        base::{Sound, Tell, heading, middle},
        stage::Burst,
    },
    rink::{Ending, Throw},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_arrivals.in_set(Showing::React));
}

fn mark_arrivals(
    mut arrivals: MessageReader<Arrived>,
    round: Res<Playing>,
    at_rest: Res<AtRest>,
    mut sounds: MessageWriter<Sound>,
    mut bursts: MessageWriter<Burst>,
    mut commands: Commands,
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
        if let Some(account) = advice::account(slide, &round) {
            commands.trigger(Tell(account));
        }
        if at_rest.0 && round.game().ending() == Some(Ending::OutOfThrows) {
            sounds.write(Sound::Loss);
        }
    }
}
