//! Whole games in a real window: the binary in a virtual display, with real key presses.
//! They need `Xvfb`, `xdotool`, D-Bus and AT-SPI, which `scripts/test` installs.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;
mod reader;

use curling::{
    grid::{Dir, Size},
    maze::{Method, Recipe, Style},
};
use desktop::{Desktop, LOG, PATIENCE, WIDTH};
use std::{fs, sync::mpsc};

#[test]
fn a_level_is_lost_and_then_won_and_the_record_is_saved() {
    let desktop = Desktop { log: LOG, ..Desktop::new() };
    let level = r##"Curling(name: "冰壶", rows: ["..#..", "#..#G", "...#.", ".#...", "S...#"])"##;
    fs::write(desktop.home.path().join("level.ron"), level).unwrap();
    let (mut game, lines) = desktop.open("play level.ron");
    desktop.keys("Left z d w Left Up a Right d");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "fell off the ice");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "won in 7 throws");

    desktop.choose("Main menu > Quit");
    assert_eq!(lines.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(game.0.wait().unwrap().success());
    assert!(desktop.errors().lines().all(|line| line.contains("DEBUG")));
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
    assert_eq!(desktop.errors(), "");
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
    let desktop = Desktop { has_vulkan: false, ..Desktop::new() };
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
    assert!(refusal(&[("__EGL_VENDOR_LIBRARY_FILENAMES", "none")]).contains("no graphics driver"));
    assert!(refusal(&[("DISPLAY", "")]).contains("no display"));
    assert!(refusal(&[("WAYLAND_DISPLAY", "none")]).contains("no display"));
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
    let desktop = Desktop { log: LOG, ..Desktop::new() };
    let (game, _) = desktop.open("maze");
    // The clock now runs, and so frames keep coming.
    desktop.keys("d s h");
    let megabytes_after = |frames: usize| {
        desktop.until(|| desktop.errors().lines().count() >= frames);
        let pages = fs::read_to_string(format!("/proc/{}/statm", game.0.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<usize>().unwrap() / 256
    };
    let (early, late) = (megabytes_after(100), megabytes_after(300));
    assert!(late < early + 30, "{early} MB grew to {late} MB");
}

#[test]
fn a_game_goes_on_after_a_kill() {
    let desktop = Desktop::new();
    let (game, _) = desktop.open("play curl1-0M2H8294440G34MXM0BG");
    desktop.keys("d w a z");
    let saved = || curling::save::storage::list(&desktop.home.path().join("curling/games"));
    desktop.until(|| {
        saved().iter().any(|it| {
            let text = fs::read_to_string(it).unwrap_or_default();
            it.extension() == Some("ron".as_ref())
                && text.split("undone").nth(1).is_some_and(|it| it.contains("RUL"))
        })
    });
    drop(game);
    let (_game, lines) = desktop.open("");
    desktop.keys("Return y w a d d");
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "won in 7 throws");
}

/// A shader that fails to compile draws nothing, and no other test would notice.
#[test]
fn a_board_and_a_maze_are_drawn_where_they_belong_by_vulkan_and_by_opengl() {
    let is_ice = |[red, _, blue]: [u8; 3]| red > 200 && blue > 240;
    let is_wall = |[red, green, blue]: [u8; 3]| red < 110 && green > 150 && blue > 200;
    let levels = [
        (r#"Curling(name: "", rows: ["S...G", ".....", ".....", ".....", "....."])"#, "~.~"),
        (r#"Maze(name: "", rows: ["S#..G", ".#.#.", ".#.#.", ".#.#.", "...#."])"#, "~#.#.#.#~"),
    ];
    for ((level, look), has_vulkan) in levels.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let desktop = Desktop { has_vulkan, ..Desktop::new() };
        fs::write(desktop.home.path().join("level.ron"), level).unwrap();
        let _game = desktop.open("play level.ron");
        // What a line across the middle of the window meets: sea, ice and wall, a run at a time.
        desktop.until(|| {
            let line = desktop.pixels()[340 * WIDTH..][..WIDTH].to_vec();
            let kind = |&pixel: &[u8; 3]| {
                if is_ice(pixel) {
                    '.'
                } else if is_wall(pixel) {
                    '#'
                } else {
                    '~'
                }
            };
            let kinds: Vec<_> = line.iter().map(kind).collect();
            let runs: Vec<_> = kinds.chunk_by(|a, b| a == b).filter(|run| run.len() > 20).collect();
            let mut met: Vec<_> = runs.iter().map(|run| run[0]).collect();
            met.dedup();
            let is_centred = runs[0].len().abs_diff(runs[runs.len() - 1].len()) < 6;
            is_centred && String::from_iter(met) == look
        });
    }
}

#[test]
fn the_window_fits_a_dense_screen() {
    let desktop = Desktop { scale: "2", ..Desktop::new() };
    let _game = desktop.open("");
    desktop.until(|| {
        let mut ask =
            desktop.command("xdotool", "search --onlyvisible --name Curling getwindowgeometry");
        String::from_utf8(ask.output().unwrap().stdout).unwrap().contains("1280x640")
    });
}
