//! Starting the game on a desktop.

use super::{Opening, assemble, engine, failure::CannotStart, frame_log, graphics, window};
use crate::{
    game::{base::Waker, theme::Wishes},
    save::Folders,
    words::Language,
};
use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderApp, RenderPlugin},
};
use std::{env, panic};

/// Opens the window, and returns when it closes.
pub fn run(opening: Opening, language: Option<Language>) -> Result<(), CannotStart> {
    #[cfg(windows)]
    close_own_console();
    let mut app = start_engine().inspect_err(CannotStart::show)?;
    app.insert_resource(Wishes::new(language));
    assemble(&mut app, Folders::of_user(), opening);
    app.add_systems(Startup, wake_on_gamepads).add_plugins((window::plugin, frame_log::plugin));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(CannotStart::Other("the graphics driver gave up".into())),
    }
}

/// Without a window to draw in, as in the tests, it has no renderer.
pub(in crate::game) fn desktop_engine() -> PluginGroupBuilder {
    let plugins = engine(window::window())
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
        // Ctrl+C's handler needs a frame to act, and a still screen has none.
        .disable::<TerminalCtrlCHandlerPlugin>();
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
    let app = started.map_err(|payload| CannotStart::after_panic(&*payload))?;
    if app.get_sub_app(RenderApp).is_some() { Ok(app) } else { Err(CannotStart::NoDriver) }
}

/// The commands need a console program, and an older Windows opens a console for one that is
/// double-clicked. A shell's console is shared with the shell, and stays.
#[cfg(windows)]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given, and printing without a console does nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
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
