//! Marks on the ice that show what a throw would do, for the pointer and for hints.

use super::{
    AtRest, Playing,
    journey::{Leg, legs},
};
use crate::{
    game::{
        base::{OnScreen, Screen, Step, dir_of, heading, middle},
        input::Acted,
        stage::{Layer, Pointing, piece},
        theme::palette,
    },
    grid::Dir,
    picture::Piece,
    rink::{Board, Crux, Detail, Game, Halt, Outlook},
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
        preview(&board, dir, palette::WALL, &mut mark);
    }
    let Some(hint) = round.hint() else { return };
    let frame_size = (f32::from(board.size().longest_side()) / 20.0).max(1.1);
    match (&hint.outlook, hint.detail) {
        (&Outlook::Lost { winnable_after }, _)
            if let Some(&dir) = game.throws().get(winnable_after) =>
        {
            let before = game.opening().after(&game.throws()[..winnable_after]);
            for leg in legs(&before, dir).into_iter().take(1) {
                dots(leg, palette::RED, &mut mark);
                mark(
                    Piece::Cross,
                    leg.roll.met(dir).map_or(leg.end_on_ice(), middle),
                    0.6,
                    palette::RED,
                );
            }
        }
        (_, Detail::Crux)
            if let Some(Crux::Keep(pos) | Crux::LastThrowFrom(pos)) = hint.crux(game) =>
        {
            mark(Piece::Frame, middle(pos), frame_size, palette::AMBER);
        }
        (_, Detail::Throw | Detail::Solution) if let Some(dir) = hint.next_throw() => {
            preview(&board, dir, palette::AMBER, &mut mark);
        }
        _ => {}
    }
}

/// The way that each stone of a throw goes, and how it ends.
fn preview(board: &Board, dir: Dir, tint: Color, mark: &mut impl FnMut(Piece, Vec2, f32, Color)) {
    if let Some((obstacle, _)) = board.obstacle(dir) {
        mark(Piece::Cross, middle(obstacle), 0.5, palette::RED);
    }
    for leg in legs(board, dir) {
        dots(leg, if leg.is_red { palette::RED } else { tint }, mark);
        let (ghost, end) = (if leg.is_red { Piece::Red } else { Piece::Stone }, leg.end_on_ice());
        match (leg.roll.halt, leg.is_red) {
            (Halt::Goal, false) => mark(Piece::Ring, end, 1.12, tint),
            (Halt::Water | Halt::Edge, false) => mark(Piece::Cross, end, 0.5, palette::RED),
            // A red cross would be lost on the goal's red.
            (Halt::Goal, true) => mark(Piece::Cross, end, 1.0, palette::INK),
            // Losing a red stone costs nothing, so its cross is not red.
            (Halt::Water | Halt::Edge, true) => mark(Piece::Cross, end, 0.5, tint),
            _ => mark(ghost, end, 1.0, Color::WHITE.with_alpha(0.4)),
        }
    }
}

fn dots(leg: Leg, tint: Color, mark: &mut impl FnMut(Piece, Vec2, f32, Color)) {
    let from = middle(leg.roll.from);
    let distances = (2..).map(|dot| dot as f32 / 4.0);
    for distance in distances.take_while(|&far| far <= from.distance(leg.end_on_ice()) - 0.45) {
        mark(Piece::Disc, from + distance * heading(leg.throw.dir), 0.11, tint);
    }
}
