//! Shards, ripples and confetti: short-lived things that are only there to be seen.

use super::{Layer, Quad, piece};
use crate::{
    game::{
        base::{Motion, OnScreen, Step, flip},
        theme::palette,
    },
    picture::Piece,
};
use bevy::prelude::*;
use rand::random_range;
use std::f32::consts::TAU;

pub fn plugin(app: &mut App) {
    app.add_message::<Burst>();
    app.add_systems(Update, (spawn_bursts, fly_particles).chain().in_set(Step::Show));
}

/// Asks for particles at a board point.
#[derive(Message, Clone, Copy)]
pub enum Burst {
    /// A block breaks, with its shards carried on along `push`.
    Shards {
        at: Vec2,
        push: Vec2,
    },
    /// A rock is hit, and its chips fly back.
    Chips {
        at: Vec2,
        push: Vec2,
    },
    Powder {
        at: Vec2,
        push: Vec2,
    },
    /// One stone strikes another.
    Clash(Vec2),
    Splash(Vec2),
    Celebration(Vec2),
}

#[derive(Component)]
struct Particle {
    /// In squares a second.
    velocity: Vec2,
    spin: f32,
    /// Its scale at birth, and at death.
    scales: [f32; 2],
    life: Timer,
}

fn spawn_bursts(mut bursts: MessageReader<Burst>, motion: Motion, mut commands: Commands) {
    let mut spawn = |art, at, size, tint, velocity, scales: [f32; 2], seconds| {
        let life = Timer::from_seconds(seconds, TimerMode::Once);
        let particle = Particle { velocity, spin: random_range(-9.0..9.0), scales, life };
        commands.spawn((particle, piece(art, at, Layer::Spray, size, tint), OnScreen));
    };
    let outward =
        |fastest: f32| Vec2::from_angle(random_range(0.0..TAU)) * random_range(0.25..1.0) * fastest;
    let shrinking = || [random_range(0.5..1.0), 0.2];
    for burst in bursts.read().filter(|_| !motion.is_reduced()) {
        match *burst {
            Burst::Shards { at, push } => {
                for tint in palette::SHARDS.into_iter().cycle().take(18) {
                    let velocity = outward(4.5) + 1.8 * push;
                    spawn(
                        Piece::Shard,
                        at + outward(0.3),
                        0.36,
                        tint,
                        velocity,
                        shrinking(),
                        random_range(0.35..0.65),
                    );
                }
            }
            Burst::Chips { at, push } => {
                for _ in 0..8 {
                    spawn(
                        Piece::Shard,
                        at,
                        0.2,
                        palette::GRANITE,
                        outward(3.0) - 2.0 * push,
                        shrinking(),
                        0.35,
                    );
                }
            }
            Burst::Powder { at, push } => {
                for _ in 0..14 {
                    spawn(
                        Piece::Disc,
                        at + outward(0.3),
                        0.3,
                        Color::WHITE,
                        outward(2.5) + 1.5 * push,
                        [0.4, 1.0],
                        0.6,
                    );
                }
            }
            Burst::Clash(at) => {
                spawn(Piece::Ring, at, 1.8, palette::RED, Vec2::ZERO, [0.15, 1.0], 0.3);
                for _ in 0..8 {
                    spawn(Piece::Star, at, 0.22, palette::ACCENT, outward(7.0), shrinking(), 0.3);
                }
            }
            Burst::Splash(at) => {
                for (size, seconds) in [(1.2, 0.8), (1.9, 0.65), (2.6, 0.5)] {
                    spawn(
                        Piece::Ring,
                        at,
                        size,
                        palette::SHARDS[0],
                        Vec2::ZERO,
                        [0.2, 1.0],
                        seconds,
                    );
                }
                for _ in 0..16 {
                    spawn(
                        Piece::Disc,
                        at,
                        0.17,
                        palette::ICE,
                        outward(5.5),
                        shrinking(),
                        random_range(0.3..0.6),
                    );
                }
            }
            Burst::Celebration(at) => {
                spawn(Piece::Ring, at, 3.4, palette::ACCENT, Vec2::ZERO, [0.25, 1.0], 0.55);
                for tint in
                    [palette::ACCENT, palette::RED, palette::SHARDS[2]].into_iter().cycle().take(36)
                {
                    spawn(
                        Piece::Star,
                        at,
                        0.36,
                        tint,
                        outward(11.0),
                        shrinking(),
                        random_range(0.6..1.0),
                    );
                }
            }
        }
    }
}

fn fly_particles(
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Quad)>,
    mut motion: Motion,
    mut commands: Commands,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        let time = motion.advance();
        let age = particle.life.tick(std::time::Duration::from_secs_f32(time)).fraction();
        particle.velocity.smooth_nudge(&Vec2::ZERO, 4.5, time);
        transform.translation += flip(particle.velocity * time).extend(0.0);
        transform.rotate_z(particle.spin * time);
        let [born, dying] = particle.scales;
        transform.scale =
            Vec2::splat(born.lerp(dying, EaseFunction::QuadraticOut.sample_clamped(age)))
                .extend(1.0);
        sprite.tint.set_alpha(1.0 - age.powi(3));
        if particle.life.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
