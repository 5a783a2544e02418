//! Rows, columns and cards. Sizes are in the pixels of an unscaled interface.

use crate::game::theme::palette;
use bevy::prelude::*;

/// The least that a finger can be asked to hit.
pub const TARGET: f32 = 44.0;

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

/// For an entity that has its place in a pane, but is not there to be seen.
pub fn hidden() -> Node {
    Node { display: Display::None, ..default() }
}

pub fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

/// Takes what room is left, and asks for none.
pub fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

/// Columns of one width.
pub fn grid(columns: u16, gap: f32) -> Node {
    let track = (MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0));
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::minmax(columns, track.0, track.1),
        row_gap: px(gap),
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn rounded(node: Node, radius: f32) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

/// The node of a [`CARD`].
pub fn card(padding: f32) -> Node {
    rounded(Node { padding: px(padding).all(), border: px(1).all(), ..column(8.0) }, 18.0)
}

pub const CARD: (BackgroundColor, BorderColor) = {
    let edge = palette::PANEL_EDGE;
    (
        BackgroundColor(palette::PANEL),
        BorderColor { top: edge, right: edge, bottom: edge, left: edge },
    )
};
