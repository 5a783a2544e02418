//! Columns that scroll, and show how much more there is.

use super::column;
use crate::game::{base::Step, theme::palette};
use bevy::{prelude::*, ui::IgnoreScroll, ui_widgets::ScrollArea};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_thumbs.in_set(Step::Finish));
}

#[derive(Component)]
struct Thumb;

/// Its padding leaves room for the focus ring.
pub fn scrolling(content: impl Bundle) -> impl Bundle {
    let (margin, padding) = (px(-6).all(), px(6).all());
    let window =
        Node { overflow: Overflow::scroll_y(), min_height: px(0), flex_grow: 1.0, ..column(0.0) };
    // The sheet keeps its content from shrinking to fit.
    let sheet = Node { flex_shrink: 0.0, flex_grow: 1.0, padding, ..column(0.0) };
    let thumb =
        Node { position_type: PositionType::Absolute, right: px(0), width: px(3), ..default() };
    let thumb = (Thumb, thumb, BackgroundColor(palette::MUTED), IgnoreScroll(BVec2::TRUE));
    (ScrollArea, Node { margin, ..window }, children![(sheet, children![content]), thumb])
}

fn place_thumbs(thumbs: Query<(&ChildOf, &mut Node), With<Thumb>>, areas: Query<&ComputedNode>) {
    for (parent, mut thumb) in thumbs {
        let Ok(area) = areas.get(parent.parent()) else { continue };
        let (seen, whole) = (area.size.y, area.content_size.y.max(1.0));
        let place = [area.scroll_position.y, if whole > seen + 1.0 { seen } else { 0.0 }];
        let [top, height] = place.map(|length| percent(100.0 * length / whole));
        if (thumb.top, thumb.height) != (top, height) {
            (thumb.top, thumb.height) = (top, height);
        }
    }
}
