//! Rock, water, snow and red stones in files, codes, pictures and commands.

use crate::command_line::Desk;
use curling::{
    attempt::Subject,
    grid::{Layout, Tile},
    level::{BadCode, Code, Flaw, Kind, Level},
    picture::Piece,
};
use serde_json::{Value, json};
use std::collections::HashSet;

const ALL_FOUR: &str = r##"Curling(name: "All Four", rows: ["S..R.#", "%~*R#.", "...G.."])"##;
const ITS_CODE: &str = "curl2-0C3003R0H9M6R000008278WF";

#[test]
fn a_board_with_pieces_has_a_code_of_its_own_kind() {
    let desk = Desk::with(&[("a.ron", ALL_FOUR)]);
    assert_eq!(desk.ok("convert a.ron - --to code").trim_end(), ITS_CODE);
    assert!(desk.ok(&format!("convert {ITS_CODE} -")).contains(r#""%~*R#.""#));
}

#[test]
fn mazes_and_the_contest_refuse_them() {
    let maze = r#"Maze(name: "", rows: ["S*G"])"#;
    let desk = Desk::with(&[("a.ron", ALL_FOUR), ("m.ron", maze)]);
    desk.fails("convert a.ron a.in", 1, "the contest's format has no rock");
    assert!(!desk.path("a.in").exists());
    desk.fails("check m.ron", 1, "`*` is a tile of curling, not of a maze");
    let drawn = Level::new(Kind::Maze, "", Layout::from_art("S*G"));
    assert_eq!(drawn.prove(), Err(Flaw::PiecesInMaze));
    assert_eq!(Code::of(&drawn), Err(BadCode::PiecesInMaze));
}

#[test]
fn generate_makes_each_kind_matter_and_check_says_so() {
    let desk = Desk::with(&[]);
    desk.ok("generate --par 6 --count 3 --seed 1 --pieces red,water --out pack");
    let report: Value = serde_json::from_str(&desk.ok("check pack --json")).unwrap();
    assert_eq!(report["summary"]["good"], 3);
    for level in report["levels"].as_array().unwrap() {
        assert_eq!(level["pieces_that_matter"], json!(["water", "red"]));
    }
    desk.fails("generate --par 6 --pieces lava --out other", 2, "rock, water, snow, red");
}

#[test]
fn daily_prints_either_level_of_a_date() {
    let desk = Desk::with(&[]);
    let code = desk.ok("daily --date 2027-01-10 --pieces");
    assert!(code.starts_with("curl2-"));
    assert!(desk.ok(&format!("solve {code} --json")).contains(r#""length": 10"#));
    assert!(desk.ok("daily").starts_with("curl1-"));
    desk.fails("daily --date 2027-02-30", 2, "--date");
}

#[test]
fn boards_that_differ_only_in_a_piece_are_saved_apart() {
    let key = |symbol: char| {
        let layout = Layout::from_art(&format!("S.G{symbol}"));
        Subject::proved(&Level::new(Kind::Curling, "", layout)).unwrap().key()
    };
    assert_eq!(".#%~*R".chars().map(key).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn each_piece_is_drawn_and_can_be_told_from_the_rest_in_grey() {
    let grey = |tile| -> Vec<i32> {
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            let light = (3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue)) / 10;
            255 - (255 - light) * i32::from(alpha) / 255
        };
        let raster = Piece::for_tile(tile, Kind::Curling).render(32);
        raster.rgba.as_chunks().0.iter().map(on_white).collect()
    };
    for piece in Tile::PIECES {
        let all =
            [Tile::Open, Tile::Solid, Tile::Start, Tile::Goal].into_iter().chain(Tile::PIECES);
        for other in all.filter(|&other| other != piece) {
            let pairs = grey(piece).into_iter().zip(grey(other));
            let unlike = pairs.filter(|(own, its)| own.abs_diff(*its) > 40).count();
            assert!(unlike > 32 * 32 / 10, "{piece:?} and {other:?} differ in {unlike} pixels");
        }
    }
}
