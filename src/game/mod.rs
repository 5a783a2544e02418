//! The window and the page: everything that knows Bevy.
//!
//! Each module imports only from the rows below its own.
//!
//! | Module | Holds |
//! |---|---|
//! | `launch` | Builds the app, for a desktop or a browser |
//! | `curling`, `maze`, `editor`, `menus`, `narration` | The features |
//! | `play` | What is open: beginning, saving, resuming and sharing a game of any kind |
//! | `stage` | The camera, the ice, and what stands on it |
//! | `ui` | Widgets, focus, dialogs and notices |
//! | `input` | The ordered queue, and the keymap |
//! | `theme` | Colours, fonts, art, sounds and words |
//! | `platform` | What a desktop and a browser do differently |
//! | `base` | The steps of a frame, screens, and the data that all may use |

// A system's parameters are its documentation, and Bevy's are long by nature.
#![expect(clippy::type_complexity)]

mod base;
mod curling;
mod editor;
mod input;
mod launch;
mod maze;
mod menus;
mod narration;
mod platform;
mod play;
mod stage;
#[cfg(test)]
mod tests;
mod theme;
mod ui;

pub use launch::{Opening, run};
