//! The track that the stone leaves on the ice.

use super::{Arrived, Happened, Playing, Showing, stone::Stone};
use crate::{
    attempt::Change,
    game::{
        base::{OnScreen, Screen, heading, middle},
        stage::{Layer, line, piece, point_of},
        theme::palette,
    },
    picture::Piece,
    rink::{Slide, Throw},
};
use bevy::prelude::*;

const WIDTH: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), lay_whole_trail);
    app.add_systems(Update, (lay_trail, draw_fresh_trail).in_set(Showing::React));
}

/// The track of a finished throw.
#[derive(Component, Default)]
#[require(OnScreen)]
struct Trail;

/// The track of the throw under way.
#[derive(Component, Default)]
#[require(OnScreen)]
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

fn spawn_tracks(commands: &mut Commands, slides: impl IntoIterator<Item = Slide>) {
    for slide in slides.into_iter().filter(|slide| !matches!(slide.throw, Throw::Refused { .. })) {
        spawn_track::<Trail>(commands, middle(slide.from), end_on_ice(slide));
    }
}

fn lay_whole_trail(round: Res<Playing>, old: Query<Entity, With<Trail>>, mut commands: Commands) {
    old.iter().for_each(|trail| commands.entity(trail).despawn());
    spawn_tracks(&mut commands, round.game().slides());
}

fn lay_trail(
    mut changes: MessageReader<Happened>,
    mut arrivals: MessageReader<Arrived>,
    mut commands: Commands,
) {
    spawn_tracks(&mut commands, arrivals.read().map(|arrived| arrived.0));
    if changes.read().filter(|change| change.0 == Change::Jumped).count() > 0 {
        commands.run_system_cached(lay_whole_trail);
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
