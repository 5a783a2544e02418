//! Fits the board into the room that the panels leave, or follows something across a large one.

use crate::{
    game::{
        base::{Motion, Redraw, Step, flip, rect_of},
        input::{Asked, Verb, WhenHeld, answer},
        theme::{Scenery, palette},
    },
    grid::Size,
};
use bevy::{prelude::*, render::view::Tonemapping, transform::TransformSystems, ui::UiSystems};

/// Sizes of a square, in the pixels of an unscaled interface.
const LARGEST_TILE: f32 = 96.0;
const READABLE_TILE: f32 = 9.0;
const FOLLOWING_TILE: f32 = 26.0;
const SMALLEST_TILE: f32 = 4.0;
pub(super) const ZOOM_STEP: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<View>().add_observer(clear_stage);
    app.add_systems(Startup, spawn_camera).add_systems(Update, pan.in_set(Step::Show));
    let framing = (frame_board, close_shutters).chain().in_set(Framing);
    app.add_systems(
        PostUpdate,
        framing.after(UiSystems::Layout).before(TransformSystems::Propagate),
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
    pub scenery: Scenery,
    /// Whether to move in when the whole board would be too small to read.
    pub prefers_detail: bool,
    /// The board point to keep in sight when the board does not fit.
    focus: Vec2,
    /// How far the player has dragged the view from there.
    drift: Vec2,
    /// The size of a square that the player has zoomed to, in logical pixels.
    chosen_tile: Option<f32>,
    /// Where the camera has got to on its way.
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

    /// With room for the border.
    pub fn maze(size: Size, focus: Vec2) -> Self {
        Self { ice: Self::rink(size).ice.inflate(1.0), focus, prefers_detail: true, ..default() }
    }

    pub fn focus(&self) -> Vec2 {
        self.focus
    }

    /// When what is followed moves, the view comes back to it.
    pub fn follow(&mut self, point: Vec2) {
        if point != self.focus {
            (self.focus, self.drift) = (point, Vec2::ZERO);
        }
    }

    pub(super) fn zoom(&mut self, view: &View, factor: f32) {
        // The view is in whole pixels, which would swallow a slow pinch.
        let finer = self.chosen_tile.filter(|tile| (0.7..1.4).contains(&(tile / view.tile)));
        self.chosen_tile = Some(finer.unwrap_or(view.tile) * factor);
    }

    pub(super) fn look_at(&mut self, centre: Vec2) {
        (self.drift, self.aim) = (centre - self.focus, Some(centre));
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

    pub fn to_pixel(self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.centre) * self.tile
    }

    /// The board points that are in sight.
    pub fn visible(self) -> Rect {
        Rect::from_center_size(self.centre, self.area.size() / self.tile)
    }
}

/// The node that the board is seen through.
#[derive(Component)]
pub struct Porthole;

/// Covers one side of the window outside the porthole, for a board that overflows it.
#[derive(Component)]
struct Shutter;

/// It fills its parent. One outline could do as the shutters do, but would be shaded over it too.
pub fn porthole() -> impl Bundle {
    let loose = || Node { position_type: PositionType::Absolute, ..default() };
    let wide = || Node { left: vw(-100), width: vw(200), height: vh(100), ..loose() };
    let tall = || Node { width: vw(100), height: percent(100), ..loose() };
    let sides = [
        Node { bottom: percent(100), ..wide() },
        Node { top: percent(100), ..wide() },
        Node { right: percent(100), ..tall() },
        Node { left: percent(100), ..tall() },
    ];
    let shutters = sides.map(|side| (Shutter, side, OverrideClip, Pickable::IGNORE));
    let zoom = (answer([Verb::ZoomIn, Verb::ZoomOut], zoom), WhenHeld::Repeats);
    // It clips, or a frame that scrolls would count the shutters as more to be seen.
    let node =
        Node { width: percent(100), height: percent(100), overflow: Overflow::clip(), ..loose() };
    (
        Porthole,
        node,
        GlobalZIndex(-1),
        Children::spawn((SpawnIter(shutters.into_iter()), Spawn(zoom))),
    )
}

fn spawn_camera(mut commands: Commands) {
    // The art smooths its own edges, and multisampling doubles the cost of a software renderer.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn clear_stage(_: On<Remove<Porthole>>, mut stage: ResMut<Stage>) {
    *stage = default();
}

fn zoom(asked: On<Asked>, mut stage: ResMut<Stage>, view: Res<View>) {
    stage.zoom(&view, if asked.verb == Verb::ZoomIn { ZOOM_STEP } else { ZOOM_STEP.recip() });
}

fn pan(mut stage: ResMut<Stage>, view: Res<View>, mut motion: Motion) {
    let wanted = stage.focus + stage.drift;
    let gap = stage.aim.map_or(0.0, |aim| aim.distance(wanted) * view.tile);
    if view.shows_everything || motion.is_reduced() || !(0.5..view.area.width()).contains(&gap) {
        stage.aim = Some(wanted);
    } else if let Some(aim) = &mut stage.aim {
        aim.smooth_nudge(&wanted, 10.0, motion.advance_unpaced());
    }
}

fn frame_board(
    stage: Res<Stage>,
    scale: Res<UiScale>,
    window: Single<&Window>,
    porthole: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Porthole>>>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut view: ResMut<View>,
    mut redraw: ResMut<Redraw>,
) {
    let density = window.scale_factor();
    // With nowhere to be seen, the board is put out of sight.
    let area = match porthole.as_deref().filter(|(node, _)| !node.is_empty()) {
        Some(&place) => rect_of(place, density),
        None => Rect::from_center_size(Vec2::splat(-4000.0), Vec2::splat(400.0)),
    };
    // A little sea shows all round, and the ice has a thickness below.
    let wanted = stage.ice.inflate(0.3);
    let fitting = ((area.size() / wanted.size()).min_element() / scale.0).min(LARGEST_TILE);
    let usual =
        if stage.prefers_detail && fitting < READABLE_TILE { FOLLOWING_TILE } else { fitting };
    let least = if stage.prefers_detail { fitting.max(SMALLEST_TILE) } else { fitting };
    let tile = stage.chosen_tile.map_or(usual, |tile| tile / scale.0).clamp(least, LARGEST_TILE);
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
    let snapped = |point: Vec2| (point * tile * density).round() / (tile * density);
    let middle = snapped(view.to_board(Vec2::ZERO)) + window.size() / 2.0 / tile;
    let size = Vec3::new(tile.recip(), tile.recip(), 1.0);
    camera.set_if_neq(Transform::from_translation(flip(middle).extend(0.0)).with_scale(size));
}

fn close_shutters(shutters: Query<&mut BackgroundColor, With<Shutter>>, view: Res<View>) {
    for mut shutter in shutters {
        shutter.set_if_neq(BackgroundColor(if view.shows_everything {
            Color::NONE
        } else {
            palette::SEA
        }));
    }
}
