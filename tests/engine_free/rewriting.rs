//! Saving a level into the text that it came from.

use crate::level_files::parse;
use curling::{
    grid::{Pos, Size},
    level::{Kind, Level},
};

/// The text after a change, which must read back as the changed level.
#[track_caller]
fn revised(text: &str, change: impl FnOnce(&mut Level)) -> String {
    let document = parse(text).unwrap();
    let mut level = document.level.clone();
    change(&mut level);
    let text = document.revised(&level);
    assert_eq!(parse(&text).map(|read| read.level), Ok(level), "{text}");
    text
}

fn with(fields: &str) -> String {
    format!("Curling(\n    name: \"A\",\n    {fields}\n    rows: [\"S.G\"],\n)\n")
}

fn resize(level: &mut Level, rows: u16) {
    level.layout = level.layout.cropped(Pos::default(), Size::new(rows, 3));
}

#[test]
fn a_comment_inside_some_stays_there() {
    let text = revised(&with("note: Some(/* c */ \"n\"),"), |level| level.note = "new".into());
    assert_eq!(text, with("note: Some(/* c */ \"new\"),"));
}

#[test]
fn an_emptied_field_stays_beside_its_comments() {
    let emptied =
        |fields| revised(&with(fields), |level| (level.note, level.par) = (String::new(), None));
    assert_eq!(emptied("note: \"n\", // c"), with("note: \"\", // c"));
    assert_eq!(emptied("// c\n    par: 1,"), with("// c\n    par: None,"));
    assert_eq!(emptied("par: Some(/* c */ 1),"), with("par: None/* c */ ,"));
    assert_eq!(emptied("note: \"a/b\",\n    par: 1,"), with("").replace("    \n", ""));
}

#[test]
fn a_claim_of_par_that_is_unchanged_keeps_its_line() {
    let text = revised(&with("par: 0x1, // mine"), |level| resize(level, 2));
    assert_eq!(text, with("par: 0x1, // mine").replace("\"S.G\"", "\"S.G\", \"...\","));
}

#[test]
fn par_comes_back_to_its_comment_after_a_time_as_a_maze() {
    let curling = with("par: 1, // mine\n    note: \"n\",");
    let maze = revised(&curling, |level| (level.kind, level.par) = (Kind::Maze, None));
    assert_eq!(maze, curling.replace("Curling", "Maze").replace("par: 1,", "/* no par */"));
    assert_eq!(revised(&maze, |level| (level.kind, level.par) = (Kind::Curling, Some(1))), curling);

    let lookalike = with("note: \"/* no par */\",");
    assert_eq!(
        revised(&lookalike, |level| level.par = Some(1)),
        with("note: \"/* no par */\",\n    par: 1,")
    );
}

#[test]
fn a_row_is_added_whatever_white_space_follows_the_list() {
    for space in ["\u{200e}", "\u{c}", "\u{2028}", " // \u{a0}\n"] {
        let text = format!("Maze(r#rows: [\"S.G\"{space}]{space}, name: \"\")");
        let taller = revised(&text, |level| resize(level, 2));
        assert!(
            taller.contains("\"...\"") && taller.matches(space.trim_end_matches('\n')).count() == 2,
            "{taller}"
        );
    }
}
