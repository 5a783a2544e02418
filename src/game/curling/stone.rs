//! The stones: sliding, bumping, sinking and being put back.

use super::{
    Arrived, Playing, Showing, has_jumped,
    journey::{Journey, legs_so_far},
};
use crate::{
    game::{
        base::{Motion, OnScreen, Screen, Sound, children, heading, middle},
        stage::{Drawn, Layer, Quad, Stage, beacon, piece, place, point_of},
        theme::palette,
    },
    picture::Piece,
    rink::{Ending, Game, Halt},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), (spawn_player, put_back).chain());
    app.add_systems(
        Update,
        (put_back.run_if(has_jumped), slide_stones).chain().in_set(Showing::Move),
    );
    app.add_systems(Update, settle_stones.in_set(Showing::React));
}

#[derive(Component)]
#[require(OnScreen)]
pub struct Stone {
    /// The board point that it settles on between throws.
    rest: Vec2,
    is_sunk: bool,
    is_rolling: bool,
}

/// Any stone but the player's.
#[derive(Component)]
pub struct Red;

/// The part of the player's stone that is seen to turn.
#[derive(Component)]
struct Grip;

impl Stone {
    fn at(rest: Vec2) -> Self {
        Self { rest, is_sunk: false, is_rolling: false }
    }

    fn of_player(game: &Game) -> Self {
        let last = legs_so_far(game).into_iter().rfind(|leg| !leg.is_red);
        last.map_or(Self::at(middle(game.opening().stone())), |leg| Self {
            is_sunk: leg.sinks(),
            ..Self::at(leg.end())
        })
    }
}

fn spawn_player(round: Res<Playing>, mut commands: Commands) {
    let stone = Stone::of_player(round.game());
    let grip = Quad::new(Vec2::ONE, Color::WHITE);
    commands.spawn((
        piece(Piece::Body, stone.rest, Layer::Stone, 1.0, Color::WHITE),
        stone,
        children![
            (Grip, Drawn(Piece::Handle), grip, Transform::from_xyz(0.0, 0.0, 0.1)),
            beacon(round.game().opening().size(), palette::INK),
        ],
    ));
}

fn put_back(
    round: Res<Playing>,
    mut player: Single<&mut Stone, Without<Red>>,
    reds: Query<Entity, With<Red>>,
    mut commands: Commands,
) {
    let (game, board) = (round.game(), round.game().board());
    **player = Stone::of_player(game);
    reds.iter().for_each(|red| commands.entity(red).despawn());
    let scorer = (game.ending() == Some(Ending::RedScored)).then_some(board.goal());
    for point in board.reds().filter(|&pos| pos != board.goal()).chain(scorer).map(middle) {
        commands.spawn((
            Red,
            Stone::at(point),
            piece(Piece::Red, point, Layer::Stone, 1.0, Color::WHITE),
        ));
    }
}

fn slide_stones(
    mut journey: ResMut<Journey>,
    mut stones: Query<(&mut Stone, &mut Transform, Has<Red>)>,
    mut grip: Single<&mut Transform, (With<Grip>, Without<Stone>)>,
    mut motion: Motion,
    mut arrivals: MessageWriter<Arrived>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut time = if journey.legs.is_empty() { 0.0 } else { motion.advance() };
    while let Some(&leg) = journey.legs.front().filter(|_| time > 0.0) {
        let (from, to) = (middle(leg.roll.from), leg.end());
        if journey.progress == 0.0 && from != to {
            sounds.write(Sound::Slide);
        }
        // Each throw that is waiting makes it hurry, so it never falls far behind the keys.
        let throws = journey.legs.iter().filter(|leg| leg.is_last).count() as f32;
        let hurry = if motion.is_reduced() { f32::MAX } else { throws.powi(2) };
        let duration = (0.15 * from.distance(to).sqrt() / hurry).clamp(1e-6, 0.6);
        let spent = time.min((1.0 - journey.progress) * duration);
        journey.progress = if spent < time { 1.0 } else { journey.progress + spent / duration };
        time -= spent;

        let is_it = |stone: &Stone, is_red: bool| {
            is_red == leg.is_red && (!is_red || stone.rest == from && !stone.is_sunk)
        };
        if let Some((mut stone, mut transform, _)) =
            stones.iter_mut().find(|(it, _, is_red)| is_it(it, *is_red))
        {
            let point = from.lerp(
                to,
                share_covered(journey.progress, leg.is_red || leg.roll.halt == Halt::Snow),
            );
            let turn = -0.7 * point.distance(point_of(&transform)).min(2.0);
            if leg.is_red {
                transform.rotate_z(turn / 4.0)
            } else {
                grip.rotate_z(turn)
            }
            place(&mut transform, point);
            transform.scale = Vec3::ONE;
            stone.is_rolling = journey.progress < 1.0;
            if !stone.is_rolling {
                (stone.rest, stone.is_sunk) = (to, leg.sinks());
                let rebounds = matches!(leg.roll.halt, Halt::Block(_) | Halt::Rock | Halt::Strike);
                place(&mut transform, to + 0.2 * f32::from(rebounds) * heading(leg.throw.dir));
            }
        }
        if journey.progress >= 1.0 {
            journey.legs.pop_front();
            journey.progress = 0.0;
            arrivals.write(Arrived(leg));
        }
    }
}

/// A stone that is thrown gathers way. One that is struck, or ploughs into snow, loses it.
fn share_covered(progress: f32, is_slowing: bool) -> f32 {
    let easing = if is_slowing { EaseFunction::QuadraticOut } else { EaseFunction::QuadraticIn };
    progress.lerp(easing.sample_clamped(progress), 0.6)
}

/// Eases each stone to where it belongs: back from a nudge, under the water, or to an earlier square.
fn settle_stones(
    stones: Query<(&Stone, &mut Transform, Has<Red>)>,
    mut motion: Motion,
    mut stage: ResMut<Stage>,
) {
    for (stone, mut transform, is_red) in stones {
        let mut now = point_of(&transform).extend(transform.scale.x);
        if !is_red {
            stage.follow(now.xy());
        }
        let wanted = stone.rest.extend(if stone.is_sunk { 0.0 } else { 1.0 });
        if !stone.is_rolling && now != wanted {
            now.smooth_nudge(&wanted, if stone.is_sunk { 9.0 } else { 22.0 }, motion.advance());
            if now.distance(wanted) < 0.01 || motion.is_reduced() {
                now = wanted;
            }
            place(&mut transform, now.xy());
            transform.scale = Vec3::new(now.z, now.z, 1.0);
        }
    }
}
