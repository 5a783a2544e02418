//! Fits the board into the room that the panels leave, or follows something across a large one.

use super::flip;
use crate::{
    game::{
        Step,
        action::Action,
        redraw::{Motion, Redraw},
        screen::Screen,
        ui::{Region, Shutter, palette},
    },
    grid::Size,
};
use bevy::{
    core_pipeline::tonemapping::Tonemapping, prelude::*, transform::TransformSystems, ui::UiSystems,
};

/// Sizes of a square, in the pixels of an unscaled interface.
const LARGEST_TILE: f32 = 96.0;
const READABLE_TILE: f32 = 13.0;
const FOLLOWING_TILE: f32 = 26.0;
const SMALLEST_TILE: f32 = 4.0;
const ZOOM_STEP: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<View>();
    app.add_systems(Startup, spawn_camera);
    for screen in Screen::ALL {
        app.add_systems(OnExit(screen), |mut stage: ResMut<Stage>| *stage = default());
    }
    app.add_systems(Update, (zoom.in_set(Step::Rules), pan.in_set(Step::Show)));
    app.add_systems(
        PostUpdate,
        frame_board.in_set(Framing).after(UiSystems::Layout).before(TransformSystems::Propagate),
    );
}

/// Where the camera is placed, once the panels have been laid out.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Framing;

/// What a screen wants shown.
#[derive(Resource, Default)]
pub struct Stage {
    /// The sheet of ice, in board points. Empty for open sea.
    pub ice: Rect,
    pub has_grid: bool,
    /// The board point to keep in sight when the board does not fit.
    pub focus: Vec2,
    /// Whether to move in when the whole board would be too small to read.
    pub prefers_detail: bool,
    /// The size of a square that the player has zoomed to.
    chosen_tile: Option<f32>,
    /// Where the camera has got to on its way to `focus`.
    aim: Option<Vec2>,
}

impl Stage {
    pub fn rink(size: Size) -> Self {
        Self {
            ice: Rect::new(0.0, 0.0, size.cols.into(), size.rows.into()),
            has_grid: true,
            ..default()
        }
    }

    /// Becomes another stage, but stays zoomed and aimed as it is.
    pub fn reshape(&mut self, other: Self) {
        *self = Self { chosen_tile: self.chosen_tile, aim: self.aim, ..other };
    }

    /// With room for the border.
    pub fn maze(size: Size, focus: Vec2) -> Self {
        Self { ice: Self::rink(size).ice.inflate(1.0), focus, prefers_detail: true, ..default() }
    }
}

/// What the camera shows.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct View {
    /// The board's part of the window, and the side of a square, in logical pixels.
    pub area: Rect,
    pub tile: f32,
    /// The board point in the middle of `area`.
    pub centre: Vec2,
    pub shows_everything: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            area: Rect::default(),
            tile: LARGEST_TILE,
            centre: Vec2::ZERO,
            shows_everything: true,
        }
    }
}

impl View {
    pub fn to_board(self, pixel: Vec2) -> Vec2 {
        self.centre + (pixel - self.area.center()) / self.tile
    }

    /// The board points that are in sight.
    pub fn visible(self) -> Rect {
        Rect::from_center_size(self.centre, self.area.size() / self.tile)
    }
}

fn spawn_camera(mut commands: Commands) {
    // The art smooths its own edges, and multisampling doubles the cost of a software renderer.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn zoom(
    mut actions: MessageReader<Action>,
    mut stage: ResMut<Stage>,
    view: Res<View>,
    scale: Res<UiScale>,
) {
    for action in actions.read() {
        if let Action::Zoom(notches) = action {
            stage.chosen_tile = Some(view.tile / scale.0 * ZOOM_STEP.powi((*notches).into()));
        }
    }
}

fn pan(mut stage: ResMut<Stage>, view: Res<View>, mut motion: Motion) {
    let focus = stage.focus;
    let gap = stage.aim.map_or(0.0, |aim| aim.distance(focus) * view.tile);
    if view.shows_everything || motion.is_reduced() || !(0.5..view.area.width()).contains(&gap) {
        stage.map_unchanged(|stage| &mut stage.aim).set_if_neq(Some(focus));
    } else if let Some(aim) = &mut stage.aim {
        aim.smooth_nudge(&focus, 10.0, motion.advance_unpaced());
    }
}

fn frame_board(
    (stage, scale, window): (Res<Stage>, Res<UiScale>, Single<&Window>),
    regions: Query<(&Region, &ComputedNode, &UiGlobalTransform)>,
    shutters: Query<&mut BackgroundColor, With<Shutter>>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    (mut view, mut redraw): (ResMut<View>, ResMut<Redraw>),
) {
    let Some((_, node, at)) = regions.iter().find(|(region, ..)| **region == Region::Porthole)
    else {
        return;
    };
    let density = window.scale_factor();
    let area =
        Rect::from_center_size(at.translation / density, node.size().max(Vec2::ONE) / density);
    // A little sea shows all round, and the ice has a thickness below.
    let wanted = stage.ice.inflate(0.3);
    let fitting = ((area.size() / wanted.size()).min_element() / scale.0).min(LARGEST_TILE);
    let usual =
        if stage.prefers_detail && fitting < READABLE_TILE { FOLLOWING_TILE } else { fitting };
    let least = if stage.prefers_detail { fitting.max(SMALLEST_TILE) } else { fitting };
    let tile = stage.chosen_tile.unwrap_or(usual).clamp(least, LARGEST_TILE);
    let shows_everything = tile <= fitting;
    // Whole pixels keep lines crisp and squares alike.
    let pixels = tile * scale.0 * density;
    let tile = if pixels > 4.0 { pixels.floor() } else { pixels } / density;

    let slack = ((wanted.size() - area.size() / tile) / 2.0).max(Vec2::ZERO);
    let centre =
        stage.aim.unwrap_or(stage.focus).clamp(wanted.center() - slack, wanted.center() + slack);
    if view.set_if_neq(View { area, tile, centre, shows_everything }) {
        redraw.soon();
    }
    let to_pixel = |point: Vec2| (point * tile * density).round() / (tile * density);
    let middle = to_pixel(view.to_board(Vec2::ZERO)) + window.size() / 2.0 / tile;
    let size = Vec3::new(tile.recip(), tile.recip(), 1.0);
    camera.set_if_neq(Transform::from_translation(flip(middle).extend(0.0)).with_scale(size));
    let colour = if shows_everything { Color::NONE } else { palette::SEA };
    for mut shutter in shutters {
        shutter.set_if_neq(BackgroundColor(colour));
    }
}
