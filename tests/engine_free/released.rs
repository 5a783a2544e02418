//! What release 0.1.0 wrote, in `tests/released`, opens whole.

use curling::{
    grid::{Layout, Size},
    level::Code,
    maze::{Recipe, Style},
    rink::daily_level,
    save::{Pace, Progress, Record, Recovery, Settings, Store},
};
use std::{fs, time::Duration};

fn store<T: curling::save::Saved + Clone + Default>(
    folder: &tempfile::TempDir,
    text: &str,
) -> Store<T> {
    fs::write(folder.path().join("file.ron"), text).unwrap();
    Store::at(folder.path().join("file.ron"))
}

fn board(rows: &str) -> Layout {
    Layout::from_art(&rows.replace('/', " "))
}

#[test]
fn progress_is_migrated_and_loses_nothing_by_being_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store::<Progress>(&folder, include_str!("../released/progress.ron"));
    let progress = store.load().unwrap();
    for (rows, throws, hinted) in [
        (".#.S.#/..#..G/#.#..#/.#..#./..##..", 9, false),
        ("..##.../#.#S.#./#.....#/.#.#..#/..#..#G/.#.....", 10, false),
        ("......./.S...G./.......", 1, false),
        ("..S../...../...../G#..#/..#..", 4, true),
    ] {
        assert_eq!(progress.record(&board(rows)), Some(Record { throws, hinted }));
    }
    for (style, time) in [(Style::Scatter, 1858), (Style::Winding, 1593)] {
        let recipe = Recipe::new(style, Size::new(9, 11), 0, None, None).unwrap();
        assert_eq!(progress.ranked_time(recipe), Some(Duration::from_millis(time)));
    }
    assert!(progress.was_played_last(&board("S...#/...../...../...G.")));
    store.save(progress.clone()).unwrap();
    assert_eq!(store.load().unwrap(), progress);
}

#[test]
fn settings_are_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let expected = Settings {
        language: None,
        volume: 4,
        animation_speed: Pace::Fast,
        reduced_motion: true,
        dead_end_warning: true,
        full_screen: false,
        fog: true,
        ..Settings::default()
    };
    assert_eq!(store(&folder, include_str!("../released/settings.ron")).load(), Ok(expected));
}

#[test]
fn a_draft_is_offered_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), include_str!("../released/drafts/ed88fbab53a65aaa.ron"))
        .unwrap();
    let draft = Recovery::adopt(folder.path()).unwrap().1.into_draft().unwrap();
    assert_eq!(
        draft.level().layout,
        board("S....../......./......./......./......./......#/......G")
    );
    assert!(draft.is_unsaved() && draft.level().name == "Untitled");
}

#[test]
fn each_date_has_the_daily_level_that_it_had() {
    let lines = include_str!("../released/codes.tsv").lines();
    let dailies: Vec<Vec<_>> =
        lines.filter_map(|it| Some(it.strip_prefix("daily ")?.split('\t').collect())).collect();
    assert_eq!(dailies.len(), 2);
    for daily in dailies {
        let level = daily_level(daily[0].parse().unwrap());
        assert_eq!(level, board(daily[2]));
        assert_eq!(level, daily[1].parse::<Code>().unwrap().level().layout);
    }
}
