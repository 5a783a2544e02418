//! Curling: a sliding-stone puzzle, random mazes, and the tools to author both.
//!
//! Imports point down this list. Only the first two know a terminal or a window.
//!
//! | Module | Holds |
//! |---|---|
//! | [`cli`] | The commands |
//! | `game` | Everything Bevy, behind the `gui` feature |
//! | [`level`] | Level files, their diagnostics, packs, share codes and the editor's draft |
//! | [`picture`] | A level as text, SVG or PNG |
//! | [`save`] | Progress, settings, and the one safe way to write a file |
//! | [`rink`] | Curling's rules, solver, critique and generator |
//! | [`maze`] | Mazes, their styles and their path finders |
//! | [`grid`], [`dice`] | Positions and tiles; portable randomness |
//!
//! ```
//! use curling::{grid::{Layout, Moves}, rink};
//!
//! let layout = Layout::from_art("#.S##G");
//! let board = rink::Board::from_layout(&layout).unwrap();
//! let solution = rink::solve(&board, rink::THROW_LIMIT).unwrap();
//! assert_eq!(Moves(&solution).to_string(), "LRRR");
//! ```

pub mod cli;
pub mod dice;
#[cfg(feature = "gui")]
pub mod game;
pub mod grid;
pub mod level;
pub mod maze;
pub mod picture;
pub mod rink;
pub mod save;
pub mod words;
