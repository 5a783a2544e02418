//! Share codes, the contest's format and pictures.

use crate::{cases, layouts, mangled};
use curling::{
    grid::{Layout, Pos, Size},
    level::{BadCode, Code, Kind, Level, Problem, contest},
    maze::{Recipe, Style},
};
use proptest::prelude::*;
use std::io::Read;

fn code(layout: Layout) -> Code {
    Code::of(&Level::new(Kind::Curling, "", layout)).unwrap()
}

fn boards(input: impl Read) -> Result<Vec<Layout>, Problem> {
    contest::Reader::new(input).map(|board| board.map(|board| board.layout())).collect()
}

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn codes_are_pinned() {
    let recipe =
        Recipe::new(Style::Braided, Size::new(2048, 300), u64::MAX, Some(Pos::new(4, 5)), None);
    let pinned = [
        (code(Layout::from_art("..#.. #..#G ...#. .#... S...#")), "curl1-0M2H8294440G34MXM0BG"),
        (recipe.unwrap().into(), "seed1-G08AR0NN17ZVY984ZZZZZZZZZZZZZZR1GR68W30"),
    ];
    for (code, text) in pinned {
        assert_eq!(code.to_string(), text);
        let (head, tail) = text.split_at(12);
        let from_mail =
            format!(" \"{}{}\r\n{tail}\".", head[..1].to_uppercase(), &head[1..]).replace('0', "o");
        assert_eq!(from_mail.parse(), Ok(code));
    }
    assert_eq!("curl2-AAAA".parse::<Code>(), Err(BadCode::Newer));
}

#[test]
fn no_single_slip_in_a_code_is_misread() {
    let text = code(Layout::from_art("..#.. #..#G ...#. .#... S...#")).to_string();
    for at in "curl1-".len()..text.len() {
        let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZU-_é".chars();
        let typos = symbols.map(|letter| format!("{}{letter}{}", &text[..at], &text[at + 1..]));
        let dropped = format!("{}{}", &text[..at], &text[at + 1..]);
        for slip in typos.chain([dropped, text[..at].into()]).filter(|slip| *slip != text) {
            assert_eq!(slip.parse::<Code>(), Err(BadCode::Damaged), "{slip}");
        }
    }
}

#[test]
fn mistakes_in_a_contest_file_are_placed() {
    let mistakes = [
        ("2 1\n3 2\n4 1\n2 0 7 3\n", (4, 5), "`7` is not a tile"),
        ("4 2\n2 0 0 3\n0 0", (3, 4), "the input ends in the middle of a board"),
        ("2 1\n3 2\n\n2 1\n0 2\n", (4, 1), "this board has 0 goals (3), not one"),
        ("3 650\n", (1, 3), "this height is past the limit of 64"),
        ("-1 2", (1, 1), "expected the width of a board"),
    ];
    for (text, at, cause) in mistakes {
        let problem = boards(text.as_bytes()).unwrap_err();
        let place = problem.place.unwrap();
        assert_eq!(((place.line, place.column), problem.cause.as_str()), (at, cause));
    }
}

#[test]
fn a_name_stays_text_in_a_picture() {
    let level = Level::new(Kind::Curling, "</text><a>&\u{1b}\u{ffff}冰", Layout::from_art("S.G"));
    assert!(
        level
            .picture(&[])
            .to_svg()
            .contains(">&lt;/text&gt;&lt;a&gt;&amp;\u{fffd}\u{fffd}冰</text>")
    );
    assert!(level.picture(&[]).to_png().starts_with(b"\x89PNG"));
    assert!(!level.picture(&[]).to_text().contains('\u{1b}'));
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_code_carries_its_board(layout in layouts(64)) {
        let read: Code = code(layout.clone()).to_string().parse().unwrap();
        prop_assert_eq!(read.level().layout, layout);
    }

    #[test]
    fn a_mangled_code_is_refused_or_unharmed(
        (layout, text) in layouts(8).prop_flat_map(|it| (Just(it.clone()), mangled(Just(code(it).to_string()))))
    ) {
        prop_assert!(text.parse::<Code>().ok().is_none_or(|code| code.level().layout == layout));
    }

    #[test]
    fn contest_boards_read_back_however_they_are_spaced(
        layouts in prop::collection::vec(layouts(64), 0..3),
        space in prop_oneof![Just(" "), Just("\t"), Just("  "), Just("\n")],
        line_end in prop_oneof![Just("\n"), Just("\r\n"), Just(" \n\n"), Just(" ")],
        ending in prop_oneof![Just(""), Just(contest::END)],
        chunk in 1..40usize,
    ) {
        let clean = layouts.iter().map(contest::write).collect::<String>() + ending;
        let text = clean.replace(' ', "_").replace('\n', line_end).replace('_', space);
        prop_assert_eq!(boards(text.as_bytes()), Ok(layouts.clone()));
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(boards(Trickle(&utf16, chunk)), Ok(layouts));
    }

    #[test]
    fn a_mangled_contest_file_reads_the_same_at_any_pace(text in mangled(layouts(9).prop_map(|it| contest::write(&it)))) {
        prop_assert_eq!(boards(text.as_bytes()), boards(Trickle(text.as_bytes(), 1)));
    }
}
