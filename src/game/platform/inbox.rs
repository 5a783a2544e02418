//! What reaches the game from outside, other than through its window.

use super::{FontFile, Purpose, Shared};
use crate::{game::base::Waker, words::Catalogue};
use bevy::{platform::time::Instant, prelude::*};
use std::sync::{Arc, Mutex};

/// Each is triggered in its turn, as the input queue reaches it.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
pub enum Arrival {
    /// The window has lost the focus, or the tab is hidden.
    Away,
    /// The browser's Back button.
    Back,
    /// The part of a link after its `#`.
    Link(String),
    Pasted(String),
    Shared(Shared),
    Upload {
        purpose: Purpose,
        name: String,
        text: String,
    },
    Catalogue(&'static Catalogue),
    Font(FontFile),
    /// A screen reader has pressed a control.
    Press(Entity),
    Focus(Entity),
    /// All that a text field now holds.
    Typed(Entity, String),
}

#[derive(Resource, Clone)]
pub struct Inbox {
    arrivals: Arc<Mutex<Vec<(Arrival, Instant)>>>,
    waker: Waker,
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self { arrivals: default(), waker: world.resource::<Waker>().clone() }
    }
}

impl Inbox {
    /// It notes the time, as a hidden tab gets no frame until it is shown again.
    pub fn post(&self, arrival: Arrival) {
        if let Ok(mut arrivals) = self.arrivals.lock() {
            arrivals.push((arrival, Instant::now()));
        }
        self.wake();
    }

    pub fn wake(&self) {
        self.waker.wake();
    }

    pub fn take(&self) -> Vec<(Arrival, Instant)> {
        self.arrivals.lock().map_or_default(|mut arrivals| std::mem::take(&mut *arrivals))
    }
}
