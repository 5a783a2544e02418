//! What opening and leaving any game involves, besides the game itself.

use super::{Browsing, Current};
use crate::{
    game::{
        base::{Entered, GameOver, Records},
        platform,
    },
    save::Origin,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(|over: On<GameOver>| platform::print(&over.0));
    app.add_observer(remember_place).add_observer(close);
}

/// A game has just become the current one.
#[derive(Event)]
pub(super) struct Opened;

fn remember_place(
    _: On<Opened>,
    current: Res<Current>,
    mut browsing: ResMut<Browsing>,
    mut records: ResMut<Records>,
) {
    if let Some(bookmark) = &current.bookmark {
        browsing.0 = bookmark.clone();
    }
    if let (Origin::Campaign, Some(playable)) = (&current.origin, current.subject.playable()) {
        records.set_played_last(&playable.level().layout);
    }
}

fn close(entered: On<Entered>, mut commands: Commands) {
    if !entered.0.shows_a_game() {
        commands.remove_resource::<Current>();
    }
}
