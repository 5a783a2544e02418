//! Moves the walker toward where it should stand, with the camera after it, and the ghost.

use super::{Playing, steering::Reins};
use crate::{
    attempt::Attempt,
    game::{
        base::{Clock, GameOver, Motion, OnScreen, Preferences, Records, Screen, Step, middle},
        play::Current,
        stage::{Layer, Stage, Walker, piece, place, point_of},
    },
    grid::Pos,
    maze::Footing,
    picture::Piece,
};
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Maze), spawn_ghost);
    app.add_observer(keep_the_run.run_if(in_state(Screen::Maze)));
    let moves = (move_walker, (recall_best_run, move_ghost).chain());
    app.add_systems(Update, moves.in_set(Step::Animate).run_if(in_state(Screen::Maze)));
}

/// Where the best run in this maze went, and when.
#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Rival(Vec<(Duration, Pos)>);

/// Takes a figure part of the way to a board point, and gives where it has got to.
pub fn glide(transform: &mut Mut<Transform>, wanted: Vec2, motion: &mut Motion) -> Vec2 {
    let mut point = point_of(transform);
    if point != wanted {
        point.smooth_nudge(&wanted, 26.0, motion.advance_unpaced());
        if motion.is_reduced() || !(0.02..3.0).contains(&point.distance(wanted)) {
            point = wanted;
        }
        place(transform, point);
        // It leans one way and then the other with each tile, and stands upright between.
        transform.rotation =
            Quat::from_rotation_z(0.22 * (std::f32::consts::PI * point.element_sum()).sin());
    }
    point
}

fn move_walker(
    run: Res<Playing>,
    reins: Res<Reins>,
    mut transform: Single<&mut Transform, With<Walker>>,
    mut motion: Motion,
    mut stage: ResMut<Stage>,
) {
    let point = glide(&mut transform, middle(run.walk().pos()), &mut motion);
    // The maze keeps still under a finger that is drawing on it.
    if !reins.is_pressed() {
        stage.follow(point);
    }
}

fn spawn_ghost(run: Res<Playing>, mut commands: Commands) {
    let (at, pale) = (middle(run.maze().entrance()), Color::WHITE.with_alpha(0.45));
    commands.spawn((Rival::default(), piece(Piece::Walker, at, Layer::Guide, 1.25, pale)));
}

fn keep_the_run(
    _: On<GameOver>,
    run: Res<Playing>,
    current: Res<Current>,
    mut records: ResMut<Records>,
) {
    if current.keeps_records() && run.claim().is_some() {
        records.best_runs.add(&current.ticket.key, &run);
    }
}

fn recall_best_run(
    run: Res<Playing>,
    current: Res<Current>,
    records: Res<Records>,
    mut rival: Single<&mut Rival>,
) {
    if rival.is_added() || records.is_changed() {
        rival.0 =
            records.best_runs.ghost(&current.ticket.key).map_or_default(|it| it.track(run.maze()));
    }
}

fn move_ghost(
    run: Res<Playing>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    ghost: Single<(&Rival, &mut Transform, &mut Visibility)>,
    mut motion: Motion,
) {
    let ((Rival(track), mut transform, mut visibility), now) =
        (ghost.into_inner(), run.time(clock.now()));
    let taken = track.partition_point(|&(time, _)| time < now);
    let pos = taken.checked_sub(1).map_or(run.maze().entrance(), |last| track[last].1);
    let is_shown = (taken < track.len() || pos == run.maze().exit())
        && run.ending().is_none()
        && run.footing(pos, preferences.fog) != Footing::Unseen;
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    glide(&mut transform, middle(pos), &mut motion);
}
