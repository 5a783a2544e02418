//! What is open: beginning, resuming, saving and sharing a game, whatever its kind.
//!
//! ```text
//! Play ─▶ Job ─▶ Playing<A>        Do ─▶ Attempt::act ─▶ Happened<A>, records, the saved game
//! ```

pub mod cards;
mod choosing;
mod current;
mod daily;
mod editing;
mod endless;
mod following;
mod hud;
mod keeping;
mod library;
mod opening;
mod place;
mod playing;
mod printing;
mod receiving;
mod saves;
mod sharing;

pub use choosing::{OpenPack, Resume};
pub use current::{Current, Play, place_of, tier_name};
pub use daily::{PlayDaily, date_name, day_results, month_name, today};
pub use editing::{Edit, EditPack};
pub use endless::PlayEndless;
pub use hud::{acts, game_heading, game_verbs, menu_with, next_game, pause_menu, verdict};
pub use keeping::{keep_button, shows_folder};
pub use library::{Bookmark, Browsing, Library, Shelved};
pub use place::{EditorFiles, Place};
pub use playing::{Do, Happened, Playing, games_of};
pub use printing::{Print, print_game};
pub use receiving::{Delivered, PlayParcel, code_button, paste_button};
pub use saves::{Chore, SavedGames, Scribe};
pub use sharing::Share;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((saves::plugin, library::plugin, choosing::plugin, opening::plugin));
    app.add_plugins((
        daily::plugin,
        endless::plugin,
        following::plugin,
        place::plugin,
        sharing::plugin,
        receiving::plugin,
        printing::plugin,
        keeping::plugin,
    ));
}
