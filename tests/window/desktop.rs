//! A virtual display, and the game in it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

pub const WIDTH: usize = 1280;
pub const LOG: Option<&str> = Some("off,curling=debug");
/// Only there to keep a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    pub display: String,
    /// Physical pixels to a logical one.
    pub scale: &'static str,
    pub has_vulkan: bool,
    pub home: tempfile::TempDir,
    /// The engine's log, which is off unless a test asks for it.
    pub log: Option<&'static str>,
    pub _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let (mut xvfb, home) = (Command::new("Xvfb"), tempfile::tempdir().unwrap());
        xvfb.arg("-fbdir").arg(home.path());
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            home,
            log: None,
            scale: "1",
            has_vulkan: true,
            _server: Process(server),
        }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command.env("WINIT_X11_SCALE_FACTOR", self.scale);
        // Never the user's own bus. There is one here only if the test starts it.
        command.env("DBUS_SESSION_BUS_ADDRESS", self.bus()).env_remove("AT_SPI_BUS_ADDRESS");
        command.envs(self.log.map(|filter| ("RUST_LOG", filter)));
        if !self.has_vulkan {
            command.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none");
        }
        for folder in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
            command.env(folder, self.home.path());
        }
        command
    }

    pub fn bus(&self) -> String {
        format!("unix:path={}/bus", self.home.path().display())
    }

    pub fn xdotool(&self, arguments: &str) -> bool {
        self.command("xdotool", arguments).output().expect("xdotool is installed").status.success()
    }

    /// Starts the game and gives it the focus. Its lines of output arrive on the channel.
    pub fn open(&self, arguments: &str) -> (Process, Receiver<String>) {
        let errors = fs::File::create(self.home.path().join("stderr")).unwrap();
        let mut command = self.command(env!("CARGO_BIN_EXE_curling"), arguments);
        let mut game = Process(command.stdout(Stdio::piped()).stderr(errors).spawn().unwrap());
        let (output, (sender, lines)) = (game.0.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let began = Instant::now();
        while !self.xdotool("search --onlyvisible --name Curling windowfocus --sync") {
            assert!(
                began.elapsed() < PATIENCE && game.0.try_wait().unwrap().is_none(),
                "{}",
                self.errors()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
        (game, lines)
    }

    /// Five milliseconds apart, which is faster than anyone can type.
    pub fn keys(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 5 {keys}")));
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.home.path().join("stderr")).unwrap()
    }

    /// Waits until something is so.
    #[track_caller]
    pub fn until(&self, mut is_so: impl FnMut() -> bool) {
        let began = Instant::now();
        while !is_so() {
            assert!(began.elapsed() < PATIENCE, "it never happened\n{}", self.errors());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Opens the menu, and presses each of some buttons, such as "Main menu > Quit", by its label.
    /// It needs the log.
    pub fn choose(&self, labels: &str) {
        let visited = || -> Vec<String> {
            self.errors()
                .lines()
                .filter_map(|line| Some(line.split_once("focus on ")?.1.into()))
                .collect()
        };
        let press = |key| {
            let before = visited().len();
            self.keys(key);
            self.until(|| visited().len() > before);
        };
        for (index, label) in labels.split(" > ").enumerate() {
            press(if index == 0 { "Escape" } else { "Return" });
            let found = (0..20).any(|_| {
                visited().last().unwrap() == label || {
                    press("Tab");
                    false
                }
            });
            assert!(found, "there is no {label} among {:?}", visited());
        }
        self.keys("Return");
    }

    /// The screen as red, green and blue, from the file that Xvfb keeps it in.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 4 * WIDTH * 800..].as_chunks().0;
        pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }
}
