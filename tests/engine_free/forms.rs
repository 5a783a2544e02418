//! Every command takes a level in every form.

use crate::{cases, command_line::Desk, mangled};
use curling::level::{Ends, Kind, Source};
use proptest::prelude::*;

const ALL_SIX: &str = "curl1-0M2H8294440G34MXM0BG";
const ROWS: &str = "..#..\n#..#G\n...#.\n.#...\nS...#\n";
const SOLVED: &str = "{\"length\": 7, \"moves\": \"RULULRR\"}\n";
const WALLS: &str = "0 0 1\n1 0 1\n0 0 0\n";

/// These commands get as far as the window only with a sound level.
#[track_caller]
fn opens(desk: &Desk, arguments: &str) {
    for command in ["play", "edit"] {
        desk.fails(&format!("{command} {arguments}"), 1, "window");
    }
}

#[test]
fn every_command_takes_every_form() {
    let digits = "0 0 1 0 0\n1 0 0 1 3\n0 0 0 1 0\n0 1 0 0 0\n2 0 0 0 1\n";
    let forms = [
        ("rows.txt", ROWS.to_owned()),
        ("indented", format!("\u{feff}\r\n  {}", ROWS.replace('\n', " \r\n  "))),
        ("digits.txt", digits.into()),
        ("packed.txt", digits.replace(' ', "")),
        ("board.in", format!("5 5\n{digits}0 0\n")),
        ("chat.txt", format!("try {ALL_SIX}, it is fun")),
    ];
    for (file, text) in &forms {
        let desk = Desk::with(&[(file, text)]);
        assert_eq!(desk.ok(&format!("solve {file} --json")), SOLVED);
        assert_eq!(desk.ok(&format!("convert {file} - --to code")).trim(), ALL_SIX);
        assert!(desk.ok(&format!("check {file}")).contains("par 7"));
        opens(&desk, file);
    }
    assert!(Desk::with(&[]).ok(&format!("check {ALL_SIX}")).contains("par 7"));
    opens(&Desk::with(&[]), ALL_SIX);
}

#[test]
fn a_maze_takes_its_ends_from_options_or_corners() {
    let desk = Desk::with(&[("m.txt", WALLS), ("shut.txt", "#.\n..")]);
    assert!(desk.ok("solve m.txt --maze --json").contains("\"RDDR\""));
    assert!(desk.ok("solve m.txt --maze --json --from 3,1 --to 1,2").contains("\"RUU\""));
    assert!(desk.ok("solve shut.txt --maze --json --from 2,2").contains("\"length\": 0"));
    assert!(desk.ok("check m.txt --maze --to 3,1").contains("3 x 3 maze, 4 steps"));
    assert!(desk.ok("convert m.txt - --maze --to 3,1 --to txt").contains("#G  #"));
    opens(&desk, "m.txt --maze");
    desk.fails("solve shut.txt --maze", 1, "--from ROW,COL");
    desk.fails("check m.txt --maze --to 9,9", 1, "outside");
    desk.fails("convert m.txt - --maze --to 1,1", 1, "must differ");
}

#[test]
fn an_ambiguous_form_is_told_what_to_add() {
    let wide = format!("S{}G", ".".repeat(70));
    let desk = Desk::with(&[
        ("walls", WALLS),
        ("bend", "S.\n#.\nG."),
        ("narrow", "0 0\n1 0\n"),
        ("wide", &wide),
    ]);
    for file in ["walls", "bend", "narrow", "wide"] {
        desk.fails(&format!("solve {file}"), 1, "add `--maze`");
        desk.ok(&format!("solve {file} --maze"));
    }
    desk.fails("solve bend --from 1,2", 2, "add --maze");
}

#[test]
fn a_slip_in_bare_rows_is_pointed_at() {
    let desk =
        Desk::with(&[("tile", "\n S.o.\n ...G"), ("short", "S..\n..\n..G"), ("prose", "hi")]);
    desk.fails("check tile", 1, "tile:2:4");
    desk.fails("solve short", 1, "short:2:1");
    desk.fails("solve prose", 1, "bare rows such as");
}

#[test]
fn several_levels_are_each_done_or_one_is_picked() {
    let desk = Desk::with(&[("three.in", "2 1\n3 2\n3 1\n2 1 3\n2 1\n2 3\n")]);
    let solved = desk.run("solve three.in --json");
    assert!(solved.status == 1 && solved.out.lines().count() == 3, "{solved:?}");
    assert!(solved.err.contains("three.in#2"), "{solved:?}");
    assert!(desk.run("check three.in").out.contains("3 levels: 2 ok (2 good), 1 failed"));
    assert!(desk.ok("solve three.in --level 3 --json").contains("\"R\""));
    assert_eq!(desk.ok(&format!("solve {ALL_SIX},{ALL_SIX} --json")), SOLVED.repeat(2));
    desk.fails("solve three.in --level 4", 1, "no level 4");
    desk.fails("edit three.in", 1, "window");
    desk.fails("play three.in", 1, "window");
    opens(&desk, "three.in --level 1");
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_text_gives_levels_or_reasons(
        text in mangled(prop::sample::select(vec![ROWS, WALLS, ALL_SIX, "2 1\n3 2"]).prop_map(String::from)),
        kind in prop::sample::select(vec![Kind::Curling, Kind::Maze]),
    ) {
        let levels = Source { origin: "text".into(), text }.gather(kind).levels;
        prop_assert!(!levels.is_empty());
        for given in levels {
            if let Err(refusal) = given.and_then(|it| it.between(Ends::default())?.prove()) {
                prop_assert!(!refusal.report().is_empty());
            }
        }
    }
}
