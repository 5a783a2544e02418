//! The contest's format, however it is spaced and however it arrives.

use crate::{cases, layouts, mangled};
use curling::{
    grid::Layout,
    level::{Problem, contest},
};
use encoding_rs_io::DecodeReaderBytesBuilder;
use proptest::prelude::*;
use std::io::Read;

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
fn mistakes_in_a_contest_file_are_placed() {
    let mistakes = [
        ("2 1\n3 2\n4 1\n2 0 7 3\n", (4, 5), "board 2: `7` is not a tile"),
        ("4 2\n2 0 0 3\n0 0", (3, 4), "board 1: the input ends in the middle of a board"),
        ("2 1\n3 2\n\n2 1\n0 2\n", (4, 1), "board 2: this board has 0 goals (3), not one"),
        ("3 650\n", (1, 3), "board 1: this height is past the limit of 64"),
        ("-1 2", (1, 1), "board 1: expected the width of a board"),
    ];
    for (text, at, cause) in mistakes {
        let problem = boards(text.as_bytes()).unwrap_err();
        let place = problem.place.unwrap();
        assert_eq!(((place.line, place.column), problem.cause.to_string()), (at, cause.into()));
    }
}

#[test]
fn a_mistake_far_into_a_stream_shows_its_line() {
    let earlier = "2\u{3000}1\n3 2\n".repeat(30_000);
    let problem =
        boards(Trickle(format!("{earlier}3 1\n2 １ 3\n0 0\n").as_bytes(), 5000)).unwrap_err();
    assert_eq!(problem.cause.to_string(), "board 30001: `１` is not a tile");
    let place = problem.place.unwrap();
    let excerpt = place.excerpt.unwrap();
    assert_eq!((place.line, place.column), (60_002, 3));
    assert_eq!((excerpt.text.as_str(), excerpt.caret), ("2 １ 3", 2..5));

    let one_line = earlier.replace('\n', " ") + "2 1 2 2";
    let place = boards(one_line.as_bytes()).unwrap_err().place.unwrap();
    assert_eq!((place.line, place.column), (1, 8 * 30_000 + 1));
}

#[test]
fn bytes_that_are_not_text_are_named_or_passed_over() {
    let latin_1 = boards(&b"2\xa01\n3 2"[..]).unwrap_err();
    assert_eq!(latin_1.cause.to_string(), "board 1: this is not UTF-8 text");
    assert_eq!(
        contest::Reader::joined(&b"0 0\ncaf\xe9\n2 1 3 2\n0 0 \xe9"[..]).flatten().count(),
        1
    );
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn contest_boards_read_back_however_they_are_spaced(
        layouts in prop::collection::vec(layouts(64), 0..3),
        space in prop_oneof![Just(" "), Just("\t"), Just("  "), Just("\u{a0}"), Just("\u{3000}"), Just("\n")],
        line_end in prop_oneof![Just("\n"), Just("\r\n"), Just(" \n\n"), Just(" ")],
        ending in prop_oneof![Just(""), Just(contest::END)],
        chunk in 1..40usize,
    ) {
        let clean = layouts.iter().flat_map(contest::write).collect::<String>() + ending;
        let text = clean.replace(' ', "_").replace('\n', line_end).replace('_', space);
        prop_assert_eq!(boards(text.as_bytes()), Ok(layouts.clone()));
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(Trickle(&utf16, chunk));
        prop_assert_eq!(boards(decoded), Ok(layouts));
    }

    #[test]
    fn a_mangled_contest_file_reads_the_same_at_any_pace(text in mangled(layouts(9).prop_map(|it| contest::write(&it).unwrap()))) {
        prop_assert_eq!(boards(text.as_bytes()), boards(Trickle(text.as_bytes(), 1)));
    }
}
