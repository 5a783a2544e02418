//! The binary, as a process with no display.

use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

const ALL_SIX: &str =
    r##"Curling(name: "All Six", rows: ["..#..", "#..#G", "...#.", ".#...", "S...#"])"##;
const TOO_LONG: &str = r##"Curling(name: "Long", rows: ["S.##########G"])"##;

/// An empty folder to run commands in.
pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_curling"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn spawn(&self, line: &str) -> Child {
        self.command(line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{line}");
        ran.out
    }

    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, cause: &str) {
        let ran = self.run(line);
        assert!(ran.status == status && ran.err.contains(cause), "{line}: {ran:?}");
    }
}

#[test]
fn judge_answers_in_order_across_batches() {
    let boards =
        "2 1\n3 2\n6 1\n1 0 2 1 1 3\n3 1\n2 1 3\n12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n".repeat(500);
    let desk = Desk::with(&[
        ("good.in", &(boards.clone() + "0 0\nignored")),
        ("cut.in", &(boards + "2 1\n3")),
    ]);
    let answers = "1\n4\n-1\n10\n".repeat(500);
    assert_eq!(desk.ok("judge good.in"), answers);
    let cut = desk.run("judge cut.in");
    assert!(
        cut.status == 1 && cut.out == answers && cut.err.contains("cut.in:4002:2"),
        "{}",
        cut.err
    );
}

#[test]
fn judge_answers_each_board_before_the_next_is_typed() {
    let desk = Desk::with(&[]);
    for threads in ["1", "2"] {
        let mut command = desk.command("judge");
        command.env("RAYON_NUM_THREADS", threads).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut judge = command.spawn().unwrap();
        let mut answers = BufReader::new(judge.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            judge.stdin.as_ref().unwrap().write_all(b"6 1\n1 0 2 1 1 3\n").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "4");
        }
        assert!(judge.wait().unwrap().success());
    }
}

#[test]
fn solve_draws_and_lists() {
    let maze = r##"Maze(name: "M", rows: ["S..", ".#.", "..G"])"##;
    let desk = Desk::with(&[("a.RON", ALL_SIX), ("long.ron", TOO_LONG), ("m.ron", maze)]);
    assert_eq!(desk.ok("solve a.RON --json"), "{\"length\": 7, \"moves\": \"RULULRR\"}\n");
    assert!(
        desk.ok("solve a.RON")
            .contains(" S > > 1 #\n\n7 throws: RULULRR\n 1. right to 5,4, breaking 5,5\n")
    );
    let long = desk.run("solve long.ron --json");
    assert_eq!((long.status, long.out.as_str()), (1, "{\"length\": null, \"moves\": null}\n"));
    assert!(long.err.contains("needs 11 throws; the limit is 10"));
    assert_eq!(
        desk.ok("solve m.ron"),
        "M\n\n#####\n#S>v#\n# #v#\n#  G#\n#####\n\n4 steps:\n1,1 1,2 1,3 2,3 3,3\n"
    );
    assert!(desk.ok("solve m.ron --json --to 2,1 --method stack").contains("\"RRDDLLU\""));
    assert!(desk.ok("solve m.ron --json --from 3,3").contains("\"length\": 0"));
    desk.fails("solve m.ron --from 2,2", 1, "2,2 is a wall");
    desk.fails("solve a.RON --method stack", 2, "for mazes");
    desk.fails("solve missing.ron", 1, "missing.ron");
}

#[test]
fn check_reports_every_file_and_spots_twins() {
    let mirrored =
        r##"Curling(name: "Twin", rows: ["..#..", "G#..#", ".#...", "...#.", "#...S"])"##;
    let files = [
        ("p/1.ron", "Curling("),
        ("p/2.ron", ALL_SIX),
        ("p/3.ron", TOO_LONG),
        ("p/10.RON", mirrored),
    ];
    let desk = Desk::with(
        &[&files[..], &[("p/._2.ron", "junk"), ("p/notes.txt", ""), ("none/x", "")]].concat(),
    );
    let ran = desk.run("check p");
    assert!(ran.status == 1 && ran.out.ends_with("checked 4 files: 2 ok, 2 failed\n"), "{ran:?}");
    assert!(ran.err.contains("1.ron:1:8") && ran.err.contains("3.ron:1:23"), "{}", ran.err);
    let report: Value = serde_json::from_str(&desk.run("check p --json").out).unwrap();
    let levels = &report["levels"];
    assert_eq!(
        (&levels[1]["par"], &levels[1]["ideas"]),
        (&json!(7), &json!(["run-up", "restraint"]))
    );
    assert_eq!(
        (&levels[0]["problems"][0]["line"], &levels[3]["same_as"]),
        (&json!(1), &levels[1]["file"])
    );
    assert!(desk.ok("check p/2.ron p/10.RON ./p/2.ron").contains("checked 2 files"));
    assert!(desk.ok("check").ends_with(", 0 failed\n"));
    desk.fails("check none", 1, "no levels");
}

#[test]
fn check_watches_a_file_that_is_saved_by_rename() {
    let desk = Desk::with(&[("a.ron", TOO_LONG), ("new", ALL_SIX)]);
    let mut watcher = desk.spawn("check a.ron --watch");
    let lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut summaries = lines.filter(|line| line.starts_with("checked"));
    assert!(summaries.next().unwrap().ends_with("1 failed"));
    fs::rename(desk.path("new"), desk.path("a.ron")).unwrap();
    assert!(summaries.next().unwrap().ends_with("0 failed"));
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
}

#[test]
fn generate_gives_the_same_good_levels_on_any_number_of_threads() {
    let desk = Desk::with(&[]);
    for threads in ["1", "5"] {
        let mut command =
            desk.command(&format!("generate --par 8 --count 9 --seed 4 --out on{threads}"));
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
    }
    assert_eq!(desk.ok("convert on1 - --to code"), desk.ok("convert on5 - --to code"));
    let report = desk.ok("check on1");
    assert!(report.contains("9 ok (9 good)") && !report.contains("advice"));
    desk.fails("generate --par 8 --count 9 --seed 4 --out on1", 1, "--force");
    desk.fails("generate --par 10 --rows 2 --cols 2 --out x", 1, "too cramped for par 10");
    desk.fails("generate --par 1 --rows 1 --cols 2 --count 2 --out x", 1, "finding 1 of 2");
    desk.fails("generate --par 11 --out x", 2, "1 to 10");
    assert!(!desk.path("x").exists());
}

#[test]
fn generate_gives_up_after_a_set_amount_of_work() {
    let desk = Desk::with(&[]);
    for size in ["--rows 3 --cols 64", "--rows 64 --cols 1", "--rows 4 --cols 4"] {
        desk.fails(
            &format!("generate --par 10 {size} --seed 1 --out x"),
            1,
            "0 of 1 good level of",
        );
    }
    desk.fails("generate --par 2 --rows 1 --cols 3 --out x", 1, "allow for 1 block, a start");
}

#[test]
fn convert_goes_there_and_back() {
    let boards = "2 1\n3 2\n3 2\n2 1 0\n0 1 3\n0 0\n";
    let desk = Desk::with(&[("boards.txt", boards), ("a.ron", ALL_SIX)]);
    desk.ok("convert boards.txt pack");
    desk.ok("convert pack all.code");
    desk.ok("convert all.code again.in");
    assert_eq!(desk.read("again.in"), boards);
    let code = desk.ok("convert a.ron - --to code");
    assert_eq!(desk.ok(&format!("solve {code} --json")), desk.ok("solve a.ron --json"));
    for picture in ["a.txt", "a.svg", "a.PNG"] {
        desk.ok(&format!("convert a.ron {picture}"));
        let plain = fs::read(desk.path(picture)).unwrap();
        desk.fails(&format!("convert a.ron {picture} --solution"), 1, "--force");
        desk.ok(&format!("convert a.ron {picture} --solution --force"));
        assert_ne!(fs::read(desk.path(picture)).unwrap(), plain);
    }
    desk.fails("convert boards.txt one.svg", 1, "make OUT a folder");
    desk.fails("convert a.txt b.ron", 1, "cannot be turned back");
    desk.fails("convert a.ron a.docx", 2, "OUT is");
    desk.fails(&format!("convert {}x b.ron", code.trim()), 1, "mistyped");
}

#[test]
fn maze_writes_what_check_and_solve_read() {
    let desk = Desk::with(&[]);
    let maze = "maze --rows 12 --cols 9 --style uniform --seed 3 --from 2,2 --to 12,1 --out";
    for file in ["m.ron", "m.code", "m.svg --solution", "m.png", "m.txt"] {
        desk.ok(&format!("{maze} {file}"));
    }
    assert_eq!(desk.ok(&format!("{maze} -")), desk.read("m.ron"));
    assert_eq!(desk.ok("convert m.code -"), desk.read("m.ron"));
    assert!(desk.ok("check m.ron").contains("12 x 9 maze"));
    desk.fails("maze --rows 2049", 2, "1..=2048");
    desk.fails("maze --rows 1 --cols 1 --out -", 2, "two tiles");
    desk.fails("maze --to 1,1 --out -", 2, "must differ");
    desk.fails("maze --from 99,1 --out -", 2, "outside");
}

#[test]
fn a_closed_pipe_is_not_a_panic() {
    let desk = Desk::with(&[]);
    for line in ["maze --rows 999 --cols 999 --out -", "check --json", "completions zsh"] {
        let mut child = desk.spawn(line);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn nothing_unfinishable_reaches_a_window() {
    let desk = Desk::with(&[("long.ron", TOO_LONG), ("bad.ron", "?")]);
    desk.fails("play long.ron", 1, "needs 11 throws");
    desk.fails(&format!("play {}", desk.ok("convert long.ron - --to code")), 1, "needs 11 throws");
    desk.fails("edit bad.ron", 1, "bad.ron:1:1");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_gets_one_plain_message() {
    let ran = Desk::with(&[]).run("");
    assert_eq!((ran.status, ran.err.lines().count()), (1, 1), "{}", ran.err);
    assert!(ran.err.contains(if cfg!(feature = "gui") { "no display" } else { "no window" }));
}
