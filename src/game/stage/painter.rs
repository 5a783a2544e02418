//! Draws a maze of any size with one quad. Only the tiles in sight are sent to the shader, so the
//! largest maze costs a frame no more than a small one.

use super::{Chart, Layer, Texel, View, camera::Framing};
use crate::{game::theme::Theme, maze::Footing};
use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages, uuid_handle},
    camera::visibility::VisibilitySystems,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
    transform::TransformSystems,
};

const SHADER: Handle<Shader> = uuid_handle!("6f0f3c0e-54a7-4c55-9d53-0c5b1a1e7a02");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wesl(include_str!("chart.wesl"), "chart.wesl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Tiles>::default());
    let painting =
        Painting.after(Framing).before(TransformSystems::Propagate).before(AssetEventSystems);
    app.configure_sets(PostUpdate, painting.before(VisibilitySystems::VisibilityPropagate));
    app.add_systems(Startup, spawn_quad);
    app.add_systems(PostUpdate, (show_quad, paint_plain_chart).in_set(Painting));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Painting;

/// A chart with fog or a search over it, whose owner paints it in [`Painting`].
#[derive(Component)]
pub struct Overlaid;

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Tiles {
    /// The column and row of the first texel, the side of a physical pixel in tiles, and 1 for
    /// high contrast.
    #[uniform(0)]
    window: Vec4,
    #[texture(1, sample_type = "u_int")]
    texels: Handle<Image>,
}

impl Material2d for Tiles {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn texture(size: IVec2, texels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x as u32, height: size.y as u32, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba8Uint,
        RenderAssetUsages::default(),
    )
}

fn spawn_quad(
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<Tiles>>,
    mut commands: Commands,
) {
    let tiles = Tiles { texels: images.add(texture(IVec2::ONE, vec![0; 4])), ..default() };
    commands
        .spawn((Mesh2d(meshes.add(Rectangle::default())), MeshMaterial2d(materials.add(tiles))));
}

fn show_quad(
    charts: Query<(), With<Chart>>,
    mut quad: Single<&mut Visibility, With<MeshMaterial2d<Tiles>>>,
) {
    quad.set_if_neq(if charts.is_empty() { Visibility::Hidden } else { Visibility::Visible });
}

#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    redrawn: Query<'w, 's, (), Changed<Chart>>,
    view: Res<'w, View>,
    theme: Res<'w, Theme>,
    window: Single<'w, 's, &'static Window>,
    quad: Single<'w, 's, (&'static mut Transform, &'static MeshMaterial2d<Tiles>)>,
    materials: ResMut<'w, Assets<Tiles>>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_, '_> {
    /// `bounds` are the first and last tiles that there are. A chart's own changes are noticed.
    pub fn paint(&mut self, has_changed: bool, bounds: IRect, texel: &dyn Fn(IVec2) -> Texel) {
        let view = &self.view;
        if !(has_changed || view.is_changed() || self.theme.is_changed()) && self.redrawn.is_empty()
        {
            return;
        }
        let [first, last] =
            [view.visible().min, view.visible().max].map(|it| it.floor().as_ivec2());
        let tiles = IRect::from_corners(first, last).intersect(bounds);
        let row = |y| (tiles.min.x..=tiles.max.x).map(move |x| IVec2::new(x, y));
        let in_sight = (tiles.min.y..=tiles.max.y).flat_map(row);
        let texels: Vec<[u8; 4]> = in_sight.map(|tile| texel(tile).0).collect();

        let (corner, size) = (tiles.min.as_vec2(), tiles.size() + 1);
        *self.quad.0 =
            Layer::Walls.at(corner + size.as_vec2() / 2.0).with_scale(size.as_vec2().extend(1.0));
        if let Some(mut material) = self.materials.get_mut(&self.quad.1.0) {
            material.window = corner
                .extend((view.tile * self.window.scale_factor()).recip())
                .extend(self.theme.is_stark().into());
            let _ = self.images.insert(&material.texels, texture(size, texels.into_flattened()));
        }
    }
}

fn paint_plain_chart(mut painter: Painter, chart: Single<&Chart, Without<Overlaid>>) {
    painter.paint(false, chart.bounds(), &|tile| chart.texel(tile, |_| Footing::Seen));
}
