//! The sound and the spray as each stone comes to the end of its roll.

use super::{Arrived, Playing, Showing, journey::Journey};
use crate::{
    game::{
        base::{Sound, heading, middle},
        play::Current,
        stage::Burst,
    },
    grid::Pos,
    rink::{Ending, Halt, Throw},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (mark_arrivals, mark_the_end).in_set(Showing::React));
}

fn mark_arrivals(
    mut arrivals: MessageReader<Arrived>,
    mut sounds: MessageWriter<Sound>,
    mut bursts: MessageWriter<Burst>,
) {
    for &Arrived(leg) in arrivals.read() {
        let (at, push) = (leg.end(), heading(leg.throw.dir));
        let (sound, burst) = match leg.roll.halt {
            _ if matches!(leg.throw.throw, Throw::Refused { .. }) => (Sound::Refusal, None),
            Halt::Block(block) => (Sound::Break, Some(Burst::Shards { at: middle(block), push })),
            Halt::Rock => (Sound::Thud, Some(Burst::Chips { at: at + push / 2.0, push })),
            Halt::Snow => (Sound::Crunch, Some(Burst::Powder { at, push })),
            Halt::Strike => (Sound::Clack, Some(Burst::Clash(at + push / 2.0))),
            Halt::Water | Halt::Edge => (Sound::Splash, Some(Burst::Splash(at))),
            Halt::Goal if leg.is_red => (Sound::Loss, Some(Burst::Clash(at))),
            Halt::Goal => (Sound::Win, Some(Burst::Celebration(at))),
        };
        sounds.write(sound);
        bursts.write_batch(burst);
    }
}

fn mark_the_end(
    mut arrivals: MessageReader<Arrived>,
    round: Res<Playing>,
    current: Res<Current>,
    journey: Res<Journey>,
    mut sounds: MessageWriter<Sound>,
    mut bursts: MessageWriter<Burst>,
) {
    for Arrived(leg) in arrivals.read().filter(|Arrived(leg)| leg.is_last) {
        if journey.legs.is_empty() && round.game().ending() == Some(Ending::OutOfThrows) {
            sounds.write(Sound::Loss);
        }
        if leg.throw.throw == Throw::Won && current.has_finished_pack {
            let last = current.subject.size().last();
            let corners = [Pos::default(), Pos::new(0, last.col), Pos::new(last.row, 0), last];
            bursts.write_batch(corners.map(|corner| Burst::Celebration(middle(corner))));
            sounds.write(Sound::Fanfare);
        }
    }
}
