//! A desktop: threads, a clipboard, the system's dialogs and a terminal.

mod keyboard;
mod reader;
mod speaker;
mod words;
mod worker;

pub use keyboard::movement_letters;
pub use speaker::Speaker;
pub use words::{FontsAsked, first_fonts, speak, system_languages};
pub use worker::Worker;

use super::{Arrival, Inbox, Purpose, Shared};
use crate::{
    picture::{Piece, Raster, Sheet},
    save::storage,
};
use bevy::{
    clipboard::Clipboard,
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
    winit::WINIT_WINDOWS,
};
use std::{
    io::Write,
    path::{Path, PathBuf},
};

pub(super) fn connect(app: &mut App) {
    app.add_plugins((reader::plugin, speaker::plugin));
}

/// Each has a thread, as some work waits for a file or a dialog and would hold up a pool.
pub(super) fn in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

pub fn print(line: &str) {
    // The game goes on whether or not anyone is reading.
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn time_zone() -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}

pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

pub fn is_touch_first() -> bool {
    false
}

pub fn wants_less_motion() -> bool {
    false
}

pub fn wants_more_contrast() -> bool {
    false
}

pub fn draw(piece: Piece, side: u32) -> Raster {
    piece.render(side)
}

#[derive(SystemParam)]
pub struct Exchange<'w> {
    clipboard: ResMut<'w, Clipboard>,
    inbox: Res<'w, Inbox>,
}

impl Exchange<'_> {
    pub fn share(&mut self, code: String) {
        self.share_text(code);
    }

    pub fn share_text(&mut self, text: String) {
        let outcome =
            if self.clipboard.set_text(&text).is_ok() { Shared::Copied } else { Shared::Failed };
        self.inbox.post(Arrival::Shared(outcome(text)));
    }

    /// At once, so that the keys which follow act on what was pasted.
    pub fn paste(&mut self) -> Option<Arrival> {
        Some(Arrival::Pasted(self.clipboard_text().unwrap_or_default()))
    }

    pub fn clipboard_text(&mut self) -> Option<String> {
        self.clipboard.fetch_text().poll_result()?.ok()
    }
}

/// In the system's file manager.
pub fn show_folder(folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder))
}

/// Saves it as a PDF.
pub fn print_sheet(sheet: &Sheet, path: &Path, may_replace: bool) -> std::io::Result<()> {
    storage::write(path, &sheet.to_pdf(), may_replace)
}

/// The system's file dialog, as the window's own. Calling the result shows it, and waits for it.
pub fn file_dialog(
    suggested: &Path,
    is_for_saving: bool,
    _main_thread: NonSendMarker,
) -> impl FnOnce() -> Option<PathBuf> + use<> {
    let kind = suggested.extension().and_then(|it| it.to_str()).unwrap_or("ron");
    let spellings = [kind.to_lowercase(), kind.to_uppercase()];
    let dialog = (rfd::FileDialog::new().add_filter(&spellings[1], &spellings))
        .set_directory(suggested.parent().unwrap_or(suggested));
    let dialog = WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next() {
        Some(window) => dialog.set_parent(&**window),
        None => dialog,
    });
    let name = suggested.file_name().unwrap_or_default().display().to_string();
    move || if is_for_saving { dialog.set_file_name(name).save_file() } else { dialog.pick_file() }
}

// What follows is the page's. A desktop has files.

pub fn upload(_: Purpose) {}

pub fn download(_name: &str, _text: &str) {}

pub fn mark_place(_depth: usize, _place: &str) {}
