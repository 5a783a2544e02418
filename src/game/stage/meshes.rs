//! Gives each mesh buffers of its own.
//!
//! The game's few meshes are squares, and each buffer that meshes share takes Bevy 4 MB to manage.

use bevy::{
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
    }
    app.add_systems(PreStartup, drop_lone_indices);
}

/// A buffer's length must be a multiple of four bytes. The engine has a mesh that it never draws,
/// with one index of two bytes.
fn drop_lone_indices(mut meshes: ResMut<Assets<Mesh>>) {
    for (_, mesh) in meshes.iter_mut() {
        if mesh.indices().is_some_and(|indices| indices.len() == 1) {
            mesh.remove_indices();
        }
    }
}
