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

/// A notice on the screen: its words, and when it goes, by the [`Clock`].
#[derive(Component)]
pub struct Posted(String, Duration);

/// A terminal's `quotes`, as “print” has them.
fn typeset(words: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    words
        .chars()
        .map(|letter| if letter == '`' { marks.next().unwrap_or(letter) } else { letter })
        .collect()
}

fn slab(colour: Color, width: f32) -> impl Bundle {
    let node = Node {
        max_width: px(width),
        padding: UiRect::axes(px(18), px(12)),
        margin: px(8).top(),
        ..column(6.0)
    };
    (rounded(node, 12.0), BackgroundColor(colour), Pickable::IGNORE)
}

/// What is wrong with a file: where, why, and what to write instead.
pub fn problem_card(parent: &mut ChildSpawnerCommands, refusal: &Refusal) {
    parent.spawn(slab(palette::BAD, 760.0)).with_children(|card| {
        for (line, problem) in refusal.to_string().lines().zip(&refusal.problems).take(MOST_SHOWN) {
            card.spawn((bold(typeset(line), 16.0, palette::TEXT), wrapping()));
            if let Some((excerpt, _)) =
                problem.place.as_ref().and_then(|place| place.excerpt.as_ref())
            {
                card.spawn((text(excerpt.trim(), 16.0, palette::ACCENT_LIT), wrapping()));
            }
            if let Some(help) = &problem.help {
                card.spawn(text(typeset(&capitalised(help)), 15.0, palette::TEXT));
            }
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
        let posted = Posted(words.clone(), clock.now() + Duration::from_secs(seconds));
        let words = (
            text(typeset(&shortened(words, 900)), 16.0, palette::TEXT),
            wrapping(),
            Pickable::IGNORE,
        );
        commands.spawn((slab(colour, 520.0), posted, ChildOf(region), children![words]));
    }
}

/// A notice goes when its time is up, when it is said again, or when newer ones need its room.
fn expire_notices(
    notices: Query<(Entity, &Posted)>,
    regions: Query<(&Region, &Children)>,
    (clock, mut redraw): (Res<Clock>, ResMut<Redraw>),
    mut commands: Commands,
) {
    let region = regions.iter().filter(|(region, _)| **region == Region::Notices);
    let mut kept = Vec::new();
    for (entity, Posted(words, due)) in
        notices.iter_many(region.flat_map(|(_, posted)| posted.iter().rev()))
    {
        if clock.now() < *due && kept.len() < MOST_SHOWN && !kept.contains(&words) {
            kept.push(words);
            redraw.every(Duration::from_secs(1));
        } else {
            commands.entity(entity).despawn();
            redraw.soon();
        }
    }
}
