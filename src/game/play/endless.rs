//! Endless play: making the next level, and keeping count.

use super::{
    Current, SavedGames,
    choosing::generated,
    opening::Opened,
    playing::{Claimed, Helped},
};
use crate::{attempt::Claim, dice::fresh_seed, game::base::Records, save::Origin, say};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(play_endless).add_observer(count_level);
    app.add_observer(judge_help).add_observer(judge_win);
}

/// Makes and opens a level, of the kind that the player chose last.
#[derive(Event, Clone)]
pub struct PlayEndless;

fn play_endless(
    _: On<PlayEndless>,
    current: Option<Res<Current>>,
    games: Res<SavedGames>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    // A level is given up by skipping it, or by asking for another once it is begun.
    let begun = games.all().iter().filter(|game| !game.log.is_untouched());
    for ticket in begun.map(|game| &game.ticket).chain(current.as_ref().map(|it| &it.ticket)) {
        if let Origin::Endless { tier, number } = ticket.origin {
            records.endless.judge(number, tier, false);
        }
    }
    let endless = records.endless.clone();
    let (tier, number) = (endless.tier, endless.count + 1);
    let make = move || endless.level(fresh_seed());
    commands.spawn(generated(
        say!(numbered, number = number),
        Origin::Endless { tier, number },
        make,
    ));
}

fn count_level(_: On<Opened>, current: Res<Current>, mut records: ResMut<Records>) {
    if let Origin::Endless { number, .. } = current.origin {
        records.endless.open(number, current.ticket.code.clone());
    }
}

fn judge_help(_: On<Helped>, current: Res<Current>, mut records: ResMut<Records>) {
    if let Origin::Endless { tier, number } = current.origin {
        records.endless.judge(number, tier, false);
    }
}

fn judge_win(claimed: On<Claimed>, current: Res<Current>, mut records: ResMut<Records>) {
    if let Origin::Endless { tier, number } = current.origin {
        let is_perfect = claimed.0 == Claim::Won { throws: current.subject.par(), hinted: false };
        records.endless.judge(number, tier, is_perfect);
    }
}
