//! Reading and writing RON, as people really type and save it.

use crate::{cases, layouts, mangled};
use curling::{
    grid::{Layout, Pos, Size, Tile},
    level::{Document, Draft, Kind, Level, Refusal, Source},
    save::drafts::{self, SaveError},
};
use proptest::prelude::*;
use std::fs;

const CLEAN: &str = r##"// A comment.
Curling(
    name: "All Six",
    par: 7,
    rows: [
        "..#..",
        "#..#G", // the goal
        "...#.",
        ".#...",
        "S...#",
    ],
)
"##;

pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Document, Refusal> {
    Source::from_reader(bytes.as_ref(), "a.ron".into())?.parse()
}

fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replacen(from, to, 1)
}

#[test]
fn every_accepted_form_is_the_same_level() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        format!("#![enable(implicit_some)]\n{CLEAN}// no line break"),
        changed("S...#", "s...#").replace('G', "g"),
        changed("S...#", "20001"),
        changed("#..#G", "# . . # G"),
        changed("#..#G", "1 0 0 1 3  "),
        changed("...#.", "...#.  "),
        changed("\"#..#G\"", "r##\"#..#G\"##"),
        changed("par: 7", "par /* , */ : Some(7) /* ) */"),
        changed("    rows", "\u{c}\u{b}\u{85}\u{2028}rows"),
        changed("name", "r#name").replace("Curling", "r#Curling"),
        changed("],", "]\u{200e},"),
        changed("\"S...#\"", "\"\\u{53}..\\\n   .#\"").replace('7', "0x7"),
        format!("#![type = \"a]b\"]{CLEAN}"),
        changed("// A comment.", "").replace("// the goal", "").replace('\n', "\r"),
        changed("Curling(", "Curling (\n author: None,"),
    ];
    let clean = parse(CLEAN).unwrap().level;
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(
            parse(&bytes).map(|read| read.level),
            Ok(clean.clone()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn every_mistake_is_placed_and_named() {
    let mistakes = [
        (changed("...#.", "...#"), "8:9: this row has 4 tiles, but the others have 5"),
        (changed("..#..", "..#..."), "6:9: this row has 6 tiles, but the others have 5"),
        (changed(".#...", ".#.@."), "9:13: `@` is not a tile"),
        (changed(".#...", ".#…"), "9:12: `…` is not a tile"),
        (changed(".#...", ".# .."), "9:12: a space is not a tile"),
        (changed(".#...", ".#\u{a0}.."), "9:12: a no-break space (U+00A0) is not a tile"),
        (changed("..#..", "S.#.."), "10:10: this is a second start"),
        (changed("#..#G", "#..#."), "5:5: this level has no goal"),
        (changed("par", "auther: \"\", par"), "4:5: `auther` is not a field of `Curling`"),
        (changed("par: 7", "par: 7, par: 7"), "4:13: `par` is given twice"),
        (changed("name: \"All Six\",", ""), "2:1: `name` is missing"),
        (changed("Curling", "Maze"), "4:5: `par` is not a field of `Maze`"),
        (changed("Curling", "curling"), "2:1: `curling` is not a kind of level"),
        (changed("Curling", ""), "2:1: the kind of level is missing"),
        (changed("\"All Six\"", "“All Six”"), "3:11: `“` is not a plain quote"),
        (changed("Six\"", "Six”"), "3:19: `”` is not a plain quote"),
        (changed("\"...#.\"", "'...#.'"), "8:9: `'` is not a plain quote"),
        (changed("\"...#.\"", "...#."), "8:9: `.` stands outside any quotes"),
        (changed("par: 7", "par： 7"), "4:8: `：` is a full-width character"),
        (
            changed("par: 7", "par:\u{a0}7"),
            "4:9: a no-break space (U+00A0) stands outside any quotes",
        ),
        (changed("par: 7", "par = 7"), "4:9: `=` does not set a field"),
        (changed("\"...#.\"", "\"...#."), "8:9: this quote has no partner on its line"),
        (changed("\"S...#\"", "\"S...#"), "10:9: this quote has no partner on its line"),
        (changed("Six\"", "Six"), "3:11: this quote has no partner on its line"),
        (changed("\"...#.\",", "\"...#.\""), "8:9: a comma is missing after this"),
        (changed("Six\",", "Six\""), "3:11: a comma is missing after this"),
        (changed("All", "The \"big\" one"), "3:16: this quote ends the text too soon"),
        (changed("All", "A\\ll"), "3:13: a backslash begins an escape"),
        (changed("\n)\n", "\n"), "11:6: the file ends too soon"),
        (changed("// the", "/* the"), "7:18: this comment is never closed"),
        (changed("    ],\n", ""), "11:1: a `]` is missing before this"),
        ("S.#\n..G\n".into(), "1:1: these rows are not inside a level"),
        (CLEAN.repeat(2), "14:1: there is more after the end of the level"),
        (changed("7", "\"7\""), "4:10: `par` must be a whole number"),
        (changed("7", "Some 7"), "4:10: `Some` has no brackets after it"),
        (
            changed("par", "\u{1b}[1mpar"),
            "4:5: an invisible character (U+001B) stands outside any quotes",
        ),
        (changed("7", "8"), "4:10: par is 7 (RULULRR), not 8"),
        ("Curling(name: \"\", rows: [])".into(), "1:25: a level needs at least two tiles"),
        (changed("7", &"[".repeat(100_000)), "4:21: brackets are nested too deeply"),
        (changed("..#..", &".".repeat(65)), "6:9: this row has 65 tiles"),
        (
            CLEAN.replace('\n', "\r"),
            "1:14: these line ends are an old Mac's (CR), so this comment never ends",
        ),
        (changed("par: 7,", "\u{200e}par: 7"), "4:11: a comma is missing after this"),
        (
            changed("par: 7,", &"a:1,\n".repeat(2000)),
            "1003:4: there is far more here than a level can hold",
        ),
        (" \n// nothing\n".into(), " the file is empty"),
        (" ".repeat((16 << 20) + 1), " the file is larger than the limit of 16 MiB"),
    ];
    let wrong: Vec<_> = (mistakes.iter())
        .map(|(text, expected)| {
            (
                parse(text)
                    .and_then(|read| curling::level::Given::Ron(read).prove())
                    .unwrap_err()
                    .to_string(),
                expected,
            )
        })
        .filter(|(said, expected)| *said != format!("a.ron:{expected}"))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    let latin_1 = parse(b"Curling(name: \"Caf\xe9\")").err().unwrap();
    assert_eq!(latin_1.to_string(), "a.ron:1:19: this is not UTF-8 text");
}

#[test]
fn a_file_that_ends_too_soon_is_told_what_is_still_open() {
    let help =
        |text: &str| parse(text).err().unwrap().problems[0].help.clone().unwrap().to_string();
    for preamble in ["", "#![enable(implicit_some)]\n"] {
        let begun = format!("{preamble}Curling(name: \"A\", rows: [\"SG\"");
        assert_eq!(help(&begun), "close the rows with `]` and the level with `)`");
        assert_eq!(help(&(begun + "]")), "close the level with `)`");
    }
}

#[test]
fn all_the_problems_of_a_file_are_reported_together() {
    let text = changed("name", "nmae").replace(".#...", ".#x..").replace("\"...#.\"", "\"..\"");
    let lines: Vec<_> = parse(text)
        .err()
        .unwrap()
        .problems
        .iter()
        .map(|it| it.place.as_ref().unwrap().line)
        .collect();
    assert_eq!(lines, [3, 8, 9]);
}

#[test]
fn a_long_line_is_cut_to_its_mistake() {
    let text = format!("Maze(name: \"\u{1b}[2J\", rows: [\"S{0}@{0}G\"])", ".".repeat(1000));
    let report = anstream::adapter::strip_str(&parse(text).err().unwrap().report()).to_string();
    let lines: Vec<&str> = report.lines().collect();
    assert_eq!(lines[..3], ["error: `@` is not a tile", " --> a.ron:1:1029", "  |"]);
    assert!(lines.iter().all(|line| line.chars().count() < 110), "{report}");
    assert_eq!(lines[3].chars().position(|c| c == '@'), lines[4].chars().position(|c| c == '^'));
}

#[test]
fn an_edit_changes_only_what_it_must() {
    let document = parse(CLEAN.replace('\n', "\r\n")).unwrap();
    let mut level = Level { note: "It's \"new\"".into(), par: None, ..document.level.clone() };
    level.layout = level.layout.cropped(Pos::default(), Size::new(6, 5));
    level.layout.set(Pos::new(1, 1), Tile::Solid);
    let expected = (changed("par: 7", r#"note: "It's \"new\"""#).replace("#..#G", "##.#G"))
        .replace("\"S...#\",", "\"S...#\",\n        \".....\",");
    assert_eq!(document.revised(&level), expected.replace('\n', "\r\n"));
}

#[test]
fn a_draft_never_overwrites_what_it_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other) = (folder.path().join("a.ron"), folder.path().join("b.ron"));
    fs::write(&path, CLEAN).unwrap();
    fs::write(&other, "not a level").unwrap();
    let mut draft = drafts::open(&path).unwrap();
    draft.edit(|level| level.layout.set(Pos::new(1, 4), Tile::Open));
    assert!(draft.is_unsaved());
    drafts::save(&mut draft, &path, false).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), changed("#..#G", "#..#."));
    assert_eq!(drafts::open(&path).unwrap().level().layout.goal(), None);

    fs::write(&path, changed("Six", "Seven")).unwrap();
    draft.undo();
    assert!(matches!(drafts::save(&mut draft, &path, false), Err(SaveError::Changed)));
    assert!(matches!(drafts::save(&mut draft, &other, false), Err(SaveError::Taken)));
    assert!(draft.is_unsaved() && fs::read_to_string(&path).unwrap().contains("Seven"));
    drafts::save(&mut draft, &path, true).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), CLEAN);
}

#[test]
fn a_drag_is_undone_in_one_step() {
    let mut draft = Draft::new(Level::new(Kind::Curling, "", Layout::from_art("S...G")));
    for col in 1..4 {
        draft.stroke(|level| level.layout.set(Pos::new(0, col), Tile::Solid));
    }
    draft.undo();
    assert!(!draft.is_unsaved() && !draft.history().can_undo());
    draft.redo();
    assert_eq!(draft.level().layout, Layout::from_art("S###G"));
}

fn levels() -> impl Strategy<Value = Level> {
    let words = || prop_oneof!["", "(?s).{0,12}", "[\"\\\\/*\n r#]{0,6}"];
    (any::<bool>(), words(), words(), words(), prop::option::of(0..12usize), layouts(7)).prop_map(
        |(is_maze, name, author, note, par, layout)| {
            let kind = if is_maze { Kind::Maze } else { Kind::Curling };
            Level { kind, name, author, note, par: par.filter(|_| !is_maze), layout }
        },
    )
}

/// Files laid out in the ways that people lay them out.
fn texts() -> impl Strategy<Value = String> {
    prop_oneof![
        Just(CLEAN.to_owned()),
        Just("Maze(rows:[\"S.\",\"#G\"],name:\"x\",note:Some(\"y\"))".to_owned()),
        Just("Curling( /* a */ par: None /* b */ , name: \"\", rows: [ \"2 0\" /* c */, \"1 3\" // d\n ] )".to_owned()),
        Just("Curling(r#rows:[\"SG\"\u{200e}]\u{c},\n// d\npar/* a */:Some(/* b */1),name:Some(/* c */\"\"))".to_owned()),
        levels().prop_map(|level| level.to_ron()),
    ]
}

proptest! {
    #![proptest_config(cases(5000))]

    #[test]
    fn what_is_written_reads_back(level in levels()) {
        prop_assert_eq!(parse(level.to_ron()).map(|read| read.level), Ok(level));
    }

    #[test]
    fn any_edit_of_any_file_reads_back_with_its_comments(text in texts(), level in levels()) {
        let revised = parse(&text).unwrap().revised(&level);
        prop_assert_eq!(parse(&revised).map(|read| read.level), Ok(level), "{}", revised);
        for comment in ["// A comment.", "// the goal", "/* a */", "/* b */", "/* c */", "// d\n"] {
            prop_assert!(!text.contains(comment) || revised.contains(comment), "{}", revised);
        }
    }

    #[test]
    fn mangled_text_is_read_or_refused(text in mangled(texts()), other in levels()) {
        match parse(&text) {
            Ok(document) => {
                prop_assert_eq!(&document.revised(&document.level), &text);
                prop_assert_eq!(parse(document.revised(&other)).map(|read| read.level), Ok(other));
            }
            Err(refusal) => prop_assert!(refusal.report().contains("a.ron")),
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_matters_only_if_it_is_named_like_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = |name: &str| {
        std::os::unix::fs::symlink("nowhere", folder.path().join(name)).unwrap();
        curling::level::level_files(folder.path()).filter(Result::is_err).count()
    };
    assert_eq!([refusals("README.md"), refusals("a.ron")], [0, 1]);
}
