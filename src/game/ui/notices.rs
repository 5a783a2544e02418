//! Messages that come and go without being in the way of any key or click.

use super::{Region, bold, column, palette, rounded, text, wrapping};
use crate::{
    game::{Step, input::Clock, redraw::Redraw},
    level::Refusal,
    words::{capitalised, shortened},
};
use bevy::prelude::*;
use std::time::Duration;

const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>();
    app.add_systems(Update, (post_notices, expire_notices).chain().in_set(Step::Finish));
}

#[derive(Message)]
pub struct Notice {
    words: String,
    is_problem: bool,
}

impl Notice {
    pub fn news(words: impl ToString) -> Self {
        Self { words: words.to_string(), is_problem: false }
    }

    pub fn problem(words: impl ToString) -> Self {
        Self { words: capitalised(&words.to_string()), is_problem: true }
    }

    pub fn refusal(refusal: &Refusal) -> Self {
        Self {
            words: refusal.to_string().lines().next().unwrap_or_default().into(),
            is_problem: true,
        }
    }
}

/// When a notice goes, by the [`Clock`].
#[derive(Component)]
pub struct Expires(Duration);

fn slab(colour: Color) -> impl Bundle {
    let node = Node {
        max_width: px(760),
        padding: UiRect::axes(px(18), px(12)),
        margin: px(8).top(),
        ..column(6.0)
    };
    (rounded(node, 12.0), BackgroundColor(colour), Pickable::IGNORE)
}

/// What is wrong with a file: where, why, and what to write instead.
pub fn problem_card(parent: &mut ChildSpawnerCommands, refusal: &Refusal) {
    parent.spawn(slab(palette::BAD)).with_children(|card| {
        for (line, problem) in refusal.to_string().lines().zip(&refusal.problems).take(MOST_SHOWN) {
            card.spawn((bold(line, 16.0, palette::TEXT), wrapping()));
            if let Some((excerpt, _)) =
                problem.place.as_ref().and_then(|place| place.excerpt.as_ref())
            {
                card.spawn((text(excerpt.trim(), 16.0, palette::ACCENT_LIT), wrapping()));
            }
            card.spawn(text(
                problem.help.as_deref().map(capitalised).unwrap_or_default(),
                15.0,
                palette::TEXT,
            ));
        }
    });
}

fn post_notices(
    mut notices: MessageReader<Notice>,
    regions: Query<(Entity, &Region)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Some((region, _)) = regions.iter().find(|(_, region)| **region == Region::Notices) else {
        return;
    };
    for Notice { words, is_problem } in notices.read() {
        let (colour, seconds) = if *is_problem { (palette::BAD, 9) } else { (palette::GOOD, 4) };
        let words =
            (text(shortened(words, 800), 16.0, palette::TEXT), wrapping(), Pickable::IGNORE);
        let expires = Expires(clock.now() + Duration::from_secs(seconds));
        commands.spawn((slab(colour), expires, ChildOf(region), children![words]));
    }
}

fn expire_notices(
    notices: Query<(Entity, &Expires, &ChildOf)>,
    children: Query<&Children>,
    (clock, mut redraw): (Res<Clock>, ResMut<Redraw>),
    mut commands: Commands,
) {
    for (entity, Expires(due), parent) in &notices {
        redraw.every(Duration::from_secs(1));
        let newest = children.get(parent.parent()).into_iter().flatten().rev().take(MOST_SHOWN);
        if clock.now() >= *due || !newest.into_iter().any(|&shown| shown == entity) {
            commands.entity(entity).despawn();
            redraw.soon();
        }
    }
}
