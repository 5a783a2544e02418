//! Painting the draft, by pointer and by key.

use super::{Brush, Cursor, Editor};
use crate::{
    game::{
        base::{Screen, Sound, Step, Tell, children, middle, square_at},
        input::{Asked, Hand, Verb, WhenHeld, answer, usable},
        stage::{Pointing, Stage},
        ui,
    },
    grid::{Layout, Pos, Tile},
    level::Kind,
    narration::drawn_square,
};
use bevy::prelude::*;

pub const TOOLS: [Tile; 8] = {
    use Tile::*;
    [Solid, Start, Goal, Open, Rock, Water, Snow, Red]
};

/// A maze has only the first four.
pub fn tools(editor: &Editor) -> &'static [Tile] {
    &TOOLS[..if editor.level().kind == Kind::Maze { 4 } else { 8 }]
}

pub fn plugin(app: &mut App) {
    app.add_observer(paint_by_pointer.run_if(in_state(Screen::Editor)));
    app.add_systems(
        Update,
        keep_brush_usable.in_set(Step::Animate).run_if(in_state(Screen::Editor)),
    );
}

pub fn verbs() -> impl Bundle {
    let choose = |tool| {
        let choose = move |_: On<Asked>, mut brush: ResMut<Brush>| brush.tool = tool;
        (
            answer([Verb::Tool(tool)], choose),
            usable(move |editor: &Editor| tools(editor).contains(&tool)),
        )
    };
    let next = |_: On<Asked>, editor: Res<Editor>, mut brush: ResMut<Brush>| {
        brush.tool = ui::cycled(tools(&editor), brush.tool, 1)
    };
    (
        ui::hidden(),
        children![
            (ui::hidden(), Children::spawn(SpawnIter(TOOLS.into_iter().map(choose)))),
            answer([Verb::NextTool], next),
            (answer(Verb::MOVES, move_cursor), WhenHeld::Repeats),
            answer([Verb::Paint, Verb::Erase], paint_at_cursor),
        ],
    )
}

fn keep_brush_usable(editor: Res<Editor>, mut cursor: ResMut<Cursor>, mut brush: ResMut<Brush>) {
    if !tools(&editor).contains(&brush.tool) {
        brush.tool = Tile::Solid;
    }
    let last = editor.level().layout.size().last();
    cursor.0 = Pos::new(cursor.0.row.min(last.row), cursor.0.col.min(last.col));
}

/// The camera follows the keys but not the pointer, which it would then run away from.
fn move_cursor(
    asked: On<Asked>,
    editor: Res<Editor>,
    mut cursor: ResMut<Cursor>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    if let Verb::Move(dir) = asked.verb
        && editor.level().layout.size().contains(cursor.0.step(dir))
    {
        cursor.0 = cursor.0.step(dir);
        stage.follow(middle(cursor.0));
        commands.trigger(Tell(drawn_square(editor.level(), cursor.0)));
    }
}

impl Brush {
    /// A tool takes away a piece of its own kind that it begins on.
    fn tile_for(&self, under: Tile) -> Tile {
        if self.tool == under && !is_an_end(under) { Tile::Open } else { self.tool }
    }
}

fn paint_at_cursor(
    asked: On<Asked>,
    brush: Res<Brush>,
    cursor: Res<Cursor>,
    mut editor: ResMut<Editor>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let under = editor.level().layout.tile(cursor.0);
    let tile = if asked.verb == Verb::Erase { Tile::Open } else { brush.tile_for(under) };
    if editor.edit(|level| apply(&mut level.layout, cursor.0, tile, true)) {
        sounds.write(Sound::Tick);
        commands.trigger(Tell(drawn_square(editor.level(), cursor.0)));
    }
}

/// A drag under way: what it paints, and the board point that it has reached.
#[derive(Clone, Copy)]
struct Drag(Tile, Vec2);

fn paint_by_pointer(
    pointing: On<Pointing>,
    mut editor: ResMut<Editor>,
    brush: Res<Brush>,
    mut cursor: ResMut<Cursor>,
    mut sounds: MessageWriter<Sound>,
    mut drag: Local<Option<Drag>>,
) {
    // The spare copy is written on each change, which a pointer that only passes over is not.
    let draft = editor.bypass_change_detection();
    let size = draft.level().layout.size();
    if let Pointing::Hover(at) | Pointing::Press(at, _) | Pointing::Drag(at) = *pointing {
        cursor.0 = square_at(at, size).unwrap_or(cursor.0);
    }
    let has_changed = match (*pointing, drag.take()) {
        (Pointing::Press(at, hand), _) if let Some(pos) = square_at(at, size) => {
            let under = draft.level().layout.tile(pos);
            let tile = if hand == Hand::RightButton { Tile::Open } else { brush.tile_for(under) };
            *drag = Some(Drag(tile, at));
            draft.end_stroke();
            draft.stroke(|level| apply(&mut level.layout, pos, tile, true))
        }
        (Pointing::Drag(to), Some(Drag(tile, from))) => {
            *drag = Some(Drag(tile, to));
            draft.stroke(|level| sweep(&mut level.layout, from, to, tile))
        }
        (Pointing::Cancel, Some(_)) => {
            draft.cancel_stroke();
            true
        }
        _ => false,
    };
    if has_changed {
        editor.set_changed();
        sounds.write(Sound::Tick);
    }
}

/// The start and the goal are only ever painted over by ice that is `aimed` right at them.
fn apply(layout: &mut Layout, pos: Pos, tile: Tile, aimed: bool) {
    if !is_an_end(layout.tile(pos)) || aimed && tile == Tile::Open {
        layout.set(pos, tile);
    }
}

/// Paints every square between two board points, however far the pointer jumped.
fn sweep(layout: &mut Layout, from: Vec2, to: Vec2, tile: Tile) {
    let size = layout.size();
    let samples = (2.0 * from.distance(to)).clamp(1.0, 1000.0) as usize;
    for pos in (1..=samples)
        .filter_map(|sample| square_at(from.lerp(to, sample as f32 / samples as f32), size))
    {
        // A start or a goal that is dragged hops over blocks, and does not plough through them.
        if !is_an_end(tile) || layout.tile(pos) == Tile::Open {
            apply(layout, pos, tile, false);
        }
    }
}

fn is_an_end(tile: Tile) -> bool {
    matches!(tile, Tile::Start | Tile::Goal)
}
