//! Saying in plain words why the window cannot open.

use crate::words::shortened;
use std::any::Any;

#[derive(Debug, thiserror::Error)]
pub enum CannotStart {
    #[cfg(target_os = "linux")]
    #[error(
        "there is no display to open a window on; run this on a desktop, or see `curling --help` for the commands that need none"
    )]
    NoDisplay,
    #[cfg(target_os = "linux")]
    #[error(
        "the system library {library} is missing; install it (on Debian and Ubuntu: {package})"
    )]
    NoLibrary { library: &'static str, package: &'static str },
    #[error("no graphics driver was found; {DRIVER_ADVICE}")]
    NoDriver,
    #[error("the window failed: {0}")]
    Other(String),
}

const DRIVER_ADVICE: &str = cfg_select! {
    windows => "install your card's driver, from its maker or through Windows Update",
    target_os = "macos" => "Curling needs a Mac that supports Metal",
    _ => "install your card's Vulkan or OpenGL driver (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers)",
};

impl CannotStart {
    /// The engine panics if it cannot reach the desktop, so the system is then asked what it lacks.
    pub(super) fn after_panic(payload: &(dyn Any + Send)) -> Self {
        #[cfg(target_os = "linux")]
        if let Some(lack) = Self::lack() {
            return lack;
        }
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied());
        Self::Other(shortened(text.unwrap_or_default(), 200))
    }

    /// It chooses between Wayland and X11 as `winit` does.
    #[cfg(target_os = "linux")]
    fn lack() -> Option<Self> {
        const KEYS: (&str, &str) = ("libxkbcommon.so.0", "libxkbcommon0");
        const WAYLAND: &[(&str, &str)] = &[("libwayland-client.so.0", "libwayland-client0"), KEYS];
        const X11: &[(&str, &str)] = &[
            ("libX11.so.6", "libx11-6"),
            ("libX11-xcb.so.1", "libx11-xcb1"),
            ("libXcursor.so.1", "libxcursor1"),
            ("libXi.so.6", "libxi6"),
            KEYS,
            ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ];
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let (has_display, libraries) = match variable("WAYLAND_DISPLAY") {
            Some(socket) => {
                let folder =
                    std::path::PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
                (std::os::unix::net::UnixStream::connect(folder.join(socket)).is_ok(), WAYLAND)
            }
            None => (x11rb::connect(None).is_ok(), X11),
        };
        if !has_display {
            return Some(Self::NoDisplay);
        }
        // SAFETY: these are the libraries that `winit` itself loads, and nothing in them is called.
        let is_missing = |library| unsafe { libloading::Library::new(library) }.is_err();
        let &(library, package) = libraries.iter().find(|(library, _)| is_missing(*library))?;
        Some(Self::NoLibrary { library, package })
    }

    /// For a player who began with a double click, and has no terminal to read it on.
    pub(super) fn show(&self) {
        #[cfg(not(target_os = "linux"))]
        if !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            let words = crate::words::capitalised(&self.to_string());
            dialog.set_title("Curling").set_description(words).show();
        }
    }
}
