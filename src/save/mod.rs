//! What the game keeps between runs.

pub mod backup;
pub mod binder;
mod days;
pub mod drafts;
mod endless;
mod folders;
mod games;
mod progress;
mod recovery;
mod runs;
mod settings;
pub mod shelf;
pub mod storage;
mod store;
mod trouble;

pub use days::{Daily, DayResult, Days};
pub use endless::Endless;
pub use folders::Folders;
pub use games::{Games, Origin, Ticket, Unfinished};
pub use progress::{Progress, Record, Standing};
pub use recovery::{Recovery, Rescued};
pub use runs::Runs;
pub use settings::{Pace, Settings};
pub use storage::{Stamp, create, replace, stamp};
pub use store::{Saved, Store};
pub use trouble::Trouble;
