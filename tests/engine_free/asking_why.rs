//! `solve --moves`, and `judge` with its reasons.

use crate::command_line::Desk;

#[test]
fn the_first_wrong_move_is_named_with_its_rule() {
    let long = "S.##########G";
    for (rows, moves, cause) in [
        ("#.S##G", "R", "move 1 (right from 1,3) is not allowed: the block at 1,4"),
        ("S.%G", "RR", "move 2 (right from 1,2) is not allowed: the rock at 1,3"),
        ("SRG", "R", "the red stone at 1,2 touches"),
        ("#.S##G", "LUR", "move 2 (up from 1,2) loses: nothing stops"),
        ("S.~G", "R", "water at 1,3"),
        ("S.R.G", "R", "a red stone enters the goal"),
        ("#.S##G", "LR", "after 2 moves the goal is not reached"),
        ("S.G", "RL", "move 2 (left from 1,3) comes after the game is won"),
        (long, "RRRRRRRRRR", "move 10 is the last"),
        (long, "RRRRRRRRRRR", "move 11 (right from 1,11) is too many"),
        ("S.\n#G", "D --maze", "move 1 (down from 1,1) is not allowed: 2,1 is a wall"),
        ("S.\n#G", "RU --maze", "move 2 (up from 1,2) is not allowed: the border"),
        ("S.\n#G", "R --maze", "end at 1,2"),
    ] {
        Desk::with(&[("level", rows)]).fails(&format!("solve level --moves {moves}"), 1, cause);
    }
}

#[test]
fn moves_that_win_are_held_against_par() {
    let desk = Desk::with(&[("a", "#.S.#G"), ("b", "S.#\n#G.\n"), ("c", "#.S.\n..G.")]);
    assert!(desk.ok("solve a --moves l,r,r").ends_with("won in 3 moves; the fewest is 2\n"));
    assert!(desk.ok("solve b --maze --moves RD").contains("won in 2 moves"));
    assert!(desk.run("solve c --moves LD").out.contains("No win was left after throw 1."));
    desk.fails("solve a --moves RX", 2, "`X` is not a move");
}

const BOARDS: &str = "6 1\n1 0 2 1 1 3\n3 1\n2 1 3\n13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n";

#[test]
fn judge_gives_its_reasons() {
    let reasons = Desk::with(&[("b.in", BOARDS)]).ok("judge b.in --why");
    let starts = ["4 LRRR", "-1 this level cannot be won", "-1 this level needs 11 throws"];
    assert_eq!(reasons.lines().count(), starts.len());
    assert!(reasons.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{reasons}");
}

#[test]
fn judge_draws_the_first_board_that_differs() {
    let right = "4\r\n-1\r\n-1\r\n".repeat(100);
    let desk = Desk::with(&[
        ("b.in", &BOARDS.repeat(101)),
        ("right", &format!("{right}4 -1 -1")),
        ("wrong", &format!("{right}2 -1 11")),
        ("short", &right),
        ("long", &right.repeat(2)),
        ("junk", "4\nno\u{1b}"),
    ]);
    assert_eq!(desk.ok("judge b.in --compare right"), "right on 303 of 303 boards\n");
    for (file, parts) in [
        ("wrong", ["Board 301\n", "yours: 2\nright: 4 LRRR", "wrong on 2 of 303 boards: 301, "]),
        ("short", ["Board 301\n", "yours: nothing", "300 answers"]),
        ("long", ["right on 303", "600 answers", "303 boards"]),
    ] {
        let ran = desk.run(&format!("judge b.in --compare {file}"));
        assert!(ran.status == 1 && parts.iter().all(|part| ran.out.contains(part)), "{ran:?}");
    }
    desk.fails("judge b.in --compare junk", 1, "junk:2: `no\u{fffd}`");
    desk.fails("judge --compare -", 2, "both");
}

#[test]
fn moves_may_be_words_or_arrows_and_a_misnamed_level_is_pointed_out() {
    let level = r##"Curling(name: "A", rows: ["#.S##G"])"##;
    let desk = Desk::with(&[("pack/a.ron", level), ("pack/b.ron.txt", level)]);
    assert_eq!(desk.run("solve pack/a.ron --moves Left,→,right,r").status, 0);
    assert!(desk.run("check pack").err.contains("b.ron.txt is no part of the pack"));
}
