//! Everything that a player can ask for, whichever device they ask with.

use super::screen::{Menu, Screen};
use crate::{
    grid::{Dir, Tile},
    level::Kind,
    rink::Tier,
};
use bevy::{prelude::*, text::TextEdit};
use std::path::PathBuf;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    /// Throw, step, or move the editor's cursor.
    Move(Dir),
    /// Enter, where no button has the focus.
    Confirm,
    Back,
    Point(Pointing),
    Zoom(i8),
    MoveFocus(Dir),
    /// To the next button, or with -1 to the one before.
    CycleFocus(i8),
    /// From the buttons back to the board.
    DropFocus,

    Go(Screen),
    Show(Menu),
    Quit,
    TurnPage(i8),
    Adjust(Knob, i8),
    /// Open a prompt for this field.
    Ask(Field),
    Type(TextEdit),
    Answer(Field, String),

    Continue,
    /// Show the levels of a pack, by its place in the library.
    Browse(usize),
    /// Play a level of the pack that is being browsed.
    PlayEntry(usize),
    PlayEndless(Tier),
    PlayDaily,
    /// Play the maze that has been set up.
    PlayMaze,
    /// Go on to whatever follows this level or maze.
    Next,
    /// Go back to wherever this level or maze was chosen.
    Leave,
    OpenFile(PathBuf),
    CopyCode,
    PasteCode,

    Undo,
    Redo,
    Restart,
    Hint,
    /// Go back to the last position that could be won.
    Rewind,
    GiveUp,
    Watch(Watching),

    /// Open the editor, on the level being played if there is one.
    OpenEditor,
    Edit(Editing),
}

/// What the mouse or a finger does on the board. Points are `(x, y)` in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Hover(Vec2),
    Press {
        at: Vec2,
        secondary: bool,
    },
    /// With the way that it was swiped, if it was.
    Release {
        at: Vec2,
        swipe: Option<Dir>,
    },
    Gone,
}

/// A value that is changed a notch at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Volume,
    AnimationSpeed,
    ReducedMotion,
    DeadEndWarning,
    FullScreen,
    Fog,
    Preset,
    Style,
    Rows,
    Cols,
    Seed,
    Tool,
    ShowSolution,
    ShowWhatIf,
}

/// A value that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Code,
    Rows,
    Cols,
    Seed,
    Entrance,
    Exit,
    Name,
    Author,
    Note,
    OpenPath,
    SavePath,
}

/// Controls for watching a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watching {
    Begin,
    PauseOrPlay,
    Step,
    Speed(i8),
    OtherMethod,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Editing {
    Choose(Tile),
    /// Use the tool at the cursor.
    Paint,
    Erase,
    Shift(Dir),
    Rotate,
    Flip,
    SwitchKind,
    MakeHarder,
    Tidy,
    PlayTest,
    New(Kind),
    Save,
    /// Save here, even over something else.
    Overwrite(PathBuf),
    /// Choose a file for this field with the system's dialog.
    Browse(Field),
    /// Ask what to do with unsaved work, before an action that would lose it.
    AskBefore(Box<Action>),
    SaveThen(Box<Action>),
    DiscardThen(Box<Action>),
    /// Take up, or throw away, the work that a crash left.
    Rescue(bool),
}
