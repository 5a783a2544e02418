//! The frame that every screen shares. A screen fills the regions that it needs, and they are
//! emptied when it ends.

use super::{bold, one_line, palette, text};
use crate::{
    game::screen::{Menu, Screen},
    words::shortened,
};
use bevy::{ecs::system::SystemParam, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_frame);
    for screen in Screen::ALL {
        app.add_systems(OnExit(screen), clear_screen);
    }
    app.add_systems(OnEnter(Menu::None), |mut regions: Regions| {
        regions.fill(Region::Overlay, |_| {})
    });
}

/// ```text
/// Heading         Status │
/// Left   Porthole, Page  │ Right
/// Footer                 │
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Heading,
    Status,
    Left,
    /// The room that is left for the board.
    Porthole,
    /// The same room, for a screen that has no board.
    Page,
    /// Over the top of the board.
    Banner,

    Right,
    Footer,
    /// A menu, over the whole screen.
    Overlay,
    Notices,
}

#[derive(SystemParam)]
pub struct Regions<'w, 's> {
    commands: Commands<'w, 's>,
    regions: Query<'w, 's, (Entity, &'static Region)>,
}

impl Regions<'_, '_> {
    /// Replaces what is in a region.
    pub fn fill(&mut self, region: Region, build: impl FnOnce(&mut ChildSpawnerCommands)) {
        if let Some((entity, _)) = self.regions.iter().find(|(_, which)| **which == region) {
            self.commands.entity(entity).despawn_children().with_children(build);
        }
    }

    pub fn heading(&mut self, kicker: &str, title: &str) {
        // A long title is set smaller. Bytes are a fair measure, as wide scripts take more of them.
        let title = shortened(title, 80);
        let size = (29.0 * 26.0 / title.len() as f32).clamp(20.0, 29.0).round();
        self.fill(Region::Heading, |parent| {
            parent.spawn((bold(kicker.to_uppercase(), 14.0, palette::KICKER), one_line()));
            parent.spawn((bold(title, size, palette::TEXT), one_line()));
        });
    }

    /// Shows a menu on a card, over a backdrop that keeps the pointer from the screen behind.
    pub fn menu(&mut self, title: &str, width: f32, build: impl FnOnce(&mut ChildSpawnerCommands)) {
        self.fill(Region::Overlay, |parent| {
            let backdrop = (
                cover(AlignItems::Center, JustifyContent::Center),
                BackgroundColor(palette::BACKDROP),
            );
            parent.spawn(backdrop).with_children(|parent| {
                parent.spawn(super::card(width, 24.0)).with_children(|card| {
                    card.spawn((bold(title, 26.0, palette::TEXT), super::below(6.0)));
                    build(card);
                });
            });
        });
    }

    /// How a game ended. It takes the footer's place, so that the board stays in view.
    pub fn result(
        &mut self,
        badge: impl Bundle,
        title: &str,
        detail: &str,
        buttons: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let (node, background, border) = super::card(0.0, 0.0);
        let padding = UiRect::axes(px(22), px(14));
        let node = Node {
            width: Val::Auto,
            flex_direction: FlexDirection::Row,
            align_items: AlignItems::Center,
            column_gap: px(20),
            padding,
            ..node
        };
        self.fill(Region::Footer, |parent| {
            parent.spawn((node, background, border)).with_children(|card| {
                card.spawn(badge);
                let words =
                    children![bold(title, 26.0, palette::TEXT), text(detail, 15.0, palette::MUTED)];
                card.spawn((Node { min_width: px(200), ..super::column(2.0) }, words));
                card.spawn(super::row(10.0)).with_children(buttons);
            });
        });
    }

    /// A line of advice, over a row of buttons.
    pub fn footer(
        &mut self,
        caption: &str,
        colour: Color,
        buttons: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        self.fill(Region::Footer, |parent| {
            parent.spawn((
                text(caption, 17.0, colour),
                TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            ));
            parent.spawn(super::row(10.0)).with_children(buttons);
        });
    }
}

/// A column that lies over the whole of its parent.
fn cover(across: AlignItems, down: JustifyContent) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: across,
        justify_content: down,
        row_gap: px(8),
        ..default()
    }
}

/// Covers one side of the window outside the porthole, for a board that overflows it.
#[derive(Component)]
pub struct Shutter;

/// One outline could do as much, but would be shaded over the porthole too.
fn shutters() -> [impl Bundle; 4] {
    let loose = || Node { position_type: PositionType::Absolute, ..default() };
    let wide = || Node { left: vw(-100), width: vw(200), height: vh(100), ..loose() };
    let tall = || Node { width: vw(100), height: percent(100), ..loose() };
    let sides = [
        Node { bottom: percent(100), ..wide() },
        Node { top: percent(100), ..wide() },
        Node { right: percent(100), ..tall() },
        Node { left: percent(100), ..tall() },
    ];
    sides.map(|side| (Shutter, side, Pickable::IGNORE))
}

fn spawn_frame(mut commands: Commands) {
    use {AlignItems as Across, JustifyContent as Down};
    let column = || Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() };
    let growing = || Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..default()
    };
    let over = |region, across, down| (region, cover(across, down), Pickable::IGNORE);
    let header = (
        Node { height: px(78), flex_shrink: 0.0, column_gap: px(20), ..default() },
        children![
            (
                Region::Heading,
                Node {
                    flex_direction: FlexDirection::Column,
                    align_items: Across::Start,
                    overflow: Overflow::clip_x(),
                    ..growing()
                }
            ),
            (Region::Status, Node { align_items: Across::End, ..column() }),
        ],
    );
    let porthole = (
        Region::Porthole,
        cover(Across::Center, Down::Center),
        GlobalZIndex(-1),
        Children::spawn(SpawnIter(shutters().into_iter())),
    );
    let middle = (
        growing(),
        children![
            (Region::Left, Node { justify_content: Down::Center, row_gap: px(9), ..column() }),
            (
                growing(),
                children![
                    porthole,
                    over(Region::Page, Across::Center, Down::Center),
                    over(Region::Banner, Across::Center, Down::Start),
                ],
            ),
        ],
    );
    let footer = Node {
        min_height: px(96),
        align_items: Across::Center,
        justify_content: Down::End,
        row_gap: px(12),
        ..column()
    };
    // Just over the footer's buttons, where a notice hides the least.
    let notices = Node { padding: px(52).bottom(), ..cover(Across::Center, Down::End) };
    let notices = (Region::Notices, notices, Pickable::IGNORE, GlobalZIndex(2));
    commands.spawn((
        Node {
            width: percent(100),
            height: percent(100),
            padding: UiRect::axes(px(36), px(26)),
            ..default()
        },
        children![
            (
                Node { flex_direction: FlexDirection::Column, ..growing() },
                children![header, middle, (Region::Footer, footer), notices],
            ),
            (Region::Right, column()),
        ],
    ));
    commands.spawn((over(Region::Overlay, Across::Center, Down::Center), GlobalZIndex(1)));
}

fn clear_screen(mut regions: Regions) {
    use Region::*;
    for region in [Heading, Status, Left, Page, Banner, Right, Footer] {
        regions.fill(region, |_| {});
    }
}
