//! Large text in a small window.
//!
//! As far as the window has room, the whole interface grows. Past that only text does, and each
//! node that holds some is loosened to make way for it, so no screen has to be written twice.

use super::{
    Shape, TextScale, grid,
    layout::{Arranging, reflow, show_or_hide},
};
use crate::game::base::Step;
use bevy::{prelude::*, ui_widgets::ScrollArea};

/// Twice the size of ordinary text. A heading that grew past it would not fit a word on a line.
const LARGEST: f32 = 32.0;

pub fn plugin(app: &mut App) {
    let tighten = tighten.run_if(resource_changed::<TextScale>.or_eager(resource_changed::<Shape>));
    let loosen = loosen.run_if(|scale: Res<TextScale>| scale.is_large);
    let both = (tighten.before(reflow), loosen.after(reflow).before(show_or_hide));
    app.add_systems(Update, both.in_set(Step::Finish).in_set(Arranging));
}

/// What a node was before it was loosened.
#[derive(Component)]
struct Snug(Node, Option<(FontSize, LineBreak)>);

type Lettered<'a> = Option<(&'a mut TextFont, &'a mut TextLayout)>;

fn tighten(nodes: Query<(Entity, &Snug, &mut Node, Lettered)>, mut commands: Commands) {
    for (entity, Snug(snug, lettering), mut node, text) in nodes {
        node.clone_from(snug);
        if let (Some((mut font, mut layout)), Some(lettering)) = (text, lettering) {
            (font.font_size, layout.linebreak) = *lettering;
        }
        commands.entity(entity).try_remove::<Snug>();
    }
}

fn loosen(
    mut nodes: Query<(&mut Node, Lettered, Has<Text>), (Without<Snug>, Without<ScrollArea>)>,
    parents: Query<&ChildOf>,
    scale: Res<TextScale>,
    mut commands: Commands,
    entities: Query<Entity, (With<Node>, Without<Snug>)>,
) {
    let mut holders = Vec::new();
    for text in entities.iter().filter(|&it| nodes.get(it).is_ok_and(|it| it.1.is_some())) {
        holders.push(text);
        holders.extend(parents.iter_ancestors(text).take_while(|&it| nodes.contains(it)));
    }
    holders.sort_unstable();
    holders.dedup();
    for entity in holders {
        let Ok((mut node, mut text, is_label)) = nodes.get_mut(entity) else { continue };
        let lettering = text.as_ref().map(|(font, layout)| (font.font_size, layout.linebreak));
        commands.entity(entity).try_insert(Snug(node.clone(), lettering));
        if let Some((font, _)) = &mut text
            && let FontSize::Px(size) = &mut font.font_size
        {
            *size = (*size * scale.factor).ceil().min(size.max(LARGEST));
        }
        make_way(&mut node, scale.factor);
        if let Some((_, layout)) = text.as_mut().filter(|_| is_label) {
            (layout.linebreak, node.flex_shrink) = (LineBreak::WordOrCharacter, 1.0);
        }
    }
}

/// Sizes become least sizes, rows wrap, and grids have fewer columns.
fn make_way(node: &mut Node, scale: f32) {
    if let Val::Px(_) = node.height {
        (node.min_height, node.height, node.flex_shrink) = (node.height, Val::Auto, 0.0);
    }
    if let Val::Px(_) = node.width {
        (node.min_width, node.width, node.flex_shrink) = (node.width, Val::Auto, 1.0);
    }
    if node.flex_basis == px(0) {
        node.flex_basis = Val::Auto;
    }
    let tracks = |columns| grid(columns, 0.0).grid_template_columns;
    if let Some(columns) = (2..=4).find(|&it| node.grid_template_columns == tracks(it)) {
        node.grid_template_columns = tracks((f32::from(columns) / scale).round() as u16);
    } else if node.flex_direction == FlexDirection::Row && node.grid_template_columns.is_empty() {
        node.flex_wrap = FlexWrap::Wrap;
        if node.row_gap == px(0) {
            node.row_gap = px(2);
        }
    }
}
