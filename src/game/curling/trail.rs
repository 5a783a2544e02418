//! The track that the stone leaves on the ice.

use super::{
    Arrived, Playing, Showing, has_jumped,
    journey::{Journey, Leg, legs_so_far},
    stone::{Red, Stone},
};
use crate::{
    game::{
        base::{OnScreen, Screen, middle},
        stage::{Layer, line, piece, point_of},
        theme::palette,
    },
    picture::Piece,
};
use bevy::prelude::*;

const WIDTH: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), lay_whole_trail);
    app.add_systems(
        Update,
        (lay_trail, lay_whole_trail.run_if(has_jumped), draw_fresh_trail)
            .chain()
            .in_set(Showing::React),
    );
}

/// The track of a finished throw.
#[derive(Component, Default)]
#[require(OnScreen)]
struct Trail;

/// The track of the throw under way.
#[derive(Component, Default)]
#[require(OnScreen)]
struct FreshTrail;

fn spawn_track<Marker: Component + Default>(commands: &mut Commands, from: Vec2, to: Vec2) {
    commands.spawn((
        Marker::default(),
        piece(Piece::Disc, from, Layer::Trail, WIDTH * 1.03, palette::TRAIL),
    ));
    commands.spawn((Marker::default(), line(from, to, WIDTH, Layer::Trail, palette::TRAIL)));
}

/// Only the player's stone leaves one, so that it still reads as the player's way.
fn spawn_tracks(commands: &mut Commands, legs: impl IntoIterator<Item = Leg>) {
    for leg in legs.into_iter().filter(|leg| !leg.is_red && middle(leg.roll.from) != leg.end()) {
        spawn_track::<Trail>(commands, middle(leg.roll.from), leg.end_on_ice());
    }
}

fn lay_whole_trail(round: Res<Playing>, old: Query<Entity, With<Trail>>, mut commands: Commands) {
    old.iter().for_each(|trail| commands.entity(trail).despawn());
    spawn_tracks(&mut commands, legs_so_far(round.game()));
}

fn lay_trail(mut arrivals: MessageReader<Arrived>, mut commands: Commands) {
    spawn_tracks(&mut commands, arrivals.read().map(|arrived| arrived.0));
}

fn draw_fresh_trail(
    journey: Res<Journey>,
    stone: Single<&Transform, (With<Stone>, Without<Red>)>,
    old: Query<Entity, With<FreshTrail>>,
    mut commands: Commands,
) {
    old.iter().for_each(|trail| commands.entity(trail).despawn());
    if let Some(leg) = journey.legs.front().filter(|leg| !leg.is_red) {
        let (from, end) = (middle(leg.roll.from), leg.end_on_ice());
        spawn_track::<FreshTrail>(
            &mut commands,
            from,
            point_of(&stone).clamp(from.min(end), from.max(end)),
        );
    }
}
