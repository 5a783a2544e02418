//! What `check` says of a pack as a whole.

use crate::command_line::Desk;
use serde_json::Value;

fn level(name: &str, rows: &str) -> String {
    format!("Curling(name: {name:?}, rows: {:?})", rows.split(' ').collect::<Vec<_>>())
}

#[test]
fn twins_dips_and_untitled_levels_are_pointed_out() {
    let all_six = level("All Six", "..#.. #..#G ...#. .#... S...#");
    let desk = Desk::with(&[
        ("p/1.ron", &all_six),
        ("p/2.ron", &level("Farther", "...#.. G.#..# ..#... ....#. .#...S")),
        ("p/3.ron", r#"Maze(name: "Board 12", rows: ["SG"])"#),
        ("p/4.ron", &level("1984", "S.G")),
        ("p/other/1.ron", &all_six),
    ]);
    let report: Value = serde_json::from_str(&desk.ok("check p --json")).unwrap();
    let levels = report["levels"].as_array().unwrap();
    let advised = |words: &str| {
        let has = |level: &Value| level["advice"].to_string().contains(words);
        (0..levels.len()).filter(|&index| has(&levels[index])).collect::<Vec<_>>()
    };
    assert_eq!(["twin", "untitled", "dip"].map(advised), [[1], [2], [3]]);
    assert_eq!(levels[1]["twin_of"], levels[0]["file"]);
}

#[test]
fn strict_fails_on_advice_alone() {
    let desk = Desk::with(&[("a.ron", &level("A", "S.G")), ("b.ron", &level(" ", "S.G"))]);
    desk.ok("check a.ron --strict");
    desk.ok("check b.ron");
    desk.fails("check b.ron --strict", 1, "advice for 1 level");
}
