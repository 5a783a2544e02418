//! Rows, columns and cards. Sizes are in the pixels of an unscaled interface.

use super::palette;
use bevy::prelude::*;

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A row whose ends are pushed apart.
pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0) }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn grid(columns: Vec<RepeatedGridTrack>, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: columns,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// Leaves some room under a text.
pub fn below(gap: f32) -> Node {
    Node { margin: UiRect::bottom(px(gap)), ..default() }
}

pub fn rounded(node: Node, radius: f32) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

pub fn card(width: f32, padding: f32) -> (Node, BackgroundColor, BorderColor) {
    let node =
        Node { width: px(width), padding: px(padding).all(), border: px(1).all(), ..column(9.0) };
    (rounded(node, 18.0), BackgroundColor(palette::PANEL), BorderColor::all(palette::PANEL_EDGE))
}
