//! The track that the stone leaves on the ice.

use super::{Arrived, Change, OnRink, Play, Showing, stone::Stone};
use crate::{
    game::{
        stage::{Layer, heading, line, middle, piece, point_of},
        ui::palette,
    },
    picture::Piece,
    rink::{Slide, Throw},
};
use bevy::prelude::*;

const WIDTH: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_trail, draw_fresh_trail).in_set(Showing::React));
}

/// The track of a finished throw.
#[derive(Component, Default)]
#[require(OnRink)]
struct Trail;

/// The track of the throw under way.
#[derive(Component, Default)]
#[require(OnRink)]
struct FreshTrail;

/// The last board point on the ice.
pub fn end_on_ice(slide: Slide) -> Vec2 {
    middle(slide.to) + heading(slide.dir) * if slide.throw == Throw::Fell { 0.5 } else { 0.0 }
}

fn spawn_track<Marker: Component + Default>(commands: &mut Commands, from: Vec2, to: Vec2) {
    commands.spawn((
        Marker::default(),
        piece(Piece::Disc, from, Layer::Trail, WIDTH * 1.03, palette::TRAIL),
    ));
    commands.spawn((Marker::default(), line(from, to, WIDTH, Layer::Trail, palette::TRAIL)));
}

fn lay_trail(
    (mut changes, mut arrivals): (MessageReader<Change>, MessageReader<Arrived>),
    (play, trails): (Res<Play>, Query<Entity, With<Trail>>),
    mut commands: Commands,
) {
    let mut slides: Vec<Slide> = arrivals.read().map(|arrived| arrived.0).collect();
    if changes.read().filter(|change| **change == Change::Jumped).count() > 0 {
        trails.iter().for_each(|trail| commands.entity(trail).despawn());
        slides = play.game.slides();
    }
    for slide in slides.into_iter().filter(|slide| !matches!(slide.throw, Throw::Refused { .. })) {
        spawn_track::<Trail>(&mut commands, middle(slide.from), end_on_ice(slide));
    }
}

fn draw_fresh_trail(
    stone: Single<(&Stone, &Transform)>,
    old: Query<Entity, With<FreshTrail>>,
    mut commands: Commands,
) {
    old.iter().for_each(|trail| commands.entity(trail).despawn());
    if let Some(slide) = stone.0.sliding() {
        let (from, end) = (middle(slide.from), end_on_ice(slide));
        spawn_track::<FreshTrail>(
            &mut commands,
            from,
            point_of(stone.1).clamp(from.min(end), from.max(end)),
        );
    }
}
