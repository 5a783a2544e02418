//! What the game keeps between runs, and the one safe way to write a file.

mod atomic;
mod folders;
mod progress;
mod recovery;
mod settings;
mod store;

pub use atomic::{Stamp, create, replace, stamp};
pub use folders::Folders;
pub use progress::{Progress, Record};
pub use recovery::{Recovery, Rescued};
pub use settings::{Pace, Settings};
pub use store::{Saved, Store, Trouble};
