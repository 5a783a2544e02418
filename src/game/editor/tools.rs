//! Painting and reshaping the draft.

use super::{Brush, Editor, is_editing};
use crate::{
    game::{
        Step,
        action::{Action, Editing, Knob, Pointing},
        audio::Sound,
        input::Busy,
        jobs::Job,
        redraw::Waker,
        stage::{Stage, middle, square_at},
        ui::{self, Notice},
    },
    grid::{Layout, Pos, Size, Tile},
    level::{Flaw, Kind, Level, Puzzle},
    rink,
};
use bevy::prelude::*;

pub const TOOLS: [Tile; 4] = [Tile::Solid, Tile::Start, Tile::Goal, Tile::Open];

pub fn plugin(app: &mut App) {
    let systems = (set_brush, paint, reshape, ask_solver).chain();
    app.add_systems(Update, systems.in_set(Step::Rules).run_if(is_editing));
}

fn set_brush(
    mut actions: MessageReader<Action>,
    editor: Res<Editor>,
    mut brush: ResMut<Brush>,
    mut stage: ResMut<Stage>,
) {
    let size = editor.draft.level().layout.size();
    if !size.contains(brush.cursor) {
        brush.cursor =
            Pos::new(brush.cursor.row.min(size.last().row), brush.cursor.col.min(size.last().col));
    }
    for action in actions.read() {
        match *action {
            Action::Edit(Editing::Choose(tool)) => brush.tool = tool,
            Action::Adjust(Knob::Tool, by) => brush.tool = ui::cycled(&TOOLS, brush.tool, by),
            Action::Adjust(Knob::ShowSolution, _) => brush.shows_solution ^= true,
            Action::Adjust(Knob::ShowWhatIf, _) => brush.shows_what_if ^= true,
            Action::Move(dir) if size.contains(brush.cursor.step(dir)) => {
                brush.cursor = brush.cursor.step(dir)
            }
            Action::Point(Pointing::Hover(at) | Pointing::Press { at, .. }) => {
                // The cursor alone changes nothing that is rebuilt.
                brush.bypass_change_detection().cursor =
                    square_at(at, size).unwrap_or(brush.cursor);
            }
            _ => {}
        }
        // The camera follows the keys but not the pointer, which it would then run away from.
        if matches!(action, Action::Move(_) | Action::Zoom(_)) {
            stage.focus = middle(brush.cursor);
        }
    }
}

/// A drag under way: what it paints, and the board point that it has reached.
#[derive(Clone, Copy)]
struct Drag(Tile, Vec2);

fn paint(
    mut actions: MessageReader<Action>,
    (mut editor, brush): (ResMut<Editor>, Res<Brush>),
    mut sounds: MessageWriter<Sound>,
    mut drag: Local<Option<Drag>>,
) {
    for action in actions.read() {
        let draft = &mut editor.bypass_change_detection().draft;
        let layout = &draft.level().layout;
        // The block tool takes away a block that it begins on.
        let tile_for = |pos| {
            if brush.tool == Tile::Solid && layout.tile(pos) == Tile::Solid {
                Tile::Open
            } else {
                brush.tool
            }
        };
        let changed = match (action, *drag) {
            (Action::Edit(edit @ (Editing::Paint | Editing::Erase)), _) => {
                let tile =
                    if *edit == Editing::Erase { Tile::Open } else { tile_for(brush.cursor) };
                draft.edit(|level| apply(&mut level.layout, brush.cursor, tile, true))
            }
            (&Action::Point(Pointing::Press { at, secondary }), _)
                if let Some(pos) = square_at(at, layout.size()) =>
            {
                let tile = if secondary { Tile::Open } else { tile_for(pos) };
                *drag = Some(Drag(tile, at));
                draft.end_stroke();
                draft.stroke(|level| apply(&mut level.layout, pos, tile, true))
            }
            (&Action::Point(Pointing::Hover(to)), Some(Drag(tile, from))) => {
                *drag = Some(Drag(tile, to));
                draft.stroke(|level| sweep(&mut level.layout, from, to, tile))
            }
            (Action::Point(Pointing::Release { .. } | Pointing::Gone), _) => {
                *drag = None;
                false
            }
            _ => false,
        };
        if changed {
            editor.set_changed();
            sounds.write(Sound::Tick);
        }
    }
}

/// The start and the goal are only ever painted over by ice that is `aimed` right at them.
fn apply(layout: &mut Layout, pos: Pos, tile: Tile, aimed: bool) {
    if matches!(layout.tile(pos), Tile::Open | Tile::Solid) || aimed && tile == Tile::Open {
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
        if matches!(tile, Tile::Open | Tile::Solid) || layout.tile(pos) == Tile::Open {
            apply(layout, pos, tile, false);
        }
    }
}

fn reshape(
    mut actions: MessageReader<Action>,
    mut editor: ResMut<Editor>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        let level = editor.draft.level();
        let (layout, Size { rows, cols }) = (&level.layout, level.layout.size());
        let resized = |size| layout.cropped(Pos::default(), size);
        let reshaped = match *action {
            Action::Edit(Editing::Shift(dir)) => layout.shifted(dir),
            Action::Edit(Editing::Rotate) => layout.rotated(),
            Action::Edit(Editing::Flip) => layout.flipped(),
            Action::Adjust(Knob::Rows, by) => {
                resized(Size::new(rows.saturating_add_signed(by.into()), cols))
            }
            Action::Adjust(Knob::Cols, by) => {
                resized(Size::new(rows, cols.saturating_add_signed(by.into())))
            }
            Action::Edit(Editing::SwitchKind) => {
                let kind = if level.kind == Kind::Maze { Kind::Curling } else { Kind::Maze };
                if !editor.draft.edit(|level| level.kind = kind) {
                    notices.write(Notice::problem(Flaw::TooLarge(kind.max_side())));
                }
                continue;
            }
            Action::Undo => {
                editor.draft.undo();
                continue;
            }
            Action::Redo => {
                editor.draft.redo();
                continue;
            }
            _ => continue,
        };
        editor.draft.edit(|level| level.layout = reshaped);
    }
}

/// "Make harder" and "Tidy up". Input waits for them, so that keys after them act on the result.
fn ask_solver(
    mut actions: MessageReader<Action>,
    (mut editor, mut busy, waker): (ResMut<Editor>, ResMut<Busy>, Res<Waker>),
    mut notices: MessageWriter<Notice>,
    mut job: Local<Option<Job<Result<Layout, &'static str>>>>,
) {
    if let Some(revision) = job.as_ref().and_then(Job::take) {
        busy.0 = false;
        match revision {
            Ok(layout) => drop(editor.draft.edit(|level| level.layout = layout)),
            Err(why) => drop(notices.write(Notice::problem(why))),
        }
    }
    for action in actions.read() {
        if let Action::Edit(edit @ (Editing::MakeHarder | Editing::Tidy)) = action.clone() {
            let level = editor.draft.level().clone();
            busy.0 = true;
            *job = Some(Job::start(&waker, move |_| revise(&level, &edit)));
        }
    }
}

fn revise(level: &Level, edit: &Editing) -> Result<Layout, &'static str> {
    let board = match level.puzzle() {
        Ok(Puzzle::Curling(board)) if rink::par(&board).is_some() => board,
        _ => return Err("That needs a curling level which can be finished."),
    };
    match edit {
        Editing::Tidy => Some(rink::tidy(&board))
            .filter(|tidied| *tidied != level.layout)
            .ok_or("It is tidy already."),
        _ => rink::make_harder(&board)
            .map(|harder| harder.layout())
            .ok_or("No small change makes it harder. Try a larger board."),
    }
}
