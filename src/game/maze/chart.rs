//! Draws a maze of any size with one quad. Only the tiles in sight are sent to the shader, so the
//! largest maze costs a frame no more than a small one.

use super::{Run, Watch};
use crate::{
    game::{
        saves::Preferences,
        screen::Screen,
        stage::{Framing, Layer, View},
    },
    grid::{Dir, Layout, Pos},
    maze::{Footing, Mark},
};
use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages, uuid_handle},
    camera::visibility::VisibilitySystems,
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
    transform::TransformSystems,
};
use std::sync::Arc;

const SHADER: Handle<Shader> = uuid_handle!("6f0f3c0e-54a7-4c55-9d53-0c5b1a1e7a02");

// A texel's first byte. The shader has the same list.
const WALL: u8 = 1;
const FOG: u8 = 2;
const PUSHED: u8 = 4;
const POPPED: u8 = 8;
const TRODDEN: u8 = 16;
const TRODDEN_ACROSS: u8 = 32;

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("chart.wgsl"), "chart.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Tiles>::default());
    app.add_systems(Startup, spawn_quad);
    for screen in Screen::ALL {
        app.add_systems(OnExit(screen), |mut commands: Commands| {
            commands.remove_resource::<Chart>()
        });
    }
    let paint = paint.after(Framing).before(TransformSystems::Propagate).before(AssetEventSystems);
    app.add_systems(PostUpdate, paint.before(VisibilitySystems::VisibilityPropagate));
}

/// The maze that is on the stage, and what is drawn on its floor.
#[derive(Resource)]
pub struct Chart {
    pub layout: Arc<Layout>,
    /// For each tile, a bit for each direction that a [`Route`] leaves it by.
    routes: Vec<u8>,
    /// For each tile, what a search has done to it.
    marks: Vec<u8>,
}

/// Its value is where its four bits begin.
#[derive(Clone, Copy)]
pub enum Route {
    /// A hint, or the shortest way.
    Guide = 0,
    Walked = 4,
}

impl Chart {
    pub fn new(layout: Arc<Layout>) -> Self {
        let area = layout.size().area();
        Self { layout, routes: vec![0; area], marks: vec![0; area] }
    }

    /// Draws a route, or rubs it out.
    pub fn draw(
        &mut self,
        route: Route,
        mut pos: Pos,
        steps: impl IntoIterator<Item = Dir>,
        shown: bool,
    ) {
        for dir in steps {
            for (pos, dir) in [(pos, dir), (pos.step(dir), dir.opposite())] {
                let (links, bit) = (
                    &mut self.routes[self.layout.size().index(pos)],
                    1 << (route as u8 + dir as u8),
                );
                *links = if shown { *links | bit } else { *links & !bit };
            }
            pos = pos.step(dir);
        }
    }

    pub fn mark(&mut self, pos: Pos, mark: Mark) {
        self.marks[self.layout.size().index(pos)] =
            if mark == Mark::Pushed { PUSHED } else { POPPED };
    }

    /// Whether there is a wall at a column and row. The border is one, and beyond it there are
    /// none.
    fn is_wall(&self, tile: IVec2) -> bool {
        match self.pos(tile) {
            Some(pos) => self.layout.row(pos.row)[usize::from(pos.col)],
            None => self.bounds().contains(tile),
        }
    }

    /// The first and last tiles of the border.
    fn bounds(&self) -> IRect {
        IRect::new(-1, -1, self.layout.size().cols.into(), self.layout.size().rows.into())
    }

    fn pos(&self, tile: IVec2) -> Option<Pos> {
        Some(Pos::new(tile.y as u16, tile.x as u16)).filter(|&pos| self.layout.size().contains(pos))
    }

    /// Flags, routes, and a bit for each neighbour that is a wall.
    fn texel(&self, tile: IVec2, footing: impl Fn(Pos) -> Footing) -> [u8; 4] {
        let (mut flags, mut routes) = (if self.is_wall(tile) { WALL } else { 0 }, 0);
        if let Some(pos) = self.pos(tile) {
            let index = self.layout.size().index(pos);
            routes = self.routes[index];
            flags |= self.marks[index];
            flags |= match footing(pos) {
                Footing::Unseen => FOG,
                Footing::Seen => 0,
                Footing::Trodden(dir) if dir.is_horizontal() => TRODDEN | TRODDEN_ACROSS,
                Footing::Trodden(_) => TRODDEN,
            };
        }
        // A wall's edges follow its neighbours, and must not tell what the fog hides.
        let is_hidden = |tile| self.pos(tile).is_some_and(|pos| footing(pos) == Footing::Unseen);
        let neighbours = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .map(|step| u8::from(self.is_wall(tile + step) || is_hidden(tile + step)));
        [flags, routes, neighbours.iter().rfold(0, |bits, wall| bits << 1 | wall), 0]
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Tiles {
    /// The column and row of the first texel, then the side of a physical pixel in tiles.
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
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<Tiles>>,
    mut commands: Commands,
) {
    let tiles = Tiles { texels: images.add(texture(IVec2::ONE, vec![0; 4])), ..default() };
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(tiles)),
        Visibility::Hidden,
    ));
}

fn paint(
    (chart, run, watch): (Option<Res<Chart>>, Option<Res<Run>>, Option<Res<Watch>>),
    (view, preferences, window): (Res<View>, Res<Preferences>, Single<&Window>),
    quad: Single<(&mut Transform, &mut Visibility, &MeshMaterial2d<Tiles>)>,
    (mut materials, mut images): (ResMut<Assets<Tiles>>, ResMut<Assets<Image>>),
) {
    let (mut transform, mut visibility, material) = quad.into_inner();
    visibility.set_if_neq(if chart.is_some() { Visibility::Visible } else { Visibility::Hidden });
    let Some(chart) = chart else { return };
    if !(chart.is_changed()
        || view.is_changed()
        || preferences.is_changed()
        || run.as_ref().is_some_and(Res::is_changed))
    {
        return;
    }
    let visible = view.visible();
    let tiles = IRect::from_corners(visible.min.floor().as_ivec2(), visible.max.floor().as_ivec2())
        .intersect(chart.bounds());
    let run = run.filter(|_| watch.is_none());
    let footing = |pos| run.as_ref().map_or(Footing::Seen, |run| run.footing(pos, preferences.fog));
    let rows = (tiles.min.y..=tiles.max.y)
        .flat_map(|y| (tiles.min.x..=tiles.max.x).map(move |x| IVec2::new(x, y)));
    let texels: Vec<[u8; 4]> = rows.map(|tile| chart.texel(tile, footing)).collect();

    let size = tiles.size() + 1;
    *transform = Layer::Walls
        .at(tiles.min.as_vec2() + size.as_vec2() / 2.0)
        .with_scale(size.as_vec2().extend(1.0));
    if let Some(mut material) = materials.get_mut(&material.0) {
        material.window =
            tiles.min.as_vec2().extend((view.tile * window.scale_factor()).recip()).extend(0.0);
        let _ = images.insert(&material.texels, texture(size, texels.into_flattened()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_looks_the_same_whatever_the_fog_hides() {
        let below_the_middle = |art| {
            Chart::new(Arc::new(Layout::from_art(art))).texel(IVec2::new(1, 2), |_| Footing::Unseen)
        };
        assert_eq!(below_the_middle("S.. .#G"), below_the_middle("S.. ..G"));
    }
}
