//! The draft on the stage, with what the solver has found drawn over it.

use super::{Brush, Editor, analysis::Analysis, is_editing};
use crate::{
    game::{
        Step,
        maze::{Chart, Figure, Route, place_figures},
        screen::{Screen, showing},
        stage::{Drawn, Layer, Lettering, Stage, line, middle, piece, pieces_of, place},
        ui::{self, palette},
    },
    grid::{Dir, Layout, Pos, Tile},
    level::{Flaw, Kind},
    picture::{Piece, legs},
    rink::{Board, Shortfall},
};
use bevy::{platform::collections::HashSet, prelude::*};
use std::sync::Arc;

/// On a board with more squares than this, only those that would change par are numbered.
const MOST_NUMBERED: usize = 400;
const MOST_OTHER_SOLUTIONS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_cursor);
    let judged = || showing::<_, Analysis>(Screen::Editor);
    let restyled = judged().or_eager(resource_changed::<Brush>);
    let draw = (draw_layout.run_if(judged()), draw_findings.run_if(restyled), move_cursor);
    app.add_systems(Update, draw.chain().in_set(Step::Show).run_if(is_editing));
}

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Editor))]
struct Placed(Pos);

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Editor))]
struct Finding;

#[derive(Component)]
struct Cursor;

fn spawn_cursor(mut commands: Commands) {
    commands.spawn((
        Cursor,
        piece(Piece::Frame, Vec2::ZERO, Layer::Guide, 1.08, palette::AMBER),
        DespawnOnExit(Screen::Editor),
    ));
}

fn move_cursor(brush: Res<Brush>, mut cursor: Single<&mut Transform, With<Cursor>>) {
    place(&mut cursor, middle(brush.cursor));
}

fn draw_layout(
    (editor, mut stage): (Res<Editor>, ResMut<Stage>),
    (placed, figures): (Query<(Entity, &Placed, &Drawn)>, Query<Entity, With<Figure>>),
    mut commands: Commands,
) {
    let level = editor.draft.level();
    let (layout, is_maze) = (&level.layout, level.kind == Kind::Maze);
    let mut shape =
        if is_maze { Stage::maze(layout.size(), stage.focus) } else { Stage::rink(layout.size()) };
    (shape.focus, shape.has_grid, shape.prefers_detail) = (stage.focus, true, false);
    stage.reshape(shape);

    // Only what has changed is replaced, as a stroke touches a few of some thousands of squares.
    let mut kept = HashSet::new();
    for (entity, Placed(pos), drawn) in &placed {
        if !is_maze
            && layout.size().contains(*pos)
            && Piece::for_tile(layout.tile(*pos), level.kind) == drawn.0
        {
            kept.insert(*pos);
        } else {
            commands.entity(entity).despawn();
        }
    }
    let ends = [layout.start(), layout.goal()].map(|end| end.filter(|_| is_maze));
    place_figures(&mut commands, &figures, ends, Screen::Editor);
    for (pos, piece) in pieces_of(layout).filter(|(pos, _)| !is_maze && !kept.contains(pos)) {
        commands.spawn((Placed(pos), piece));
    }
}

fn draw_findings(
    (editor, analysis, brush): (Res<Editor>, Res<Analysis>, Res<Brush>),
    old: Query<Entity, With<Finding>>,
    mut commands: Commands,
) {
    old.iter().for_each(|finding| commands.entity(finding).despawn());
    let layout = &editor.draft.level().layout;
    let solution = match &analysis.verdict {
        Some(Ok(solution) | Err(Flaw::Unwinnable(Shortfall::TooLong(solution))))
            if brush.shows_solution =>
        {
            &solution[..]
        }
        _ => &[],
    };
    if editor.draft.level().kind == Kind::Maze {
        let mut chart = Chart::new(Arc::new(layout.clone()));
        chart.draw(
            Route::Guide,
            layout.start().unwrap_or_default(),
            solution.iter().copied(),
            true,
        );
        return commands.insert_resource(chart);
    }
    commands.remove_resource::<Chart>();
    let Some(board) = Board::from_layout(layout) else { return };
    // Two kinds of number on one board would cover, and be taken for, each other.
    draw_solution(&mut commands, &board, solution, !brush.shows_what_if);
    if let Some(critique) = &analysis.critique {
        let others = critique.solutions[1..]
            .iter()
            .take(MOST_OTHER_SOLUTIONS)
            .filter(|_| brush.shows_solution);
        for slide in others.flat_map(|other| board.replay(other)) {
            let [from, to] = [slide.from, slide.to].map(|pos| middle(pos) - 0.1);
            commands.spawn((Finding, line(from, to, 0.035, Layer::Guide, palette::RED)));
        }
        for &block in &critique.idle_blocks {
            commands.spawn((
                Finding,
                piece(Piece::Idle, middle(block), Layer::Guide, 1.0, Color::WHITE),
            ));
        }
    }
    if let Some(what_if) = analysis.what_if.as_ref().filter(|_| brush.shows_what_if) {
        draw_what_if(
            &mut commands,
            layout,
            what_if,
            analysis.critique.as_ref().map(|critique| critique.par()),
        );
    }
}

fn label(words: String, point: Vec2, height: f32, colour: Color) -> impl Bundle {
    (
        Finding,
        Text2d(words),
        ui::font(1.0, FontWeight::BOLD),
        TextColor(colour),
        Lettering(height),
        Layer::Label.at(point),
    )
}

fn draw_solution(commands: &mut Commands, board: &Board, solution: &[Dir], is_numbered: bool) {
    // Lines and numbers grow with the board, so that they can still be read on a large one.
    let weight = (f32::from(board.size().longest_side()) / 8.0).max(1.0);
    for (number, leg) in (1..).zip(legs(&board.replay(solution))) {
        let [from, to, badge] = [leg.from, leg.to, leg.label].map(Vec2::from);
        let overshoot = 0.022 * weight * (to - from).normalize_or_zero();
        commands.spawn((
            Finding,
            line(from - overshoot, to + overshoot, 0.044 * weight, Layer::Line, palette::INK),
        ));
        if is_numbered {
            let disc = piece(Piece::Disc, badge, Layer::Badge, 0.32 * weight, palette::INK);
            commands.spawn((Finding, disc));
            commands.spawn(label(format!("{number}"), badge, 0.2 * weight, palette::TEXT));
        }
    }
}

fn draw_what_if(
    commands: &mut Commands,
    layout: &Layout,
    what_if: &[Option<usize>],
    par: Option<usize>,
) {
    for (pos, &then) in layout.size().squares().zip(what_if) {
        if matches!(layout.tile(pos), Tile::Start | Tile::Goal)
            || then == par && what_if.len() > MOST_NUMBERED
        {
            continue;
        }
        let (words, corner) =
            (then.map_or("×".into(), |par| par.to_string()), middle(pos) + Vec2::new(0.27, 0.27));
        if then == par {
            commands.spawn(label(words, corner, 0.22, palette::INK.with_alpha(0.55)));
            continue;
        }
        let (point, size) =
            if what_if.len() > MOST_NUMBERED { (middle(pos), 1.0) } else { (corner, 0.4) };
        let (plate, ink) = match then {
            None => (palette::BAD, palette::TEXT),
            Some(_) if then > par => (palette::ACCENT, palette::INK),
            Some(_) => (palette::GOOD, palette::TEXT),
        };
        commands.spawn((Finding, piece(Piece::Disc, point, Layer::Badge, size, plate)));
        commands.spawn(label(words, point, 0.65 * size, ink));
    }
}
