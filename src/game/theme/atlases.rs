//! Gives each size of text a first atlas to suit it.
//!
//! Bevy would begin each at a megabyte, and send all of that to the graphics card for each new
//! letter. It still adds one of its own when ours is full.

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontSmoothing},
    ui::{UiSystems, widget::text_system},
};
use std::hash::BuildHasher;

/// Room for some 200 Latin letters.
const SIDE_IN_EMS: f32 = 10.0;
const BEVYS_SIDE: u32 = 512;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, begin_atlases.after(UiSystems::Layout).before(text_system));
}

fn begin_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let font_smoothing = FontSmoothing::default();
    for (text, &hinting) in texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            let size = UVec2::splat(BEVYS_SIDE.min((run.font_size() * SIDE_IN_EMS) as u32));
            atlases
                .entry(key)
                .or_insert_with(|| vec![FontAtlas::new(&mut images, size, font_smoothing)]);
        }
    }
}
