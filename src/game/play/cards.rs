//! What the screens that list things share: cards in a grid, a page at a time.

use crate::{
    attempt::Subject,
    game::{
        base::{Screen, Source, children},
        input::{Asked, Verb, answer, usable},
        stage::thumbnail,
        theme::palette,
        ui::{self, Area, Tone, area, button, does, shown},
    },
    say,
    words::Phrase,
};
use bevy::prelude::*;
use std::ops::Range;

/// So that a long list costs no more than a short one.
const PER_PAGE: usize = 24;

/// A screen of cards. `more` is whatever else it has.
pub fn screen(
    heading: [Phrase; 2],
    back: Screen,
    caption: Phrase,
    cards: impl Bundle,
    more: impl Bundle,
) -> impl Bundle {
    let [kicker, title] = heading;
    (
        ui::page_frame(),
        children![
            ui::heading(kicker, title),
            page(cards, ui::hidden()),
            self::caption(caption),
            more,
            ui::way_back(back),
        ],
    )
}

/// A grid that scrolls, with something under it.
pub fn page(cards: impl Bundle, under: impl Bundle) -> impl Bundle {
    let grid = ui::by_shape(|shape| Node {
        width: percent(100),
        max_width: px(930),
        margin: Val::Auto.all(),
        ..ui::grid(shape.pick(2, 2, 4), shape.pick(10.0, 10.0, 14.0))
    });
    (area(Area::Page), children![ui::scrolling((grid, cards)), under])
}

pub fn caption<M>(words: impl Source<Phrase, M>) -> impl Bundle {
    ui::message([0, 0, 1], (ui::text(words, 15.0, palette::MUTED), ui::wrapping(Justify::Center)))
}

/// A picture of some side, over a name and a line about it.
pub fn card(picture: Option<Subject>, side: f32, name: Phrase, line: impl Bundle) -> impl Bundle {
    let node = Node {
        padding: UiRect::new(px(7), px(7), px(10), px(7)),
        border: px(3).all(),
        align_items: AlignItems::Center,
        overflow: Overflow::clip(),
        ..ui::column(5.0)
    };
    let within_card = Node { max_width: percent(100), ..default() };
    (
        ui::pressable(Tone::Plain),
        ui::rounded(node, 10.0),
        children![
            thumbnail(picture, side),
            (ui::bold(name, 16.0, palette::TEXT), ui::wrapping(Justify::Center), within_card),
            line
        ],
    )
}

pub fn small(words: Phrase) -> impl Bundle {
    (ui::text(words, 14.0, palette::MUTED), TextLayout::justify(Justify::Center))
}

/// The items on the same page as one.
pub fn page_of(item: usize, count: usize) -> Range<usize> {
    let first = item.min(count.saturating_sub(1)) / PER_PAGE * PER_PAGE;
    first..count.min(first + PER_PAGE)
}

/// Asks a screen to show the page that begins with an item.
#[derive(EntityEvent)]
pub struct PageTurned {
    pub entity: Entity,
    pub first: usize,
}

/// The buttons to the other pages, if there are any. Its spawner observes [`PageTurned`] on it.
pub fn pager(page: Range<usize>, count: usize) -> impl Bundle {
    let turn = |verb, first: Option<usize>| {
        let turn = move |asked: On<Asked>, parents: Query<&ChildOf>, mut commands: Commands| {
            if let (Ok(pager), Some(first)) = (parents.get(asked.entity), first) {
                commands.trigger(PageTurned { entity: pager.parent(), first });
            }
        };
        (answer([verb], turn), usable(first.is_some()))
    };
    (
        (Node { margin: px(8).top(), ..ui::grid(2, 8.0) }, shown(count > PER_PAGE)),
        children![
            (button(say!(command_earlier_page)), does(Verb::EarlierPage)),
            (button(say!(command_later_page)), does(Verb::LaterPage)),
            turn(Verb::EarlierPage, page.start.checked_sub(PER_PAGE)),
            turn(Verb::LaterPage, Some(page.end).filter(|&end| end < count)),
        ],
    )
}
