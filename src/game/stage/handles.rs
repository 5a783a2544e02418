//! Four unseen buttons around whatever the player moves, so that a screen reader or a switch can
//! move it too. The pointer goes through them to the board, where a click there means the same.

use super::{Stage, View};
use crate::{
    game::{
        base::{Step, heading},
        input::Verb,
        ui::{self, Does, Tone, Unfocusable},
    },
    grid::Dir,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_handles.in_set(Step::Show));
}

#[derive(Component)]
struct Handle(Dir);

/// To spawn straight under a frame. They lie around the stage's focus.
pub fn handles(name: fn(Dir) -> Phrase) -> impl Bundle {
    let handle = move |dir| {
        let button = (ui::pressable(Tone::Clear), Does(Verb::Move(dir)), ui::named(name(dir)));
        (Handle(dir), button, Unfocusable, Pickable::IGNORE, Node::default())
    };
    let cover =
        Node { position_type: PositionType::Absolute, left: px(0), top: px(0), ..default() };
    (
        cover,
        bevy::ui::IgnoreScroll(BVec2::TRUE),
        Pickable::IGNORE,
        Children::spawn(SpawnIter(Dir::ALL.into_iter().map(handle))),
    )
}

fn place_handles(
    handles: Query<(&Handle, &mut Node)>,
    stage: Res<Stage>,
    view: Res<View>,
    scale: Res<UiScale>,
) {
    for (&Handle(dir), mut node) in handles {
        let square = stage.focus().floor() + heading(dir);
        let (corner, side) = (view.to_pixel(square) / scale.0, px(view.tile / scale.0));
        let [left, top] = corner.to_array().map(px);
        node.set_if_neq(Node {
            position_type: PositionType::Absolute,
            left,
            top,
            width: side,
            height: side,
            ..default()
        });
    }
}
