//! The screens and menus around the games, a file each.

mod endless;
mod help;
mod levels;
mod packs;
mod pause;
mod settings;
mod thumbnail;
mod title;

pub use levels::Browsing;

use super::{
    action::Action,
    ui::{self, Regions, Tone, button, palette},
};
use bevy::prelude::*;
use std::ops::Range;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        packs::plugin,
        levels::plugin,
        endless::plugin,
        thumbnail::plugin,
    ));
    app.add_plugins((pause::plugin, settings::plugin, help::plugin));
}

/// One page of a list, so that a long list costs no more than a short one.
#[derive(Clone, Copy, Default)]
struct Page(usize);

impl Page {
    fn turned(self, by: i8, items: usize, per_page: usize) -> Self {
        Self(self.0.saturating_add_signed(by.into()).min(items.saturating_sub(1) / per_page))
    }

    fn items(self, items: usize, per_page: usize) -> Range<usize> {
        let first = self.turned(0, items, per_page).0 * per_page;
        first..items.min(first + per_page)
    }

    /// A way back, and the ways to the other pages if there are any.
    fn draw_footer(self, regions: &mut Regions, caption: &str, items: usize, per_page: usize) {
        let shown = self.items(items, per_page);
        regions.footer(caption, palette::MUTED, |row| {
            button("Back", Action::Back).add_to(row);
            if items > per_page {
                button("Earlier", Action::TurnPage(-1))
                    .tone(Tone::plain_if(shown.start > 0))
                    .add_to(row);
                button("Later", Action::TurnPage(1))
                    .tone(Tone::plain_if(shown.end < items))
                    .add_to(row);
            }
        });
    }
}

/// Cards in rows of four.
fn shelf() -> Node {
    ui::grid(RepeatedGridTrack::px(4, 220.0), 14.0)
}

/// A card on a shelf.
fn tile(height: f32) -> Node {
    Node {
        height: px(height),
        padding: px(10).all(),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        overflow: Overflow::clip(),
        ..ui::column(4.0)
    }
}
