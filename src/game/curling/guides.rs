//! Marks on the ice that show what a throw would do, for the pointer and for hints.

use super::{AtRest, OnRink, Play, is_playing, trail::end_on_ice};
use crate::{
    game::{
        Step,
        action::{Action, Pointing},
        stage::{Layer, dir_of, heading, middle, piece},
        ui::palette,
    },
    grid::Dir,
    picture::Piece,
    rink::{Detail, Game, Outlook, Slide, Throw},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    let outdated = resource_exists_and_changed::<Play>
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<AtRest>);
    app.add_systems(
        Update,
        (take_aim, draw_guides.run_if(outdated)).chain().in_set(Step::Show).run_if(is_playing),
    );
}

/// The throw that the pointer is pointing out.
#[derive(Resource, Default, PartialEq)]
pub struct Aim(Option<Dir>);

impl Aim {
    /// The throw toward a board point, if that lies along the stone's row or column.
    pub fn toward(point: Vec2, game: &Game) -> Option<Dir> {
        let offset = point - middle(game.board().stone());
        (offset.abs().min_element() <= 0.5 && offset.abs().max_element() > 0.5)
            .then(|| dir_of(offset))
    }
}

#[derive(Component)]
#[require(OnRink)]
struct Guide;

fn take_aim(
    mut actions: MessageReader<Action>,
    play: Res<Play>,
    mut aim: ResMut<Aim>,
    mut pointer: Local<Option<Vec2>>,
) {
    for action in actions.read() {
        *pointer = match *action {
            Action::Point(
                Pointing::Hover(at) | Pointing::Press { at, .. } | Pointing::Release { at, .. },
            ) => Some(at),
            // A mouse that has been put down should not clutter a game played by key.
            _ => None,
        };
    }
    aim.set_if_neq(Aim(pointer.and_then(|point| Aim::toward(point, &play.game))));
}

fn draw_guides(
    (play, aim, at_rest): (Res<Play>, Res<Aim>, Res<AtRest>),
    old: Query<Entity, With<Guide>>,
    mut commands: Commands,
) {
    old.iter().for_each(|guide| commands.entity(guide).despawn());
    if !at_rest.0 {
        return;
    }
    let mut mark = |art, point, size, tint| {
        commands.spawn((Guide, piece(art, point, Layer::Guide, size, tint)));
    };
    let board = play.game.board();
    if let Some(dir) = aim.0.filter(|_| play.game.ending().is_none()) {
        preview(board.preview(dir), palette::WALL, &mut mark);
    }
    let Some(hint) = &play.hint else { return };
    match (&hint.outlook, hint.next_throw().map(|dir| board.preview(dir))) {
        (Outlook::Lost { winnable_after }, _) => {
            if let Some(&fatal) = play.game.slides().get(*winnable_after) {
                dots(fatal, palette::RED, &mut mark);
                mark(
                    Piece::Cross,
                    fatal.broken().map_or(end_on_ice(fatal), middle),
                    0.6,
                    palette::RED,
                );
            }
        }
        (_, Some(slide)) if hint.detail >= Detail::Target => {
            let size = (f32::from(board.size().longest_side()) / 20.0).max(1.1);
            mark(Piece::Frame, middle(slide.broken().unwrap_or(slide.to)), size, palette::AMBER);
            if hint.detail >= Detail::Throw {
                preview(slide, palette::AMBER, &mut mark);
            }
        }
        _ => {}
    }
}

/// The way that a throw goes, and how it ends.
fn preview(slide: Slide, tint: Color, mark: &mut impl FnMut(Piece, Vec2, f32, Color)) {
    dots(slide, tint, mark);
    match slide.throw {
        Throw::Hit { stop, .. } => {
            mark(Piece::Stone, middle(stop), 1.0, Color::WHITE.with_alpha(0.4))
        }
        Throw::Won => mark(Piece::Ring, middle(slide.to), 1.12, tint),
        Throw::Fell => mark(Piece::Cross, end_on_ice(slide), 0.5, palette::RED),
        Throw::Refused { block } => mark(Piece::Cross, middle(block), 0.5, palette::RED),
    }
}

fn dots(slide: Slide, tint: Color, mark: &mut impl FnMut(Piece, Vec2, f32, Color)) {
    let from = middle(slide.from);
    let distances = (2..)
        .map(|dot| dot as f32 / 4.0)
        .take_while(|&far| far <= from.distance(end_on_ice(slide)) - 0.45);
    for distance in distances {
        mark(Piece::Disc, from + distance * heading(slide.dir), 0.11, tint);
    }
}
