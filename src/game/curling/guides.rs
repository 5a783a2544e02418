//! Marks on the ice that show what a throw would do, for the pointer and for hints.

use super::{AtRest, Playing, trail::end_on_ice};
use crate::{
    game::{
        base::{OnScreen, Screen, Step, dir_of, heading, middle},
        input::Acted,
        stage::{Layer, Pointing, piece},
        theme::palette,
    },
    grid::Dir,
    picture::Piece,
    rink::{Detail, Game, Outlook, Slide, Throw},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_observer(take_aim.run_if(in_state(Screen::Curling)));
    // A mouse that has been put down should not clutter a game played by key.
    app.add_observer(|_: On<Acted>, mut aim: ResMut<Aim>| aim.0 = None);
    let outdated = resource_exists_and_changed::<Playing>
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<AtRest>);
    app.add_systems(
        Update,
        draw_guides.run_if(outdated).run_if(in_state(Screen::Curling)).in_set(Step::Show),
    );
}

/// The board point that the pointer is on.
#[derive(Resource, Default, PartialEq)]
struct Aim(Option<Vec2>);

/// The throw toward a board point, if that lies along the stone's row or column.
pub fn throw_toward(point: Vec2, game: &Game) -> Option<Dir> {
    let offset = point - middle(game.board().stone());
    (offset.abs().min_element() <= 0.5 && offset.abs().max_element() > 0.5).then(|| dir_of(offset))
}

#[derive(Component)]
#[require(OnScreen)]
struct Guide;

fn take_aim(pointing: On<Pointing>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(Aim(match *pointing {
        // Any point of a square aims alike, so the marks are not drawn anew for each pixel.
        Pointing::Hover(at) | Pointing::Press(at, _) | Pointing::Tap(at) => Some(at.floor() + 0.5),
        _ => None,
    }));
}

fn draw_guides(
    round: Res<Playing>,
    aim: Res<Aim>,
    at_rest: Res<AtRest>,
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
    let (game, board) = (round.game(), round.game().board());
    if let Some(dir) =
        aim.0.and_then(|at| throw_toward(at, game)).filter(|_| game.ending().is_none())
    {
        preview(board.preview(dir), palette::WALL, &mut mark);
    }
    let Some(hint) = round.hint() else { return };
    match (&hint.outlook, hint.next_throw().map(|dir| board.preview(dir))) {
        (Outlook::Lost { winnable_after }, _) => {
            if let Some(&fatal) = game.slides().get(*winnable_after) {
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
