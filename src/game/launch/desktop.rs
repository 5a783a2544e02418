//! Starting the engine, and saying in plain words why it cannot start.

use super::{Opening, assemble, engine, frame_log, window};
use crate::{
    game::{base::Waker, theme::Wishes},
    save::Folders,
    words::{Language, shortened},
};
use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
};
use std::{env, panic};

#[derive(Debug, thiserror::Error)]
pub enum CannotStart {
    #[error(
        "there is no display to open a window on; run this on a desktop, or see `curling --help` for the commands that need none"
    )]
    NoDisplay,
    #[error(
        "no graphics driver was found; install your card's Vulkan or OpenGL driver (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers)"
    )]
    NoDriver,
    #[error(
        "the system library {0} is missing; install it (on Debian and Ubuntu: libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1)"
    )]
    NoLibrary(String),
    #[error("the window failed: {0}")]
    Other(String),
}

impl CannotStart {
    /// The engine reports all of these by panicking, and only its message tells them apart.
    fn from_panic(message: &str) -> Self {
        let mut words = message.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
        if message.contains("GPU") {
            Self::NoDriver
        } else if let Some(library) =
            words.find(|word| word.starts_with("lib") && word.contains(".so"))
        {
            Self::NoLibrary(library.into())
        } else if message.contains("event loop") {
            Self::NoDisplay
        } else {
            Self::Other(shortened(message, 200))
        }
    }
}

/// Opens the window, and returns when it closes.
pub fn run(opening: Opening, language: Option<Language>) -> Result<(), CannotStart> {
    let mut app = start_engine()?;
    app.insert_resource(Wishes::new(language));
    assemble(&mut app, Folders::of_user(), opening);
    app.add_systems(Startup, wake_on_gamepads).add_plugins((window::plugin, frame_log::plugin));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(CannotStart::Other("the graphics driver gave up".into())),
    }
}

pub(in crate::game) fn desktop_engine() -> PluginGroupBuilder {
    // Ctrl+C's handler needs a frame to act, and a still screen has none.
    let plugins = engine(window::window()).disable::<TerminalCtrlCHandlerPlugin>();
    if env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}

fn start_engine() -> Result<App, CannotStart> {
    // ALSA prints a page of its own when there is no sound card.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(desktop_engine());
        app
    });
    panic::set_hook(usual_hook);
    started.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        CannotStart::from_panic(
            text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default(),
        )
    })
}

/// A gamepad does not wake the window, so a thread listens to all of them and does.
fn wake_on_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        if let Ok(mut gamepads) = gilrs::GilrsBuilder::new().add_included_mappings(false).build() {
            loop {
                gamepads.next_event_blocking(None).inspect(|_| waker.wake());
            }
        }
    });
}
