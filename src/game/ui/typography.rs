//! Text. Every word comes from the catalogue, by way of a [`Phrase`].

use super::TextScale;
use crate::{
    game::{
        base::{Live, Redraw, Source, Step, keep_true},
        theme::{Words, font},
    },
    words::{Phrase, shortened},
};
use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
    window::WindowResized,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_true::<Says>, keep_true::<TextColor>).in_set(Step::Show));
    // Large text wraps instead.
    let cut_to_fit = cut_to_fit.run_if(|scale: Res<TextScale>| !scale.is_large);
    app.add_systems(Update, (cut_to_fit, set_text).chain().in_set(Step::Finish));
}

#[derive(Component, PartialEq)]
pub struct Says(pub Phrase);

/// Sets a text in capitals.
#[derive(Component)]
pub struct Capitals;

fn words<M>(
    source: impl Source<Phrase, M>,
    font: TextFont,
    colour: Color,
) -> (Live<Says>, Text, TextFont, TextColor) {
    (Live::new(source, Says), Text::default(), font, TextColor(colour))
}

pub fn text<M>(
    source: impl Source<Phrase, M>,
    size: f32,
    colour: Color,
) -> (Live<Says>, Text, TextFont, TextColor) {
    words(source, font(size, FontWeight::MEDIUM), colour)
}

pub fn bold<M>(
    source: impl Source<Phrase, M>,
    size: f32,
    colour: Color,
) -> (Live<Says>, Text, TextFont, TextColor) {
    words(source, font(size, FontWeight::BOLD), colour)
}

/// Bold text whose digits are all one width, so that it does not jitter as they change.
pub fn figures<M>(source: impl Source<Phrase, M>, size: f32, colour: Color) -> impl Bundle {
    let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
    (
        words(source, TextFont { font_features, ..font(size, FontWeight::BOLD) }, colour),
        TextLayout::no_wrap(),
    )
}

pub fn ink<M>(source: impl Source<Color, M>) -> Live<TextColor> {
    Live::new(source, TextColor)
}

/// Text that may be a path or a code, with nowhere to break but between letters.
pub fn wrapping(justify: Justify) -> TextLayout {
    TextLayout::new(justify, LineBreak::WordOrCharacter)
}

#[derive(Component)]
struct CutToFit;

/// For users' text, which is then cut with an ellipsis if its parent is too narrow for it.
pub fn one_line() -> impl Bundle {
    (CutToFit, TextLayout::no_wrap(), Node { flex_shrink: 0.0, ..default() })
}

fn set_text(
    texts: Query<(Ref<Says>, &mut Text, Has<Capitals>)>,
    words: Res<Words>,
    scale: Res<UiScale>,
    text_scale: Res<TextScale>,
    mut resizes: MessageReader<WindowResized>,
) {
    // What was cut short may fit now.
    let is_all_stale = resizes.read().count() > 0
        || words.is_changed()
        || scale.is_changed()
        || text_scale.is_changed();
    for (says, mut text, has_capitals) in texts {
        if says.is_changed() || is_all_stale {
            let said = words.text(&says.0);
            text.set_if_neq(Text(if has_capitals { said.to_uppercase() } else { said }));
        }
    }
}

/// Goes by the last frame's layout, and so may take a frame or two to get there.
fn cut_to_fit(
    texts: Query<(&mut Text, &ComputedNode, &ChildOf), With<CutToFit>>,
    parents: Query<&ComputedNode>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut text, node, parent) in texts {
        let room = parents.get(parent.parent()).map_or(0.0, |parent| parent.content_box().width());
        let letters = text.chars().count();
        if room > 0.0 && node.size().x > room + 1.0 && letters > 2 {
            let fitting = letters as f32 * room / node.size().x;
            text.0 = shortened(&text, (fitting as usize).saturating_sub(1));
            redraw.soon();
        }
    }
}
