//! A tinted picture in the world, drawn through the batches that Bevy keeps for 2D text.
//!
//! Bevy's own `Sprite` makes a material and a draw call for each colour and size, which is one a
//! frame for every fading shard. Its shader also branches on uniforms, so Mesa's software driver
//! compiles it anew in every frame, and leaks it.

use crate::game::theme::Theme;
use bevy::{
    camera::visibility::{VisibilityClass, add_visibility_class},
    prelude::*,
    render::{Extract, RenderApp, sync_world::TemporaryRenderEntity},
    sprite_render::{
        ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, extract_text2d_sprite,
    },
};

pub fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // The text's system empties the list before it fills it.
        render_app.add_systems(ExtractSchedule, extract_quads.after(extract_text2d_sprite));
    }
}

#[derive(Component)]
#[require(Transform, Visibility, VisibilityClass)]
#[component(on_add = add_visibility_class::<Sprite>)]
pub struct Quad {
    pub image: Handle<Image>,
    pub tint: Color,
    /// In squares.
    pub size: Vec2,
}

impl Quad {
    /// All of one colour, until it is given an image.
    pub fn new(size: Vec2, tint: Color) -> Self {
        Self { image: default(), tint, size }
    }
}

fn extract_quads(
    quads: Extract<Query<(Entity, &Quad, &GlobalTransform, &ViewVisibility)>>,
    theme: Extract<Res<Theme>>,
    mut extracted: ResMut<ExtractedSprites>,
    mut commands: Commands,
) {
    for (entity, quad, transform, _) in quads.iter().filter(|(.., shown)| shown.get()) {
        extracted.sprites.push(ExtractedSprite {
            main_entity: entity,
            render_entity: commands.spawn(TemporaryRenderEntity::default()).id(),
            transform: *transform,
            color: theme.shade(quad.tint).into(),
            image_handle_id: quad.image.id(),
            flip_y: false,
            kind: ExtractedSpriteKind::Single { custom_size: quad.size },
        });
    }
}
