//! Whole games in a real window: the binary in a virtual display, with real key presses.
//! They need `Xvfb` and `xdotool`, which `scripts/test` installs.

#![cfg(all(feature = "gui", target_os = "linux"))]

use curling::{
    grid::{Dir, Size},
    maze::{Method, Recipe, Style},
};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

/// Only there to keep a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    display: String,
    home: tempfile::TempDir,
    /// The engine's log, which is off unless a test asks for it.
    log: Option<&'static str>,
    _server: Process,
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            log: None,
            _server: Process(server),
        }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command.envs(self.log.map(|filter| ("RUST_LOG", filter)));
        for folder in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
            command.env(folder, self.home.path());
        }
        command
    }

    fn xdotool(&self, arguments: &str) -> bool {
        self.command("xdotool", arguments).output().expect("xdotool is installed").status.success()
    }

    /// Starts the game and gives it the focus. Its lines of output arrive on the channel.
    fn open(&self, arguments: &str) -> (Process, Receiver<String>) {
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
    fn keys(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 5 {keys}")));
    }

    fn errors(&self) -> String {
        fs::read_to_string(self.home.path().join("stderr")).unwrap()
    }
}

#[test]
fn a_level_is_lost_and_then_won_and_the_record_is_saved() {
    let desktop = Desktop::new();
    let level = r##"Curling(name: "冰壶", rows: ["..#..", "#..#G", "...#.", ".#...", "S...#"])"##;
    fs::write(desktop.home.path().join("level.ron"), level).unwrap();
    let (mut game, lines) = desktop.open("play level.ron");
    desktop.keys("Left z d w Left Up a Right d");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "fell off the ice");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "won in 7 throws");

    // To the main menu, and then to its last button, which quits.
    desktop.keys("Escape Up Return shift+Tab Return");
    assert_eq!(lines.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(game.0.wait().unwrap().success());
    assert_eq!(desktop.errors(), "");
    assert!(
        fs::read_to_string(desktop.home.path().join("curling/progress.ron"))
            .unwrap()
            .contains("throws: 7")
    );
}

#[test]
fn a_maze_is_escaped_and_the_next_is_given_up() {
    let desktop = Desktop::new();
    let (_game, lines) = desktop.open("maze --rows 14 --cols 17 --style uniform --seed 5");
    let maze = Recipe::new(Style::Uniform, Size::new(14, 17), 5, None, None).unwrap().generate();
    let key = |dir: Dir| ["d ", "s ", "a ", "w "][dir as usize];
    desktop.keys(&maze.route(Method::Shortest).unwrap().into_iter().map(key).collect::<String>());
    assert!(lines.recv_timeout(PATIENCE).unwrap().starts_with("escaped in "));
    desktop.keys("Return q");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "gave up after 0.00 s");
}

#[test]
fn a_copied_code_is_pasted_into_the_editor() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("level.ron"), r#"Curling(name: "A", rows: ["S.G"])"#)
        .unwrap();
    let (_game, lines) = desktop.open("edit level.ron");
    // Only the pasted board, once flipped, is won to the left.
    desktop.keys("ctrl+c ctrl+n ctrl+v f Return Left");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "won in 1 throw");
}

#[test]
fn whatever_is_missing_gets_one_plain_message() {
    let desktop = Desktop::new();
    let refusal = |settings: &[(&str, &str)]| {
        let output = desktop
            .command(env!("CARGO_BIN_EXE_curling"), "")
            .envs(settings.iter().copied())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        message
    };
    assert!(
        refusal(&[("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")])
            .contains("no graphics driver")
    );
    for library in ["libxkbcommon-x11.so", "libXcursor.so", "libXi.so"] {
        // Empty files that are found first are as good as no library.
        let folder = tempfile::tempdir().unwrap();
        for version in ["", ".0", ".1", ".6"] {
            fs::write(folder.path().join(format!("{library}{version}")), "").unwrap();
        }
        let message = refusal(&[("LD_LIBRARY_PATH", folder.path().to_str().unwrap())]);
        assert!(message.contains(&format!("the system library {library}")), "{message}");
    }
}

#[test]
fn drawing_frames_takes_no_more_and_more_memory() {
    let desktop = Desktop { log: Some("off,curling=debug"), ..Desktop::new() };
    let (game, _) = desktop.open("maze");
    // The clock now runs, and so frames keep coming.
    desktop.keys("d s h");
    let megabytes_after = |frames: usize| {
        let began = Instant::now();
        while desktop.errors().lines().count() < frames {
            assert!(began.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(20));
        }
        let pages = fs::read_to_string(format!("/proc/{}/statm", game.0.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<usize>().unwrap() / 256
    };
    let (early, late) = (megabytes_after(100), megabytes_after(300));
    assert!(late < early + 30, "{early} MB grew to {late} MB");
}
