//! Where each search lies on the stage. One has the stage to itself. Two lie beside each other, and
//! where they would be too small to read each shows only the part of the maze where it is at work.

use super::{SIDES, Watch};
use crate::{
    game::{
        base::{Screen, Step, middle},
        stage::{Stage, View, bounds_of},
    },
    grid::Pos,
    maze::{Method, Trace},
};
use bevy::prelude::*;

/// Sizes of a tile, in the pixels of an unscaled interface.
const READABLE_TILE: f32 = 7.0;
const CROPPED_TILE: f32 = 17.0;
/// The most steps a second at which a view can keep up with a queue, which leaps about.
const FOLLOWED_SPEED: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>();
    app.add_systems(OnEnter(Screen::Search), |mut easel: ResMut<Easel>| *easel = default());
    app.add_systems(Update, arrange.in_set(Step::Animate).run_if(in_state(Screen::Search)));
}

/// Tiles are counted by column and row, and the maze's border is among them.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Easel {
    /// How many tiles each side shows, across and down.
    span: IVec2,
    /// From the first side to the second, on the stage. Zero while there is only one.
    pitch: IVec2,
    /// The first tile of the maze that each side shows.
    corners: [IVec2; 2],
    /// Whether the sides show only part of the maze.
    pub is_cropped: bool,
}

impl Easel {
    /// The stage's tiles that are in use, from the first to the last.
    pub fn bounds(&self) -> IRect {
        IRect::from_corners(IVec2::NEG_ONE, self.pitch + self.span - 2)
    }

    /// The board points that a side covers.
    pub fn place(&self, side: usize) -> Rect {
        let corner = self.pitch * side as i32 - 1;
        IRect::from_corners(corner, corner + self.span).as_rect()
    }

    /// What takes a point of the maze to the stage.
    pub fn shift(&self, side: usize) -> Vec2 {
        self.place(side).min - self.corners[side].as_vec2()
    }

    /// The side that a board point is on, and where in the maze that is.
    pub fn locate(&self, point: Vec2) -> Option<(usize, Vec2)> {
        let side = SIDES.into_iter().find(|&side| self.place(side).contains(point))?;
        Some((side, point - self.shift(side)))
    }

    /// Two sides in a room of some pixels, whichever way round makes them larger.
    fn paired(whole: IVec2, room: Vec2) -> Self {
        let half = |axis: IVec2| room / (axis + 1).as_vec2();
        let tile = |axis: IVec2| (half(axis) / (whole + 1).as_vec2()).min_element();
        let is_cropped = tile(IVec2::X).max(tile(IVec2::Y)) < READABLE_TILE;
        let is_across =
            if is_cropped { room.x >= room.y } else { tile(IVec2::X) >= tile(IVec2::Y) };
        let axis = if is_across { IVec2::X } else { IVec2::Y };
        let fitting = (half(axis) / CROPPED_TILE).as_ivec2().max(IVec2::splat(5));
        let span = if is_cropped { whole.min(fitting) } else { whole };
        Self { span, pitch: (span + 1) * axis, corners: [IVec2::NEG_ONE; 2], is_cropped }
    }

    /// Moves a side's part of the maze if a tile has come near its edge.
    fn keep_in_sight(&mut self, side: usize, pos: Pos, whole: IVec2) {
        let (tile, corner) = (middle(pos).as_ivec2(), self.corners[side]);
        let is_near_edge = tile.cmple(corner) | tile.cmpge(corner + self.span - 1);
        let corner = IVec2::select(is_near_edge, tile - self.span / 2, corner);
        self.corners[side] = corner.clamp(IVec2::NEG_ONE, whole - self.span - 1);
    }
}

pub fn arrange(
    watch: Res<Watch>,
    view: Res<View>,
    scale: Res<UiScale>,
    mut easel: ResMut<Easel>,
    mut stage: ResMut<Stage>,
) {
    let whole = bounds_of(watch.maze().size()).size() + 1;
    let mut wanted = match watch.is_side_by_side() {
        true => Easel::paired(whole, view.area.size() / scale.0),
        false => Easel { span: whole, corners: [IVec2::NEG_ONE; 2], ..default() },
    };
    let is_new = wanted.bounds() != easel.bounds();
    if is_new {
        *stage = Stage::maze(watch.maze().size(), Vec2::ZERO);
        stage.ice = wanted.place(0).union(wanted.place(1));
        stage.prefers_detail = !watch.is_side_by_side();
    } else {
        wanted.corners = easel.corners;
    }
    let is_followed = |trace: &Trace| {
        let is_slow = !watch.is_running() || watch.steps_a_second() <= FOLLOWED_SPEED;
        is_new || is_slow || trace.steps() == 0 || trace.method() == Method::Stack
    };
    for (side, trace) in watch.traces().iter().enumerate().filter(|(_, it)| is_followed(it)) {
        wanted.keep_in_sight(side, trace.in_hand(), whole);
        if side == 0 {
            stage.follow(middle(trace.in_hand()) + wanted.shift(side));
        }
    }
    easel.set_if_neq(wanted);
}
