//! A browser. What only it can do is in `web/src`, behind the functions imported here.

mod entrance;
mod words;

use super::{Purpose, Reading, SAMPLE_RATE};
use crate::picture::{Piece, Raster, Sheet};
use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
};
use std::{
    marker::PhantomData,
    path::{Path, PathBuf},
    sync::Arc,
};
use wasm_bindgen::prelude::*;

pub use words::{FontsAsked, first_fonts, speak, system_languages};

#[wasm_bindgen(js_namespace = curlingPage)]
extern "C" {
    pub fn print(line: &str);
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = wantsLessMotion)]
    pub fn wants_less_motion() -> bool;
    #[wasm_bindgen(js_name = wantsMoreContrast)]
    pub fn wants_more_contrast() -> bool;
    /// The letters where an American keyboard has D, S, A and W, if the browser tells.
    #[wasm_bindgen(js_name = movementLetters)]
    pub fn movement_letters() -> Option<String>;
    pub fn download(name: &str, text: &str);
    /// Notes where the game is, for Back and for a reload.
    #[wasm_bindgen(js_name = markPlace)]
    pub fn mark_place(depth: usize, place: &str);

    /// Lays the page's own elements over the canvas, from the [`Reading`] in JSON.
    fn mirror(reading: &str);
    #[wasm_bindgen(js_name = drawPiece)]
    fn draw_piece(id: &str, side: u32) -> Vec<u8>;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32, loudness: f32);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(is_backup: bool);
    #[wasm_bindgen(js_name = printPages)]
    fn print_pages(paper: &str, pages: &str);
    fn paste();
    #[wasm_bindgen(js_name = utcOffset)]
    fn utc_offset() -> i32;
    fn share(code: Option<&str>, text: Option<&str>);
}

pub(super) fn connect(app: &mut App) {
    let publish =
        |reading: Res<Reading>| mirror(&serde_json::to_string(&*reading).unwrap_or_default());
    app.add_plugins(entrance::connect);
    app.add_systems(Last, publish.run_if(resource_changed::<Reading>));
}

/// A page has one thread, and its jobs are short.
pub(super) fn in_background(work: impl FnOnce()) {
    work();
}

/// The browser draws the SVG, which keeps a renderer out of the download.
pub fn draw(piece: Piece, side: u32) -> Raster {
    Raster { width: side, height: side, rgba: draw_piece(&piece.id(), side) }
}

pub fn time_zone() -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::fixed(
        jiff::tz::Offset::from_seconds(utc_offset()).unwrap_or(jiff::tz::Offset::UTC),
    )
}

pub fn upload(purpose: Purpose) {
    choose_file(purpose == Purpose::Backup);
}

pub fn show_folder(_: &Path) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// The browser's own dialog prints it, or saves it as a PDF.
pub fn print_sheet(sheet: &Sheet, _: &Path, _: bool) -> std::io::Result<()> {
    let pages: String = sheet.pages().map(|page| page.to_svg()).collect();
    print_pages(sheet.setup.paper.id(), &pages);
    Ok(())
}

/// A page has no paths to browse for.
pub fn file_dialog(_: &Path, _: bool, _: NonSendMarker) -> fn() -> Option<PathBuf> {
    || None
}

#[derive(SystemParam)]
pub struct Exchange<'w>(PhantomData<&'w ()>);

impl Exchange<'_> {
    pub fn share(&mut self, code: String) {
        share(Some(&code), None);
    }

    pub fn share_text(&mut self, text: String) {
        share(None, Some(&text));
    }

    /// The browser may ask the player first, so the text arrives later.
    pub fn paste(&mut self) -> Option<super::Arrival> {
        paste();
        None
    }

    /// A browser tells only when the player pastes, which then arrives by itself.
    pub fn clipboard_text(&mut self) -> Option<String> {
        None
    }
}

#[derive(SystemParam)]
pub struct Speaker<'w>(PhantomData<&'w ()>);

impl Speaker<'_> {
    /// Whole, since mixing on the page's one thread stutters.
    pub fn play(&mut self, samples: &Arc<[f32]>, loudness: f32) {
        play_sound(samples, SAMPLE_RATE, loudness);
    }
}

/// Does each chore at once, as a phone may drop the tab at any moment.
pub struct Worker<T>(Box<dyn FnMut(Vec<T>) + Send + Sync>);

impl<T> Worker<T> {
    pub fn new(work: impl FnMut(Vec<T>) + Send + Sync + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn order(&mut self, chore: T) {
        self.0(vec![chore]);
    }
}
