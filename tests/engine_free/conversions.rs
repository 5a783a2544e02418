//! What goes into `convert` all comes out, and is safe to print.

mod worksheets;

use crate::command_line::Desk;
use serde_json::Value;

const ALL_SIX: &str = "curl1-0M2H8294440G34MXM0BG";

#[test]
fn convert_reads_all_of_two_files_that_were_joined() {
    let joined = "2 1\n3 2\n0 0\nThe second:\n\u{feff}6\u{a0}1\n1 0 2 1\u{3000}1 3\n0 0\n";
    let desk = Desk::with(&[("joined.in", joined)]);
    assert_eq!(desk.ok("convert joined.in - --to contest"), "2 1\n3 2\n6 1\n1 0 2 1 1 3\n0 0\n");
    assert_eq!(desk.ok("judge joined.in"), "1\n");
}

#[test]
fn a_generated_maze_keeps_its_code() {
    let desk = Desk::with(&[]);
    for side in [21, 65] {
        desk.ok(&format!("maze --rows {side} --cols 31 --out m.code --force"));
        let code = desk.read("m.code");
        assert_eq!(desk.ok("convert m.code - --to code"), code);
        assert_eq!(desk.ok(&format!("convert {code} - --to code")), code);
    }
}

#[test]
fn codes_are_taken_from_links_and_messages() {
    let message = format!("2 for you: {ALL_SIX}, and\nhttps://example.org/#{ALL_SIX}!");
    let level = format!("// From {ALL_SIX}\nMaze(name: \"\", rows: [\"SG\"])");
    let typo = format!("{ALL_SIX}\n{}", ALL_SIX.replace("curl", "crul"));
    let desk = Desk::with(&[
        ("chat.txt", &message),
        ("level.txt", &level),
        ("typo.code", &typo),
        ("empty", ""),
    ]);
    assert_eq!(desk.ok("convert chat.txt - --to code"), format!("{ALL_SIX}\n").repeat(2));
    assert!(
        desk.ok(&format!("solve https://example.org/a/?lang=de#{ALL_SIX}")).contains("RULULRR")
    );
    assert_eq!(desk.ok("convert level.txt -"), level);
    desk.fails("convert typo.code - --to code", 1, "typo.code:2:1");
    desk.fails("convert empty -", 1, "the file is empty");
}

#[test]
fn a_chat_is_not_taken_for_a_level_or_for_boards() {
    for chat in ["[10:32] Ann: 7 throws CODE", "[5 rows](a.html#CODE)", "05 01 2027 CODE"] {
        let desk = Desk::with(&[("chat.txt", &chat.replace("CODE", ALL_SIX))]);
        assert_eq!(desk.ok("convert chat.txt - --to code"), format!("{ALL_SIX}\n"), "{chat}");
    }
}

#[test]
fn a_code_in_a_remark_does_not_stand_in_for_the_file() {
    let boards = format!("2 1\n3 2\n0 0\nSee Maze({ALL_SIX})");
    let sound = format!("Maze (name: \"{ALL_SIX}\", rows /* c */ : [\"SG\"])");
    let broken = format!("Maze(name: \"{ALL_SIX}\", rows: Some([\"SG\"]))");
    let desk = Desk::with(&[("boards", &boards), ("sound", &sound), ("broken", &broken)]);
    assert_eq!(desk.ok("convert boards - --to contest"), "2 1\n3 2\n0 0\n");
    assert_eq!(desk.ok("convert sound -"), sound);
    desk.fails("convert broken -", 1, "broken:1:");
}

#[test]
fn a_board_with_no_solution_is_drawn_and_marked() {
    let desk = Desk::with(&[("two.in", "3 1\n2 1 3\n2 1\n3 2\n"), ("one.in", "3 1\n2 1 3\n")]);
    for format in ["txt", "svg"] {
        desk.ok(&format!("convert two.in out --to {format} --solution"));
        assert!(desk.read(&format!("out/01.{format}")).contains("No solution within 10 throws"));
        assert!(!desk.read(&format!("out/02.{format}")).contains("No solution"));
    }
    assert!(desk.read("out/02.txt").contains("1 throw: L"));
    desk.fails("convert one.in one.txt --solution", 1, "cannot be won");
}

#[test]
fn what_a_terminal_would_act_on_is_escaped() {
    let name = "a\u{9b}\u{202e}\u{1b}\u{7f}冰";
    let text = format!("Maze(name: r\"{name}\",\u{c}rows: [\"SG\"]) // \u{1b}\n");
    let desk = Desk::with(&[("a.ron", &text)]);
    let json = desk.ok("check a.ron --json");
    assert!(json.contains(r#""a\u009b\u202e\u001b\u007f冰""#), "{json}");
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["levels"][0]["name"], name);
    assert_eq!(
        desk.ok("convert a.ron -").trim_end(),
        r#"Maze(name: "a\u{9b}\u{202e}\u{1b}\u{7f}冰", rows: ["SG"]) // \u{1b}"#
    );
    desk.ok("convert a.ron b.ron");
    assert_eq!(desk.read("b.ron"), text);
}
