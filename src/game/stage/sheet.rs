//! The sea and the sheet of ice. One shader draws both, sharp at any size of board or window.

use super::{Stage, View};
use crate::game::{base::flip, theme::Theme};
use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dPlugin},
    transform::TransformSystems,
};

const SHADER: Handle<Shader> = uuid_handle!("6f0f3c0e-54a7-4c55-9d53-0c5b1a1e7a01");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wesl(include_str!("sheet.wesl"), "sheet.wesl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Sheet>::default());
    app.add_systems(Startup, spawn_sheet);
    app.add_systems(
        PostUpdate,
        fit_sheet.after(super::camera::Framing).before(TransformSystems::Propagate),
    );
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Sheet {
    #[uniform(0)]
    shape: Shape,
}

#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
struct Shape {
    /// As the scenery gives them.
    colours: [Vec4; 5],
    centre: Vec2,
    half_size: Vec2,
    /// The side of a physical pixel, in squares.
    pixel: f32,
    /// The length that the rim, ripples and shadow are measured in, in squares.
    unit: f32,
    grid: f32,
}

impl Material2d for Sheet {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn spawn_sheet(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut sheets: ResMut<Assets<Sheet>>,
) {
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(sheets.add(Sheet::default())),
    ));
}

fn fit_sheet(
    stage: Res<Stage>,
    view: Res<View>,
    theme: Res<Theme>,
    window: Single<&Window>,
    quad: Single<(&mut Transform, &MeshMaterial2d<Sheet>)>,
    mut sheets: ResMut<Assets<Sheet>>,
) {
    let (mut transform, material) = quad.into_inner();
    // What is behind the shutters need not be drawn.
    let whole_window = Rect::from_corners(Vec2::ZERO, window.size());
    let shown = if view.shows_everything { whole_window } else { view.area }.inflate(2.0);
    let middle = flip(view.to_board(shown.center())).extend(-1.0);
    let size = (shown.size() / view.tile).extend(1.0);
    transform.set_if_neq(Transform::from_translation(middle).with_scale(size));
    let shape = Shape {
        colours: stage.scenery.colours(*theme).map(|it| it.to_srgba().to_vec4()),
        // Open sea is a sheet that is far out of sight.
        centre: if stage.ice.is_empty() { Vec2::splat(1e4) } else { stage.ice.center() },
        half_size: stage.ice.half_size(),
        pixel: (view.tile * window.scale_factor()).recip(),
        unit: (window.height() / 18.0 / view.tile).max(1.0),
        grid: f32::from(u8::from(stage.has_grid)),
    };
    if let Some(mut sheet) = sheets.get_mut(&material.0).filter(|sheet| sheet.shape != shape) {
        sheet.shape = shape;
    }
}
