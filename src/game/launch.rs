//! Starting the engine, and saying in plain words why it cannot start.

use super::{Opening, open, playing::GameOver, redraw::Waker, saves::Home};
use crate::{picture::Piece, save::Folders, words::shortened};
use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::system::NonSendMarker,
    input_focus::InputDispatchPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{Monitor, WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use std::{env, io::Write, panic};

#[derive(Debug, thiserror::Error)]
pub enum CannotStart {
    #[error(
        "there is no display to open a window on; run this on a desktop, or see `curling --help` for the commands that need none"
    )]
    NoDisplay,
    #[error(
        "no graphics driver was found; install your card's Vulkan driver (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers)"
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
pub fn run(opening: Opening) -> Result<(), CannotStart> {
    let mut app = start_engine()?;
    assemble(&mut app, Folders::of_user(), opening);
    app.add_systems(Startup, super::input::wake_on_gamepads);
    app.add_systems(Update, (dress_window, fit_monitor));
    app.add_systems(Last, print_results);
    app.add_plugins(super::frame_log::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(CannotStart::Other("the graphics driver gave up".into())),
    }
}

/// Adds the game to an app that has the engine.
pub(super) fn assemble(app: &mut App, folders: Folders, opening: Opening) {
    app.insert_resource(Home(folders)).init_resource::<Waker>().add_plugins(super::plugin);
    let mut opening = Some(opening);
    app.add_systems(PostStartup, move |mut commands: Commands| {
        if let Some(opening) = opening.take() {
            commands.run_system_cached_with(open, opening);
        }
    });
}

pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Curling".into(),
        name: Some("curling".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        // Closing is an action like any other, so that it can ask about unsaved work.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Otherwise pipelines finish compiling after the last frame of a still screen.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each key's effect a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Keys reach text fields through the input queue, in order with everything else.
        .disable::<InputDispatchPlugin>()
        // It needs a frame to act, and a still screen has none.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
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
        app.add_plugins(engine());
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

fn dress_window(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let stone = Piece::Stone.render(128);
        let icon = winit::window::Icon::from_rgba(stone.rgba, stone.width, stone.height).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(*window).map(|it| it.set_window_icon(icon)));
    }
}

/// Shrinks the new window if no screen could hold it.
fn fit_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>, mut done: Local<bool>) {
    let rooms = monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32);
    if !*done && let Some(room) = rooms.max_by(|a, b| a.x.total_cmp(&b.x)) {
        *done = true;
        let size = window.size().min(room);
        if size != window.size() {
            window.resolution.set(size.x, size.y);
        }
    }
}

fn print_results(mut results: MessageReader<GameOver>) {
    for GameOver(line) in results.read() {
        // The game goes on whether or not anyone is reading.
        let _ = writeln!(std::io::stdout(), "{line}");
    }
}
