//! Tests of everything but the window. They are one program, so that they link once.

mod asking_why;
mod attempts;
mod campaign;
mod command_line;
mod contest_files;
mod conversions;
mod endless;
mod forms;
mod generating;
mod languages;
mod layers;
mod lesson;
mod level_files;
mod manual;
mod maze_play;
mod mazes;
mod narration;
mod packs;
mod pieces;
mod released;
mod reviewing;
mod rewriting;
mod rules;
mod saves;
mod sharing;
#[path = "../support/mod.rs"]
mod support;

use curling::{
    dice::Dice,
    grid::{Layout, Size, Tile},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// Property tests are seeded, so that a failure can be had again.
fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2006),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Layouts from 1 x 2 up to `max_side` a side, from bare to crowded, with a start and a goal.
fn layouts(max_side: u16) -> impl Strategy<Value = Layout> {
    let side = || prop_oneof![3 => 1..=max_side.min(9), 2 => 1..=max_side, 1 => Just(max_side)];
    (side(), side(), 0..60usize, any::<u64>()).prop_map(|(rows, cols, percent, seed)| {
        let size = Size::new(rows, if rows == 1 { cols.max(2) } else { cols });
        support::random_layout(size, percent, &mut Dice::new(seed))
    })
}

/// The same, half of them with some kinds of the other pieces.
fn mixed_layouts(max_side: u16) -> impl Strategy<Value = Layout> {
    let kinds = prop_oneof![Just(vec![]), prop::sample::subsequence(&Tile::PIECES, 1..=4)];
    (layouts(max_side), kinds, any::<u64>()).prop_map(|(layout, kinds, seed)| {
        support::with_pieces(layout, &kinds, &mut Dice::new(seed))
    })
}

/// A text with a few pieces of it cut out, and awkward ones put in.
fn mangled(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    const JUNK: [&str; 24] = [
        "",
        "\"",
        "\\",
        "(",
        ")",
        "[",
        "]",
        ",",
        ":",
        "\n",
        "\r",
        " ",
        "/*",
        "*/",
        "//",
        "r#\"",
        "“",
        "冰",
        "\0",
        "S",
        "3",
        "99999999999999999999",
        "#![",
        "'",
    ];
    let edits =
        prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, 0..JUNK.len()), 1..4);
    (text, edits).prop_map(|(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (at, cut, junk) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..(at + cut).min(letters.len()), JUNK[junk].chars());
        }
        letters.into_iter().collect()
    })
}
