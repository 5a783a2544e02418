//! Pieces of the art, in panels.

use super::{named, row};
use crate::{
    game::{
        base::{Live, Source, Step, children, heading, keep_true},
        theme::{Artist, palette},
    },
    grid::Dir,
    picture::Piece,
    say,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_true::<Icon>.in_set(Step::Show));
    app.add_systems(Update, draw_icons.in_set(Step::Finish).after(super::layout::Arranging));
}

/// A piece and its tint. Its node's width must be in pixels.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode)]
pub struct Icon(pub Piece, pub Color);

pub fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

pub fn icon(piece: Piece, side: f32, tint: Color) -> (Icon, Node) {
    (Icon(piece, tint), square(side))
}

pub fn live_icon<M>(source: impl Source<Icon, M>) -> Live<Icon> {
    Live::new(source, |icon| icon)
}

pub fn arrow(dir: Dir, side: f32, tint: Color) -> impl Bundle {
    let turn = UiTransform::from_rotation(Rot2::radians(heading(dir).to_angle()));
    (icon(Piece::Arrow, side, tint), turn)
}

fn star(is_earned: bool) -> Icon {
    if is_earned { Icon(Piece::Star, palette::ACCENT) } else { Icon(Piece::NoStar, palette::FAINT) }
}

/// Three stars, of which some are earned.
pub fn star_row<M>(earned: impl Source<usize, M> + Copy, side: f32) -> impl Bundle {
    let one = |icon: fn(usize) -> Icon| (Live::new(earned, icon), square(side));
    (row(2.0), children![one(|it| star(it > 0)), one(|it| star(it > 1)), one(|it| star(it > 2))])
}

/// A level's stars, as a list shows them.
pub fn stars(earned: usize) -> impl Bundle {
    (star_row(earned, 16.0), named(say!(stars_earned, count = earned)))
}

fn draw_icons(
    icons: Query<(&Icon, &Node, &mut ImageNode)>,
    scale: Res<UiScale>,
    mut artist: Artist,
) {
    for (&Icon(piece, tint), node, mut shown) in icons {
        let Val::Px(side) = node.width else { continue };
        let (image, tint) = (artist.draw(piece, side * scale.0), artist.theme.shade(tint));
        if (&shown.image, shown.color) != (&image, tint) {
            (shown.image, shown.color) = (image, tint);
        }
    }
}
