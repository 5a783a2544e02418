//! Curling: a sliding-stone puzzle, random mazes, and the tools to author both.
//!
//! Imports point down this list, and only `game` knows Bevy. The commands belong to the binary.
//!
//! | Module | Holds |
//! |---|---|
//! | `game` | The window and the page, behind the `gui` feature |
//! | [`save`], [`narration`] | Progress, settings, unfinished games and drafts; a game in sentences |
//! | [`attempt`], [`picture`] | A game being played; a level as text, SVG or PNG |
//! | [`level`] | Level files, their diagnostics, packs, share codes and the editor's draft |
//! | [`rink`], [`maze`] | The rules, solvers and generators |
//! | [`grid`] | Positions and tiles |
//! | [`dice`], [`history`], [`words`] | Portable randomness; undo; what is said |
//!
//! ```
//! use curling::{grid::{Layout, Moves}, rink};
//!
//! let layout = Layout::from_art("#.S##G");
//! let board = rink::Board::from_layout(&layout).unwrap();
//! let solution = rink::solve(&board, rink::THROW_LIMIT).unwrap();
//! assert_eq!(Moves(&solution).to_string(), "LRRR");
//! ```

pub mod attempt;
pub mod dice;
#[cfg(feature = "gui")]
pub mod game;
pub mod grid;
pub mod history;
pub mod level;
pub mod maze;
pub mod narration;
pub mod picture;
pub mod rink;
pub mod save;
pub mod words;
