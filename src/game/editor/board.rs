//! The draft on the stage, with what the solver has found drawn over it.

use super::{
    Brush, Cursor, Editor,
    analysis::{Analysis, analyse},
};
use crate::{
    game::{
        base::{OnScreen, Screen, Step, middle},
        stage::{
            Chart, Drawn, Layer, Lettering, Route, Stage, goal, line, piece, pieces_of, place,
            walker,
        },
        theme::{font, palette},
    },
    grid::{Dir, Layout, Pos, Tile},
    level::{Flaw, Kind},
    picture::{Piece, legs},
    rink::{Board, Shortfall},
};
use bevy::{platform::collections::HashSet, prelude::*};

/// On a board with more squares than this, only those that would change par are numbered.
const MOST_NUMBERED: usize = 400;
const MOST_OTHER_SOLUTIONS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Editor),
        (analyse, spawn_cursor, draw_layout, draw_findings).chain(),
    );
    let judged = || resource_changed::<Analysis>;
    let restyled = judged().or_eager(resource_changed::<Brush>);
    let draw = (draw_layout.run_if(judged()), draw_findings.run_if(restyled), move_cursor);
    app.add_systems(Update, draw.chain().in_set(Step::Show).run_if(in_state(Screen::Editor)));
}

#[derive(Component)]
#[require(OnScreen)]
struct Placed(Pos);

#[derive(Component)]
#[require(OnScreen)]
struct Mark;

#[derive(Component)]
struct CursorFrame;

fn spawn_cursor(mut commands: Commands) {
    commands.spawn((
        CursorFrame,
        piece(Piece::Frame, Vec2::ZERO, Layer::Guide, 1.08, palette::AMBER),
        OnScreen,
    ));
}

fn move_cursor(cursor: Res<Cursor>, mut frame: Single<&mut Transform, With<CursorFrame>>) {
    place(&mut frame, middle(cursor.0));
}

fn draw_layout(
    editor: Res<Editor>,
    placed: Query<(Entity, &Placed, &Drawn)>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let level = editor.level();
    let (layout, is_maze) = (&level.layout, level.kind == Kind::Maze);
    // A maze has a border.
    stage.ice = Stage::rink(layout.size()).ice.inflate(f32::from(is_maze));
    stage.has_grid = true;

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
    for (pos, piece) in pieces_of(layout).filter(|(pos, _)| !is_maze && !kept.contains(pos)) {
        commands.spawn((Placed(pos), piece));
    }
}

fn draw_findings(
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    brush: Res<Brush>,
    old: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let layout = &editor.level().layout;
    let solution = match &analysis.verdict {
        Some(Ok(solution) | Err(Flaw::Unwinnable(Shortfall::TooLong(solution))))
            if brush.shows_solution =>
        {
            &solution[..]
        }
        _ => &[],
    };
    if editor.level().kind == Kind::Maze {
        let mut chart = Chart::new(layout.clone());
        chart.draw(
            Route::Guide,
            layout.start().unwrap_or_default(),
            solution.iter().copied(),
            true,
        );
        commands.spawn((Mark, chart));
        if let Some(pos) = layout.start() {
            commands.spawn((Mark, walker(pos)));
        }
        if let Some(pos) = layout.goal() {
            commands.spawn((Mark, goal(pos)));
        }
        return;
    }
    let Some(board) = Board::from_layout(layout) else { return };
    // Two kinds of number on one board would cover, and be taken for, each other.
    let reach = if brush.shows_reach { &analysis.reach[..] } else { &[] };
    draw_solution(&mut commands, &board, solution, !brush.shows_what_if && reach.is_empty());
    for &(pos, throws) in reach.iter().filter(|&&(pos, _)| pos != board.stone()) {
        commands.spawn((Mark, piece(Piece::Disc, middle(pos), Layer::Badge, 0.4, palette::GOOD)));
        if !brush.shows_what_if {
            commands.spawn(label(throws.to_string(), middle(pos), 0.24, palette::TEXT));
        }
    }
    if let Some(critique) = &analysis.critique {
        let others = critique.solutions[1..]
            .iter()
            .take(MOST_OTHER_SOLUTIONS)
            .filter(|_| brush.shows_solution);
        for slide in others.flat_map(|other| board.replay(other)) {
            let [from, to] = [slide.from, slide.to].map(|pos| middle(pos) - 0.1);
            commands.spawn((Mark, line(from, to, 0.035, Layer::Guide, palette::RED)));
        }
        for &block in &critique.idle_blocks {
            commands
                .spawn((Mark, piece(Piece::Idle, middle(block), Layer::Guide, 1.0, Color::WHITE)));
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
        Mark,
        Text2d(words),
        font(1.0, FontWeight::BOLD),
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
            Mark,
            line(from - overshoot, to + overshoot, 0.044 * weight, Layer::Line, palette::INK),
        ));
        if is_numbered {
            let disc = piece(Piece::Disc, badge, Layer::Badge, 0.32 * weight, palette::INK);
            commands.spawn((Mark, disc));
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
            commands.spawn(label(words, corner, 0.22, palette::INK.with_alpha(0.75)));
            continue;
        }
        let (point, size) =
            if what_if.len() > MOST_NUMBERED { (middle(pos), 1.0) } else { (corner, 0.4) };
        let (plate, ink) = match then {
            None => (palette::BAD, palette::TEXT),
            Some(_) if then > par => (palette::ACCENT, palette::INK),
            Some(_) => (palette::GOOD, palette::TEXT),
        };
        commands.spawn((Mark, piece(Piece::Disc, point, Layer::Badge, size, plate)));
        commands.spawn(label(words, point, 0.65 * size, ink));
    }
}
