//! Choosing a difficulty for endless play.

use super::shelf;
use crate::{
    attempt::Subject,
    game::{
        base::Screen,
        play::{PlayEndless, tier_name},
        ui,
    },
    level::{Kind, Level},
    rink::Tier,
    say,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Endless), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let cards = Children::spawn(SpawnIter(Tier::ALL.into_iter().map(card)));
    let heading = [say!(curling), say!(endless)];
    commands.spawn(shelf::screen(
        heading,
        Screen::Title,
        say!(endless_caption),
        cards,
        ui::hidden(),
    ));
}

fn card(tier: Tier) -> impl Bundle {
    let example = Subject::proved(&Level::new(Kind::Curling, "", tier.level(0))).ok();
    let [least, most] = tier.pars();
    let pars = shelf::small(say!(pars, least = least, most = most));
    (
        shelf::card(example, 132.0, tier_name(tier), pars),
        ui::triggers(PlayEndless { tier, number: 1 }),
    )
}
