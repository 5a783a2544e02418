//! Share codes and pictures.

use crate::{cases, mangled, mixed_layouts};
use curling::{
    grid::{Layout, Pos, Size},
    level::{BadCode, Code, Kind, Level},
    maze::{Recipe, Style},
    picture::Picture,
};
use proptest::prelude::*;

fn code(layout: Layout) -> Code {
    Code::of(&Level::new(Kind::Curling, "", layout)).unwrap()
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
    assert_eq!("curl3-AAAA".parse::<Code>(), Err(BadCode::Newer));
}

#[test]
fn a_code_is_found_wherever_it_was_pasted() {
    let all_six = code(Layout::from_art("..#.. #..#G ...#. .#... S...#"));
    let places = [
        "cu\nrl1-0M2H82 94440G3\r\n4MXM0BG",
        "try this one: curl1-0M2H8294440G34MXM0BG, so good!",
        "my maze1-ish level is curl1-0M2H82944\n40G34MXM0BG and it is hard",
        "试试curl1-0M2H8294440G34MXM0BG很好",
        "(https://example.org/maze1-a/?lang=ja#curl1-0M2H8294440G34MXM0BG).",
        "https://example.org/?to=%2F%23Curl1%2D0m2h8294440g34mxm0bg%22&x=1",
        "curl1\u{2011}0M2H8294440G34MXM0BG",
        "curl1–0M2H8294\u{200b}440G34\u{ad}MXM0BG",
        "curl1-0M2H8294440G34MXM0BG seed1-0M4009R45BVKV9HT",
    ];
    for text in places {
        assert_eq!(find(text).as_ref(), Ok(&all_six), "{text}");
    }
    assert_eq!(find("see #curl1-0M2H8294440G34MXM0B, ok"), Err(BadCode::Damaged));
    for text in ["https://example.org/curl1-0M2H8294440G34MXM0B", "_curl1-0M2H8294440G34MXM0B_"] {
        assert_eq!(find(text), Err(BadCode::Damaged), "{text}");
    }
    assert_eq!(find("crul1-0M2H8294440G34MXM0BG"), Err(BadCode::Damaged));
    assert_eq!(find("see #curl7-0M2H"), Err(BadCode::Newer));
    for text in ["", "a well-made level", "packs/maze1-easy", "冰冰-"] {
        assert_eq!(find(text), Err(BadCode::NotACode), "{text}");
    }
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
fn every_released_code_opens_to_its_rows() {
    let table: Vec<&str> = include_str!("../released/codes.tsv").lines().skip(1).collect();
    assert_eq!(table.len(), 4);
    for line in table {
        let [what, code, rows] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let layout = code.parse::<Code>().unwrap().level().layout;
        assert_eq!(layout, Layout::from_art(&rows.replace('/', " ")), "{what}");
    }
}

#[test]
fn a_maze_of_an_unknown_style_is_from_a_newer_version() {
    // 5 x 8, corner to corner, seed 42: in the last style known, and in the one after it.
    assert_eq!(find("seed1-0M4009R45BVKV9HT").unwrap().recipe().unwrap().style(), Style::Braided);
    assert_eq!(find("seed1-0M4009R55AV0SF93"), Err(BadCode::Newer));
}

#[test]
fn a_name_stays_text_in_a_picture() {
    let level = Level::new(Kind::Curling, "</text><a>&\u{1b}\u{ffff}冰", Layout::from_art("S.G"));
    assert!(
        Picture::of(&level, &[])
            .to_svg()
            .contains(">&lt;/text&gt;&lt;a&gt;&amp;\u{fffd}\u{fffd}冰</text>")
    );
    assert!(Picture::of(&level, &[]).to_png().starts_with(b"\x89PNG"));
    assert!(!Picture::of(&level, &[]).to_text().contains('\u{1b}'));
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_code_carries_its_board(layout in mixed_layouts(64)) {
        let read: Code = code(layout.clone()).to_string().parse().unwrap();
        prop_assert_eq!(read.level().layout, layout);
    }

    #[test]
    fn a_mangled_code_is_refused_or_unharmed(
        (layout, text) in mixed_layouts(8).prop_flat_map(|it| (Just(it.clone()), mangled(Just(code(it).to_string()))))
    ) {
        prop_assert!(text.parse::<Code>().ok().is_none_or(|code| code.level().layout == layout));
    }

    #[test]
    fn a_code_is_found_among_any_words(layout in mixed_layouts(64), before in "(?s).{0,20}", after in "([ \n,.)].{0,20})?") {
        let code = code(layout);
        prop_assert_eq!(find(&format!("{before} {code}{after}")), Ok(code));
    }
}

fn find(text: &str) -> Result<Code, BadCode> {
    let curling::level::Coded::Level(code) = curling::level::Coded::find(text)? else {
        panic!("a pack")
    };
    Ok(code)
}
