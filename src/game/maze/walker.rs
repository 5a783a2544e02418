//! Moves the walker toward where it should stand, with the camera after it.

use super::{Playing, watch::Watch};
use crate::game::{
    base::{Motion, Screen, Step, middle},
    stage::{Stage, Walker, place, point_of},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let is_walking = in_state(Screen::Maze).or_else(in_state(Screen::Search));
    app.add_systems(Update, move_walker.in_set(Step::Animate).run_if(is_walking));
}

fn move_walker(
    run: Res<Playing>,
    watch: Option<Res<Watch>>,
    mut transform: Single<&mut Transform, With<Walker>>,
    mut motion: Motion,
    mut stage: ResMut<Stage>,
) {
    let wanted = middle(watch.map_or(run.walk().pos(), |watch| watch.walker));
    let mut point = point_of(&transform);
    if point != wanted {
        point.smooth_nudge(&wanted, 26.0, motion.advance_unpaced());
        if motion.is_reduced() || !(0.02..3.0).contains(&point.distance(wanted)) {
            point = wanted;
        }
        place(&mut transform, point);
        // It leans one way and then the other with each tile, and stands upright between.
        transform.rotation =
            Quat::from_rotation_z(0.22 * (std::f32::consts::PI * point.element_sum()).sin());
    }
    stage.follow(point);
}
