//! Small pictures of levels.

use super::Overview;
use crate::{
    attempt::Subject,
    game::{
        base::{Step, children},
        theme::{Theme, palette},
        ui,
    },
    grid::{Pos, Tile},
    level::{Kind, Level},
    picture::Piece,
};
use bevy::prelude::*;

/// Past this many squares a side, pieces are too small to make out, and a plain map reads better.
const MOST_SQUARES_DRAWN: u16 = 14;
const SMALLEST_PIECE_ON_A_MAP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_thumbnails.in_set(Step::Show));
}

#[derive(Component)]
struct Thumbnail {
    subject: Option<Subject>,
    side: f32,
}

/// A level in a square of some side, or a cross if there is none to show.
pub fn thumbnail(subject: Option<Subject>, side: f32) -> impl Bundle {
    (Thumbnail { subject, side }, ui::centred(ui::square(side)))
}

fn draw_thumbnails(
    theme: Res<Theme>,
    new: Query<(Entity, &Thumbnail), Added<Thumbnail>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, Thumbnail { subject, side }) in &new {
        let Some(Subject::Level(playable)) = subject else {
            // A maze that is run against the clock is not there to be studied beforehand.
            let stand_in = match subject {
                Some(_) => ui::icon(Piece::Walker, side * 0.7, Color::WHITE),
                None => ui::icon(Piece::Cross, side / 2.0, palette::WARNING),
            };
            commands.entity(entity).with_child(stand_in);
            continue;
        };
        let (level, size) = (playable.level(), playable.level().layout.size());
        let square = side / f32::from(size.longest_side().max(4));
        let sheet = Node {
            width: px(square * f32::from(size.cols)),
            height: px(square * f32::from(size.rows)),
            ..default()
        };
        let mut sheet = commands.spawn((
            ui::rounded(sheet, 5.0),
            BackgroundColor(palette::ICE),
            ChildOf(entity),
        ));
        let is_map = level.kind == Kind::Maze || size.longest_side() > MOST_SQUARES_DRAWN;
        if is_map {
            sheet.insert(ImageNode::new(
                images.add(Overview::of(size).themed(*theme).paint(&level.layout, |_| true)),
            ));
        }
        sheet.with_children(|sheet| spawn_pieces(sheet, level, square, is_map));
    }
}

fn spawn_pieces(sheet: &mut ChildSpawnerCommands, level: &Level, square: f32, is_map: bool) {
    let layout = &level.layout;
    let side = if is_map { square.max(SMALLEST_PIECE_ON_A_MAP) } else { square };
    let squares: Vec<Pos> = match is_map {
        true => layout.start().into_iter().chain(layout.goal()).collect(),
        false => layout.size().squares().collect(),
    };
    for pos in squares {
        let piece = match layout.tile(pos) {
            Tile::Open => continue,
            other => Piece::for_tile(other, level.kind),
        };
        let [left, top] =
            [pos.col, pos.row].map(|at| px(square * (f32::from(at) + 0.5) - side / 2.0));
        sheet.spawn((
            Node { position_type: PositionType::Absolute, left, top, ..default() },
            children![ui::icon(piece, side, Color::WHITE)],
        ));
    }
}
