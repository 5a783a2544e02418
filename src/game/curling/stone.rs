//! The stone: sliding, bumping, sinking and being put back.

use super::{Arrived, AtRest, Happened, Playing, Showing};
use crate::{
    attempt::Change,
    game::{
        base::{Motion, OnScreen, Screen, Sound, heading, middle},
        stage::{Drawn, Layer, Quad, Stage, beacon, piece, place, point_of},
        theme::palette,
    },
    picture::Piece,
    rink::{Ending, Game, Slide, Throw},
};
use bevy::prelude::*;
use std::collections::VecDeque;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), spawn_stone);
    app.add_systems(Update, (take_orders, slide_stone).chain().in_set(Showing::Move));
    app.add_systems(Update, (nudge_or_sink, settle_stone).chain().in_set(Showing::React));
}

#[derive(Component)]
pub struct Stone {
    /// Throws that the rules have made and the stone has yet to show.
    journey: VecDeque<Slide>,
    /// How far through the first of them it is, from 0 to 1.
    progress: f32,
    /// The board point that it settles on between throws.
    rest: Vec2,
    sunk: bool,
}

impl Stone {
    fn at_rest_in(game: &Game) -> Self {
        let rest = game.slides().pop().map_or(middle(game.opening().stone()), end_of);
        Self { journey: default(), progress: 0.0, rest, sunk: game.ending() == Some(Ending::Fell) }
    }

    /// The throw that it is in the middle of.
    pub(super) fn sliding(&self) -> Option<Slide> {
        self.journey.front().copied()
    }
}

/// The part that is seen to turn.
#[derive(Component)]
struct Grip;

fn spawn_stone(round: Res<Playing>, mut commands: Commands) {
    let stone = Stone::at_rest_in(round.game());
    let grip = Quad::new(Vec2::ONE, Color::WHITE);
    commands.spawn((
        piece(Piece::Body, stone.rest, Layer::Stone, 1.0, Color::WHITE),
        (stone, OnScreen),
        children![
            (Grip, Drawn(Piece::Handle), grip, Transform::from_xyz(0.0, 0.0, 0.1)),
            beacon(round.game().opening().size(), palette::INK),
        ],
    ));
}

/// The board point where a throw leaves the stone, which for a fall is over the water.
pub fn end_of(slide: Slide) -> Vec2 {
    middle(slide.to) + heading(slide.dir) * if slide.throw == Throw::Fell { 0.95 } else { 0.0 }
}

fn take_orders(
    mut changes: MessageReader<Happened>,
    round: Res<Playing>,
    mut stone: Single<&mut Stone>,
) {
    for change in changes.read() {
        match change.0 {
            Change::Thrown(slide) => stone.journey.push_back(slide),
            Change::Jumped => **stone = Stone::at_rest_in(round.game()),
            Change::Hinted => {}
        }
    }
}

fn slide_stone(
    stone: Single<(&mut Stone, &mut Transform)>,
    mut grip: Single<&mut Transform, (With<Grip>, Without<Stone>)>,
    mut motion: Motion,
    mut at_rest: ResMut<AtRest>,
    mut arrivals: MessageWriter<Arrived>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut stone, mut transform) = stone.into_inner();
    let mut time = if stone.journey.is_empty() { 0.0 } else { motion.advance() };
    while let Some(slide) = stone.sliding().filter(|_| time > 0.0) {
        let (from, to) = (middle(slide.from), end_of(slide));
        if stone.progress == 0.0 && from != to {
            sounds.write(Sound::Slide);
        }
        // Each throw that is waiting makes it hurry, so it never falls far behind the keys.
        let hurry =
            if motion.is_reduced() { f32::MAX } else { (stone.journey.len() as f32).powi(2) };
        let duration = (0.15 * from.distance(to).sqrt() / hurry).clamp(1e-6, 0.6);
        let spent = time.min((1.0 - stone.progress) * duration);
        stone.progress = if spent < time { 1.0 } else { stone.progress + spent / duration };
        time -= spent;

        let gathering_way =
            stone.progress.lerp(EaseFunction::QuadraticIn.sample_clamped(stone.progress), 0.6);
        let point = from.lerp(to, gathering_way);
        grip.rotate_z(-0.7 * point.distance(point_of(&transform)).min(2.0));
        place(&mut transform, point);
        transform.scale = Vec3::ONE;
        if stone.progress >= 1.0 {
            stone.journey.pop_front();
            (stone.progress, stone.rest) = (0.0, to);
            arrivals.write(Arrived(slide));
        }
    }
    at_rest.set_if_neq(AtRest(stone.journey.is_empty()));
}

fn nudge_or_sink(
    mut arrivals: MessageReader<Arrived>,
    stone: Single<(&mut Stone, &mut Transform)>,
) {
    let (mut stone, mut transform) = stone.into_inner();
    for Arrived(slide) in arrivals.read() {
        stone.sunk = slide.throw == Throw::Fell;
        if stone.journey.is_empty()
            && matches!(slide.throw, Throw::Refused { .. } | Throw::Hit { .. })
        {
            place(&mut transform, stone.rest + 0.2 * heading(slide.dir));
        }
    }
}

/// Eases the stone to where it belongs: back from a nudge, under the water, or to an earlier
/// square.
fn settle_stone(
    stone: Single<(&Stone, &mut Transform)>,
    mut motion: Motion,
    mut stage: ResMut<Stage>,
) {
    let (stone, mut transform) = stone.into_inner();
    let mut now = point_of(&transform).extend(transform.scale.x);
    stage.follow(now.xy());
    let wanted = stone.rest.extend(if stone.sunk { 0.0 } else { 1.0 });
    if stone.journey.is_empty() && now != wanted {
        now.smooth_nudge(&wanted, if stone.sunk { 9.0 } else { 22.0 }, motion.advance());
        if now.distance(wanted) < 0.01 || motion.is_reduced() {
            now = wanted;
        }
        place(&mut transform, now.xy());
        transform.scale = Vec3::new(now.z, now.z, 1.0);
    }
}
