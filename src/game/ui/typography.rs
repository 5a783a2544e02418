//! Fonts and text.

use crate::{
    game::{Step, redraw::Redraw},
    picture::FONTS,
    words::shortened,
};
use bevy::{
    prelude::*,
    text::{FontCx, FontFeatureTag, FontFeatures},
};
use parley::fontique::{Blob, Script};
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load_fonts);
    app.add_systems(Update, cut_to_fit.in_set(Step::Finish));
}

fn load_fonts(mut fonts: ResMut<FontCx>) {
    let [_, _, chinese] =
        FONTS.map(|font| fonts.collection.register_fonts(Blob::new(Arc::new(font)), None));
    for script in [b"Hani", b"Hira", b"Kana", b"Latn"] {
        let families = chinese.iter().map(|(family, _)| *family);
        fonts.collection.append_fallbacks(Script::from_bytes(*script), families);
    }
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont {
        font: FontSource::Family("Inter".into()),
        font_size: FontSize::Px(size),
        weight,
        ..default()
    }
}

pub fn text<S: Into<String>>(words: S, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), font(size, FontWeight::MEDIUM), TextColor(colour))
}

pub fn bold<S: Into<String>>(words: S, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), font(size, FontWeight::BOLD), TextColor(colour))
}

/// Bold text whose digits are all one width, so that it does not jitter as they change.
pub fn figures(size: f32, colour: Color) -> impl Bundle {
    let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
    (Text::default(), TextFont { font_features, ..font(size, FontWeight::BOLD) }, TextColor(colour))
}

/// Text that may be a path or a code, with nowhere to break but between letters.
pub fn wrapping() -> TextLayout {
    TextLayout::linebreak(LineBreak::WordOrCharacter)
}

#[derive(Component)]
struct CutToFit;

/// For users' text, which is then cut with an ellipsis if its parent is too narrow for it.
pub fn one_line() -> impl Bundle {
    (CutToFit, TextLayout::no_wrap())
}

/// Goes by the last frame's layout, and so may take a frame or two to get there.
fn cut_to_fit(
    mut texts: Query<(&mut Text, &ComputedNode, &ChildOf), (With<CutToFit>, Changed<ComputedNode>)>,
    parents: Query<&ComputedNode>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut text, node, parent) in &mut texts {
        let room = parents.get(parent.parent()).map_or(0.0, |parent| parent.content_box().width());
        if room > 0.0 && node.size().x > room + 1.0 {
            let fitting = text.chars().count() as f32 * room / node.size().x;
            text.0 = shortened(&text, (fitting as usize).saturating_sub(1));
            redraw.soon();
        }
    }
}
