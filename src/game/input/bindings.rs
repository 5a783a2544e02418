//! Which key or button does what, and where. The labels on buttons come from the same tables.

use super::keyboard::Press;
use crate::{
    game::{
        action::{Action, Editing, Field, Knob, Watching},
        maze::{Run, Watch},
        screen::{Menu, Screen},
    },
    grid::{Dir, Tile},
    level::Kind,
};
use bevy::{ecs::system::SystemParam, prelude::*};

/// What input means just now depends on this.
#[derive(Clone, Copy, PartialEq)]
pub struct Context {
    pub screen: Screen,
    pub menu: Menu,
    pub is_watching: bool,
    pub runs_a_clock: bool,
    pub is_run_over: bool,
}

impl Context {
    /// Whether a board is showing with no menu over it.
    pub fn is_on_board(self) -> bool {
        self.screen.has_board() && self.menu == Menu::None
    }

    fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let own: &[&[Binding]] = match self.screen {
            _ if self.menu != Menu::None => &[],
            Screen::Curling => &[CURLING, HISTORY, PLAY, BOARD],
            Screen::Maze if self.is_watching => &[WATCH, BOARD],
            Screen::Maze if self.is_run_over => &[MAZE, PLAY, BOARD],
            Screen::Maze => &[RUNNING, MAZE, PLAY, BOARD],
            Screen::Editor => &[EDITOR, HISTORY, BOARD],
            _ => &[PAGES],
        };
        own.iter().copied().flatten().chain(EVERYWHERE)
    }
}

#[derive(SystemParam)]
pub struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    watch: Option<Res<'w, Watch>>,
    run: Option<Res<'w, Run>>,
}

impl Situation<'_> {
    pub fn get(&self) -> Context {
        Context {
            screen: **self.screen,
            menu: **self.menu,
            is_watching: self.watch.is_some(),
            runs_a_clock: self.run.as_ref().is_some_and(|run| run.stopwatch.is_running()),
            is_run_over: self.run.as_ref().is_some_and(|run| run.outcome.is_some()),
        }
    }
}

/// A key by the name on it, the gamepad's button for the same, and what both do.
struct Binding(&'static str, Option<GamepadButton>, Action);

use GamepadButton::*;

const EVERYWHERE: &[Binding] = &[
    Binding("Enter", Some(South), Action::Confirm),
    Binding("Space", None, Action::Confirm),
    Binding("Esc", Some(Start), Action::Back),
    Binding("", Some(East), Action::Back),
    Binding("Tab", Some(Select), Action::CycleFocus(1)),
    Binding("Shift Tab", None, Action::CycleFocus(-1)),
    Binding("F11", None, Action::Adjust(Knob::FullScreen, 1)),
];

const PAGES: &[Binding] = &[
    Binding("PgUp", Some(LeftTrigger), Action::TurnPage(-1)),
    Binding("PgDn", Some(RightTrigger), Action::TurnPage(1)),
    Binding("Ctrl V", None, Action::PasteCode),
];

const BOARD: &[Binding] = &[
    Binding("Ctrl C", None, Action::CopyCode),
    Binding("Ctrl V", None, Action::PasteCode),
    Binding("+", Some(RightTrigger2), Action::Zoom(1)),
    Binding("=", None, Action::Zoom(1)),
    Binding("-", Some(LeftTrigger2), Action::Zoom(-1)),
];

const HISTORY: &[Binding] = &[
    Binding("Z", Some(West), Action::Undo),
    Binding("Bksp", None, Action::Undo),
    Binding("Ctrl Z", None, Action::Undo),
    Binding("Y", Some(RightTrigger), Action::Redo),
    Binding("Ctrl Y", None, Action::Redo),
    Binding("Ctrl Shift Z", None, Action::Redo),
];

const PLAY: &[Binding] =
    &[Binding("R", Some(LeftTrigger), Action::Restart), Binding("H", Some(North), Action::Hint)];

const CURLING: &[Binding] =
    &[Binding("B", Some(East), Action::Rewind), Binding("N", None, Action::Next)];

const RUNNING: &[Binding] =
    &[Binding("Q", None, Action::GiveUp), Binding("F", Some(West), Action::Adjust(Knob::Fog, 1))];

const MAZE: &[Binding] = &[Binding("V", Some(RightTrigger), Action::Watch(Watching::Begin))];

const WATCH: &[Binding] = &[
    Binding("P", Some(West), Action::Watch(Watching::PauseOrPlay)),
    Binding("N", Some(North), Action::Watch(Watching::Step)),
    Binding("J", Some(LeftTrigger), Action::Watch(Watching::Speed(-1))),
    Binding("L", Some(RightTrigger), Action::Watch(Watching::Speed(1))),
    Binding("M", None, Action::Watch(Watching::OtherMethod)),
];

const EDITOR: &[Binding] = &[
    Binding("1", None, Action::Edit(Editing::Choose(Tile::Solid))),
    Binding("2", None, Action::Edit(Editing::Choose(Tile::Start))),
    Binding("3", None, Action::Edit(Editing::Choose(Tile::Goal))),
    Binding("4", None, Action::Edit(Editing::Choose(Tile::Open))),
    Binding("", Some(LeftTrigger), Action::Adjust(Knob::Tool, 1)),
    Binding("Space", Some(South), Action::Edit(Editing::Paint)),
    Binding("Del", None, Action::Edit(Editing::Erase)),
    Binding("Enter", Some(North), Action::Edit(Editing::PlayTest)),
    Binding("R", None, Action::Edit(Editing::Rotate)),
    Binding("F", None, Action::Edit(Editing::Flip)),
    Binding("H", None, Action::Edit(Editing::MakeHarder)),
    Binding("T", None, Action::Edit(Editing::Tidy)),
    Binding("I", None, Action::Show(Menu::Details)),
    Binding("V", None, Action::Adjust(Knob::ShowSolution, 1)),
    Binding("P", None, Action::Adjust(Knob::ShowWhatIf, 1)),
    Binding("Ctrl N", None, Action::Edit(Editing::New(Kind::Curling))),
    Binding("Ctrl O", None, Action::Ask(Field::OpenPath)),
    Binding("Ctrl S", None, Action::Edit(Editing::Save)),
    Binding("Ctrl Shift S", None, Action::Ask(Field::SavePath)),
];

pub(super) fn for_key(name: &str, context: Context) -> Option<Action> {
    context.bindings().find(|binding| binding.0 == name).map(|binding| binding.2.clone())
}

pub(super) fn for_button(button: GamepadButton, context: Context) -> Option<Action> {
    let bound = || {
        context
            .bindings()
            .find(|binding| binding.1 == Some(button))
            .map(|binding| binding.2.clone())
    };
    dir_of(button).map(Action::Move).or_else(bound)
}

/// The directional pad, in the order of [`Dir::ALL`].
pub(super) const DPAD: [GamepadButton; 4] = [DPadRight, DPadDown, DPadLeft, DPadUp];

fn dir_of(button: GamepadButton) -> Option<Dir> {
    DPAD.into_iter().zip(Dir::ALL).find_map(|(own, dir)| (own == button).then_some(dir))
}

/// Whether holding a key down does this again and again. A held key throws once.
pub(super) fn repeats(action: &Action, context: Context) -> bool {
    match action {
        Action::Move(_) => !context.is_on_board() || context.screen == Screen::Editor,
        Action::Undo | Action::Redo | Action::Zoom(_) | Action::CycleFocus(_) | Action::Type(_) => {
            true
        }
        Action::Watch(Watching::Step) | Action::Edit(Editing::Shift(_)) => true,
        _ => false,
    }
}

/// What the player last used, so that buttons can be labelled to match.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Device {
    pub is_gamepad: bool,
    /// The letters seen on the four movement keys, which therefore do nothing else.
    pub(super) movement_letters: [char; 4],
}

impl Device {
    pub(super) fn after_key(self, press: &Press) -> Self {
        let mut movement_letters = self.movement_letters;
        if let Some((dir, letter)) = press.dir().zip(press.letter()) {
            movement_letters[dir as usize] = letter;
            // One key is enough to know AZERTY, where the other is as much in the way.
            if matches!((dir, letter), (Dir::Up, 'Z') | (Dir::Left, 'Q')) {
                (movement_letters[Dir::Up as usize], movement_letters[Dir::Left as usize]) =
                    ('Z', 'Q');
            }
        }
        Self { is_gamepad: false, movement_letters }
    }

    /// The name of the key or button for an action, if it has one.
    pub fn label(self, action: &Action, context: Context) -> Option<&'static str> {
        let mut bindings = context.bindings().filter(|binding| binding.2 == *action);
        if self.is_gamepad {
            return bindings.find_map(|binding| binding.1).map(|button| match button {
                South => "A",
                East => "B",
                West => "X",
                North => "Y",
                LeftTrigger => "LB",
                RightTrigger => "RB",
                LeftTrigger2 => "LT",
                RightTrigger2 => "RT",
                Select => "Select",
                _ => "Start",
            });
        }
        let moves =
            |name: &str| name.parse().is_ok_and(|letter| self.movement_letters.contains(&letter));
        bindings.map(|binding| binding.0).find(|name| !name.is_empty() && !moves(name))
    }
}
