//! The walker, and the goal that it makes for.

use super::{Run, Watch, is_running};
use crate::{
    game::{
        Step,
        redraw::Motion,
        screen::Screen,
        stage::{Layer, Stage, middle, piece, place, point_of},
    },
    grid::Pos,
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let spawn = spawn_walker.run_if(resource_added::<Run>);
    app.add_systems(Update, (spawn, move_walker).chain().in_set(Step::Animate).run_if(is_running));
}

/// One of the two things that stand in a maze.
#[derive(Component, PartialEq)]
pub enum Figure {
    Walker,
    Goal,
}

/// Puts the figures on a maze's ends, in place of any that there were.
pub fn place_figures(
    commands: &mut Commands,
    old: &Query<Entity, With<Figure>>,
    ends: [Option<Pos>; 2],
    screen: Screen,
) {
    old.iter().for_each(|figure| commands.entity(figure).despawn());
    let looks = [
        (Figure::Walker, Piece::Walker, Layer::Stone, 1.25),
        (Figure::Goal, Piece::Goal, Layer::Goal, 1.0),
    ];
    for ((figure, art, layer, size), pos) in looks.into_iter().zip(ends) {
        if let Some(pos) = pos {
            commands.spawn((
                figure,
                piece(art, middle(pos), layer, size, Color::WHITE),
                DespawnOnExit(screen),
            ));
        }
    }
}

fn spawn_walker(run: Res<Run>, old: Query<Entity, With<Figure>>, mut commands: Commands) {
    place_figures(
        &mut commands,
        &old,
        [run.maze.entrance(), run.maze.exit()].map(Some),
        Screen::Maze,
    );
}

fn move_walker(
    (run, watch): (Res<Run>, Option<Res<Watch>>),
    mut figures: Query<(&Figure, &mut Transform)>,
    (mut motion, mut stage): (Motion, ResMut<Stage>),
) {
    let wanted = middle(watch.map_or(run.walk.pos(), |watch| watch.walker));
    for (_, mut transform) in figures.iter_mut().filter(|(figure, _)| **figure == Figure::Walker) {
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
        stage.focus = point;
    }
}
