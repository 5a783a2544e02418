//! Data and events that pass between layers.

use crate::{
    level::Source,
    save::{Folders, Progress, Settings},
    words::Phrase,
};
use bevy::{platform::time::Instant, prelude::*};
use std::{path::PathBuf, time::Duration};

#[derive(Resource, Deref)]
pub struct Home(pub Folders);

#[derive(Resource, Deref, DerefMut)]
pub struct Records(pub Progress);

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// Real time. The engine's clocks cap a long frame, or lag after a sleep.
#[derive(Resource)]
pub struct Clock {
    epoch: Instant,
    /// When the input that is being acted on arrived.
    pub last_input: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { epoch: Instant::now(), last_input: Duration::ZERO }
    }
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.at(Instant::now())
    }

    pub fn at(&self, instant: Instant) -> Duration {
        instant.saturating_duration_since(self.epoch)
    }
}

/// Input waits for as long as any entity has this.
#[derive(Component)]
pub struct Busy;

/// Any system can ask for a sound by writing one.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slide,
    Break,
    Refusal,
    Splash,
    /// Against a rock.
    Thud,
    /// Into snow.
    Crunch,
    /// Stone on stone.
    Clack,
    /// A pack is finished.
    Fanfare,
    Win,
    Loss,
    Step,
    Button,
    /// The focus moving.
    Tick,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Notice {
    News(Phrase),
    /// Why the last thing asked for was not done.
    Refusal(Phrase),
    /// Something that the player must not miss, whatever they do next.
    Trouble(Phrase),
}

/// Tells a screen reader what others can see happen.
#[derive(Event)]
pub struct Tell(pub Phrase);

/// The line to print for a game that has ended.
#[derive(Event)]
pub struct GameOver(pub String);

/// Levels from outside, in any form. An editor takes them in, and any other screen plays them.
#[derive(Event, Clone)]
pub enum Offer {
    File(PathBuf),
    Text(Source),
    /// Played whatever is showing.
    Link(Source),
}

/// Opens a dialog that any screen may have a button for.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Consult {
    Help,
    Settings,
}
