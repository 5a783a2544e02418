//! The searches on the stage: their marks, distances and routes, and what stands on each.

use super::{
    SIDES, Watch,
    easel::{Easel, arrange},
};
use crate::{
    game::{
        base::{Motion, OnScreen, Screen, Step, middle},
        maze::{Playing, ground::chart_of, walker::glide},
        stage::{Chart, Layer, Overlaid, Painter, Painting, Route, Texel, View, piece, place},
        theme::palette,
    },
    grid::Pos,
    maze::End,
    picture::Piece,
};
use bevy::prelude::*;

/// Distances are written in a maze of up to so many tiles, while they are so many pixels wide.
const NUMBERED: (usize, f32) = (1600, 15.0);
/// The sides share a chart, where each has a route of its own.
const ROUTES: [Route; 2] = [Route::Guide, Route::Walked];

pub fn plugin(app: &mut App) {
    let is_showing = || in_state(Screen::Search);
    app.add_systems(OnEnter(Screen::Search), lay_out);
    let follow = (draw_routes, place_figures).after(arrange).in_set(Step::Animate);
    app.add_systems(Update, follow.run_if(is_showing()));
    app.add_systems(PostUpdate, paint.in_set(Painting).run_if(is_showing()));
}

#[derive(Component)]
#[require(OnScreen)]
struct Side(usize);

/// For each side, the edition of the lesson whose route is on the chart, if one is.
#[derive(Component, Default, PartialEq)]
struct Routed([Option<usize>; 2]);

#[derive(Component, Clone, Copy)]
enum Figure {
    InHand,
    End(End),
}

fn lay_out(run: Res<Playing>, mut commands: Commands) {
    commands.spawn((chart_of(&run), Overlaid, Routed::default()));
    for side in SIDES {
        for (figure, art, layer, tint) in [
            (Figure::InHand, Piece::Walker, Layer::Stone, Color::WHITE),
            (Figure::End(End::Entrance), Piece::Ring, Layer::Goal, palette::RED),
            (Figure::End(End::Exit), Piece::Goal, Layer::Goal, Color::WHITE),
        ] {
            let art = piece(art, middle(run.maze().entrance()), layer, 1.1, tint);
            commands.spawn((Side(side), figure, art));
        }
    }
}

fn draw_routes(watch: Res<Watch>, chart: Single<(&mut Chart, &mut Routed)>) {
    let (mut chart, mut routed) = chart.into_inner();
    let routes = SIDES.map(|side| watch.traces().get(side).and_then(|trace| trace.route()));
    if routed.set_if_neq(Routed(routes.map(|route| route.map(|_| watch.edition())))) {
        chart.wipe();
        for (route, steps) in ROUTES.into_iter().zip(routes) {
            chart.draw(route, watch.maze().entrance(), steps.into_iter().flatten().copied(), true);
        }
    }
}

fn place_figures(
    watch: Res<Watch>,
    easel: Res<Easel>,
    figures: Query<(&Side, &Figure, &mut Transform, &mut Visibility)>,
    mut motion: Motion,
) {
    for (&Side(side), &figure, mut transform, mut visibility) in figures {
        let pos = watch.traces().get(side).map(|trace| match figure {
            Figure::InHand => trace.in_hand(),
            Figure::End(end) => watch.end(end),
        });
        let point = pos.map(|pos| middle(pos) + easel.shift(side));
        let point = point.filter(|&point| easel.place(side).contains(point));
        visibility.set_if_neq(point.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        match (point, figure) {
            (Some(point), Figure::InHand) => _ = glide(&mut transform, point, &mut motion),
            (Some(point), Figure::End(end)) => {
                place(&mut transform, point);
                transform.scale = Vec3::splat(if watch.held == Some(end) { 1.6 } else { 1.0 });
            }
            (None, _) => {}
        }
    }
}

fn paint(
    mut painter: Painter,
    watch: Res<Watch>,
    easel: Res<Easel>,
    view: Res<View>,
    chart: Single<&Chart>,
) {
    let is_numbered = watch.maze().size().area() <= NUMBERED.0 && view.tile >= NUMBERED.1;
    let texel = |tile: IVec2| -> Option<Texel> {
        let (side, point) = easel.locate(tile.as_vec2() + 0.5)?;
        let (trace, tile) = (watch.traces().get(side)?, point.floor().as_ivec2());
        let texel = chart.texel(tile, |pos| trace.footing(pos));
        let distance = |pos: Pos| trace.distance(pos).filter(|_| is_numbered);
        Some(
            chart
                .pos(tile)
                .map_or(texel, |pos| texel.searched(ROUTES[side], trace.visit(pos), distance(pos))),
        )
    };
    let has_changed = watch.is_changed() || easel.is_changed();
    painter.paint(has_changed, easel.bounds(), &|tile| texel(tile).unwrap_or(Texel::GAP));
}
