//! The whole maze beside the board, with a frame around the part that is in view.

use crate::{
    game::{
        base::{Step, children},
        theme::palette,
        ui::{self, Shape},
    },
    grid::Size,
    picture::Piece,
};
use bevy::prelude::*;

/// The least side of the frame, in pixels. In the largest mazes it would be lost under the walker.
const SMALLEST_FRAME: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_maps.in_set(Step::Show));
}

/// Whoever spawns one paints its image and keeps this true. With `None` it is hidden.
#[derive(Component, Default)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub struct Minimap(pub Option<Sight>);

/// Points are those of the maze.
#[derive(Clone, Copy)]
pub struct Sight {
    pub size: Size,
    /// The most pixels that the map may take, across and down.
    pub room: Vec2,
    pub walker: Vec2,
    pub goal: Vec2,
    pub in_view: Rect,
}

#[derive(Component)]
enum Pin {
    Frame,
    Goal,
    Walker,
}

/// `owner` is a component for its painter to find it by.
pub fn minimap(owner: impl Bundle) -> impl Bundle {
    let pin = |pin, piece| (pin, Node::default(), children![ui::icon(piece, 14.0, Color::WHITE)]);
    let frame = (Pin::Frame, Node::default(), BorderColor::all(palette::INK));
    let pins = children![
        (frame, Outline::new(px(1), px(0), palette::TEXT)),
        pin(Pin::Goal, Piece::Goal),
        pin(Pin::Walker, Piece::Walker),
    ];
    (ui::hidden(), BackgroundColor(palette::PANEL), children![(Minimap::default(), owner, pins)])
}

fn fit_maps(
    maps: Query<(Entity, &Minimap, &ChildOf, &Children)>,
    pins: Query<&Pin>,
    shape: Res<Shape>,
    mut nodes: Query<&mut Node>,
) {
    let mut set = |entity, node| _ = nodes.get_mut(entity).map(|mut it| it.set_if_neq(node));
    for (map, Minimap(sight), mount, children) in maps {
        let Some(sight) = sight else {
            set(mount.parent(), ui::hidden());
            continue;
        };
        let margin = shape.pick(px(4).top(), px(8).right(), px(12).right());
        set(mount.parent(), ui::rounded(Node { padding: px(4).all(), margin, ..default() }, 8.0));
        let [width, height] = sight.pixels().to_array().map(px);
        set(map, Node { width, height, ..default() });
        for (child, pin) in children.iter().filter_map(|it| Some((it, pins.get(it).ok()?))) {
            set(child, sight.node(pin));
        }
    }
}

impl Sight {
    fn tiles(&self) -> Vec2 {
        Vec2::new(self.size.cols.into(), self.size.rows.into())
    }

    fn pixels(&self) -> Vec2 {
        let tile = (self.room / self.tiles()).min_element();
        // Whole pixels keep walls alike.
        (self.tiles() * if tile > 2.0 { tile.floor() } else { tile }).max(Vec2::splat(12.0))
    }

    fn node(&self, pin: &Pin) -> Node {
        let scale = self.pixels() / self.tiles();
        let (point, size, border) = match pin {
            Pin::Goal => (self.goal, Vec2::ZERO, 0),
            Pin::Walker => (self.walker, Vec2::ZERO, 0),
            Pin::Frame => {
                let shown = self.in_view.intersect(Rect::from_corners(Vec2::ZERO, self.tiles()));
                (shown.center(), (shown.size() * scale).max(Vec2::splat(SMALLEST_FRAME)), 2)
            }
        };
        let [left, top] = (point * scale - size / 2.0).round().to_array().map(px);
        let [width, height] = size.round().to_array().map(px);
        let (position_type, border) = (PositionType::Absolute, px(border).all());
        ui::centred(Node { position_type, left, top, width, height, border, ..default() })
    }
}
