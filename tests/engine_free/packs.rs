//! Packs: as files, folders and codes, and as the pack editor changes them.

use crate::{cases, command_line::Desk, mangled, mixed_layouts};
use curling::{
    level::{BadCode, Bundle, Coded, Kind, Level, Parcel, Source, Title},
    save::{
        binder::{Binder, Change},
        shelf,
    },
};
use proptest::prelude::*;
use std::{fs, path::Path};

const NIGHT: &str = r##"// Mine
Pack(
    name: "Night Games",
    author: "冰壶",
    note: "Two \"short\" ones.",
    levels: [
        Curling(name: "One", note: "Go!", par: 1, rows: ["S.G"]),
        Maze(name: "Two", rows: ["S.", "#G"]),
    ],
)"##;

fn parcel(text: &str) -> Parcel {
    Parcel::of(Source::unnamed(text).unwrap()).0.unwrap()
}

fn pack_in(text: &str) -> Bundle {
    let Parcel::Pack(pack) = parcel(text) else { panic!("{text} is no pack") };
    pack
}

#[test]
fn a_pack_is_the_same_as_a_file_a_folder_and_a_code() {
    let desk = Desk::with(&[("night.ron", NIGHT)]);
    for step in ["night.ron folder", "folder again.ron", "again.ron a.code", "a.code last.ron"] {
        assert_eq!(desk.run(&format!("convert {step}")).status, 0, "{step}");
    }
    assert_eq!(pack_in(&desk.run("convert last.ron -").out), pack_in(NIGHT));
    assert!(desk.run("convert folder/pack.ron - --to code").out.starts_with("pack1-"));
    let checked = desk.run("check folder night.ron");
    assert!(checked.status == 0 && checked.out.contains("night.ron#2"), "{checked:?}");
    assert!(desk.run("solve a.code --level 2 --json").out.contains("\"RD\""));
}

#[test]
fn a_released_pack_code_opens_whole() {
    assert_eq!(
        pack_in(
            "pack1-9R5MWTB7D1T20HV1DNJQ61Q5GTREB8XP25A7EVS049SPGVVJEGH20VVECNSJW0TFDSJG00T7DWGG42V3ENS6RC9D041G00G00DA7EVR00000PVB1F9JK2B8208006113TS33T"
        ),
        pack_in(NIGHT)
    );
}

#[test]
fn mistakes_in_a_pack_are_pointed_at() {
    for (old, new, said) in [
        ("S.G", "S.X", "a.ron:7:61"),
        ("par: 1", "par: 2", "a.ron:7:48"),
        ("levels", "level", "a.ron:6:5"),
        ("Maze(", "Maize(", "a.ron:8:9"),
        ("Maze(", "Pack(", "a.ron:8:9"),
    ] {
        let ran = Desk::with(&[("a.ron", &NIGHT.replace(old, new))]).run("check a.ron");
        assert!(ran.status == 1 && (ran.out.clone() + &ran.err).contains(said), "{new}: {ran:?}");
    }
}

#[test]
fn a_flaw_far_into_a_long_pack_is_told_by_its_number() {
    let levels = "Curling(name: \"A\", rows: [\"S.G\"]),".repeat(1000);
    let text =
        format!("Pack(name: \"Long\", levels: [{levels} Curling(name: \"B\", rows: [\"S#G\"])])");
    assert!(Desk::with(&[("a.ron", &text)]).run("check a.ron").err.contains("a.ron#1001"));
}

#[test]
fn a_title_alone_is_no_pack_and_packs_are_not_merged() {
    let title = "Pack(name: \"Empty\")";
    let desk = Desk::with(&[
        ("empty/pack.ron", title),
        ("many/night.ron", NIGHT),
        ("many/pack.ron", title),
    ]);
    assert_eq!(desk.run("check empty").status, 1);
    for source in ["many", "many/pack.ron"] {
        assert!(desk.run(&format!("convert {source} all.ron")).err.contains("another pack"));
    }
}

#[test]
fn a_pack_that_has_no_code_says_why() {
    let mut pack = pack_in(NIGHT);
    pack.title.note = "long ".repeat(10_000);
    assert_eq!(pack.code(), Err(BadCode::PackTooLarge));
    pack.levels[1].layout = curling::grid::Layout::from_art("S.");
    assert!(pack.code().unwrap_err().to_string().contains("“Two”"));
}

#[test]
fn rows_with_no_ends_are_a_maze_where_nobody_can_be_asked() {
    let Parcel::Level(level, _) = parcel("0 0 1\n1 0 0\n1 1 0") else { panic!() };
    assert_eq!((level.kind, level.prove().unwrap().solution().len()), (Kind::Maze, 4));
}

fn names(folder: &Path) -> Vec<String> {
    shelf::bundle(folder).unwrap().levels.into_iter().map(|level| level.name).collect()
}

#[test]
fn keeping_a_pack_twice_keeps_it_once_and_replaces_no_other() {
    let home = tempfile::tempdir().unwrap();
    let mut pack = pack_in(NIGHT);
    assert!(shelf::packs_under(&home.path().join("missing")).is_empty());
    let first = shelf::keep(home.path(), &pack).unwrap();
    assert_eq!(shelf::keep(home.path(), &pack).unwrap(), first);
    pack.levels.pop();
    assert_eq!(names(&shelf::keep(home.path(), &pack).unwrap()), ["One"]);
    assert_eq!(names(&first), ["One", "Two"]);
}

fn text_of(name: &str) -> String {
    format!("// About {name}\nCurling(name: {name:?}, rows: [\"S.G\"])")
}

fn folder_of(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        fs::write(folder.path().join(format!("{file}.ron")), text_of(file)).unwrap();
    }
    folder
}

/// A folder in the way of a rename stops a change at that step, as a kill would.
#[test]
fn a_move_that_is_cut_short_at_any_step_leaves_the_old_order_or_the_new() {
    let (old, new) = (["1-a", "5-b", "c", "d"], ["5-b", "c", "1-a", "d"]);
    let mut cut_short = 0;
    for (number, stem) in (1..=5).flat_map(|number| ["a", "b", "c", "d"].map(|it| (number, it))) {
        let folder = folder_of(&old);
        fs::create_dir(folder.path().join(format!("0{number}-{stem}.ron"))).unwrap();
        let outcome = Binder::open(folder.path()).change(Change::Move { from: 0, to: 2 });
        assert_eq!(names(folder.path()), if outcome.is_ok() { new } else { old });
        cut_short += usize::from(outcome.is_err());
    }
    assert_eq!(cut_short, 5);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn changes_to_a_folder_follow_a_list_and_can_all_be_undone(
        steps in prop::collection::vec((0..3, 0..9usize, 0..9usize), 1..8),
    ) {
        let start = ["1", "2", "3rd-try", "10-b", "B", "c"];
        let folder = folder_of(&start);
        let (mut binder, mut list) = (Binder::open(folder.path()), names(folder.path()));
        for (kind, a, b) in steps {
            let (at, to) = (a % list.len(), b % list.len());
            let name = list.remove(at);
            binder.change(match kind {
                0 if !list.is_empty() => Change::Remove { at },
                1 => {
                    list.insert(at, name.clone());
                    list.insert(to, name);
                    Change::Copy { at: to, file: binder.leaves()[at].path.clone() }
                }
                _ => {
                    list.insert(to, name);
                    Change::Move { from: at, to }
                }
            }).unwrap();
            prop_assert_eq!(&names(folder.path()), &list);
        }
        while binder.next_undo().is_some() {
            binder.undo().unwrap();
        }
        let texts = binder.leaves().iter().map(|leaf| fs::read_to_string(&leaf.path).unwrap());
        prop_assert_eq!(texts.collect::<Vec<_>>(), start.map(text_of));
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_pack_survives_its_file_and_its_code_in_wrapped_mail(
        layouts in prop::collection::vec((mixed_layouts(20), any::<String>()), 1..6),
        words in any::<[String; 3]>(),
    ) {
        let [name, author, note] = words;
        let level = |(layout, name)| Level::new(Kind::Curling, name, layout);
        let pack = Bundle { title: Title { name, author, note }, levels: layouts.into_iter().map(level).collect() };
        prop_assert_eq!(&pack_in(&pack.to_ron()), &pack);
        let code = pack.code().unwrap();
        let lines: Vec<_> = code.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
        prop_assert_eq!(&pack_in(&format!("Try https://a.example/#{} and tell me", lines.join("\r\n"))), &pack);
        prop_assert_eq!(Coded::find(&code[..code.len() - 1]), Err(BadCode::Damaged));
    }

    #[test]
    fn a_mangled_pack_gives_levels_or_a_reason(text in mangled(Just(NIGHT.to_owned()))) {
        let (parcel, refusal) = Parcel::of(Source::unnamed(&text).unwrap());
        prop_assert!(parcel.is_some() || !refusal.unwrap().report().is_empty());
    }
}
