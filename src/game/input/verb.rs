//! What a key or a gamepad button can ask for. `assets/keymap.ron` binds them, and saved
//! settings know them by their names here.

use crate::grid::{Dir, Tile};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Verb {
    /// Throw, step, or move a cursor or the focus.
    Move(Dir),
    Confirm,
    /// Close a dialog, leave a list, or open the menu over a board.
    Back,
    /// Go up a screen, even from a board.
    Leave,
    NextControl,
    PreviousControl,
    EarlierPage,
    LaterPage,
    ZoomIn,
    ZoomOut,
    Share,
    Paste,
    Print,
    FullScreen,

    Undo,
    Redo,
    Restart,
    Hint,
    Rewind,
    Next,
    GiveUp,
    Fog,
    Watch,
    LookAround,
    Explore,

    PlayOrPause,
    Step,
    StepBack,
    Slower,
    Faster,
    OtherSearch,
    SideBySide,

    Tool(Tile),
    NextTool,
    Paint,
    Erase,
    PlayTest,
    Shift(Dir),
    Rotate,
    Flip,
    MakeHarder,
    MakeEasier,
    MakeWinnable,
    Tidy,
    Details,
    ShowSolution,
    ShowWhatIf,
    ShowReach,
    New,
    NewMaze,
    Open,
    Save,
    SaveAs,
    Download,
}

impl Verb {
    pub const MOVES: [Self; 4] =
        [Self::Move(Dir::Right), Self::Move(Dir::Down), Self::Move(Dir::Left), Self::Move(Dir::Up)];

    pub(super) fn dir(self) -> Option<Dir> {
        if let Self::Move(dir) = self { Some(dir) } else { None }
    }
}
