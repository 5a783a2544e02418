//! Progress, settings and unsaved work: nothing is lost.

use curling::{
    grid::Layout,
    save::{Progress, Record, Recovery, Rescued, Settings, Store, Trouble},
};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

const WIN: Record = Record { throws: 3, hinted: false };

fn board(number: usize) -> Layout {
    Layout::from_art(&format!("S{number:012b}G"))
}

fn having_won(number: usize, record: Record) -> Progress {
    let mut progress = Progress::default();
    progress.add_win(&board(number), record);
    progress
}

fn store(folder: &Path) -> Store<Progress> {
    Store::at(folder.join("progress.ron"))
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let progress = "\u{feff}(version: 1, data: (boards: {\"S./#G\": (throws: 3, hinted: false)},\r\n\
                    mazes: {\"Winding 21 x 31\": 12345}, last_played: Some(\"S./#G\")))";
    fs::write(folder.path().join("progress.ron"), progress).unwrap();
    let (progress, layout) = (store(folder.path()).load().unwrap(), Layout::from_art("S. #G"));
    assert!(progress.record(&layout) == Some(WIN) && progress.was_played_last(&layout));
    let recipe = curling::maze::Recipe::new(
        Default::default(),
        curling::grid::Size::new(21, 31),
        0,
        None,
        None,
    );
    assert_eq!(progress.best_time(recipe.unwrap()), Some(Duration::from_millis(12_345)));

    let path = folder.path().join("settings.ron");
    fs::write(&path, "(version: 1, data: (volume: 2, fog: true))").unwrap();
    assert_eq!(
        Store::<Settings>::at(path).load().unwrap(),
        Settings { volume: 2, fog: true, ..Default::default() }
    );
}

#[test]
fn copies_that_save_at_once_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let store = store(folder.path());
            scope.spawn(move || {
                (0..10).for_each(|win| store.save(having_won(copy * 10 + win, WIN)).unwrap())
            });
        }
    });
    store(folder.path()).save(having_won(0, Record { hinted: true, ..WIN })).unwrap();
    let merged = store(folder.path()).load().unwrap();
    assert!((0..40).all(|number| merged.record(&board(number)) == Some(WIN)));
}

#[test]
fn each_damaged_file_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    for damage in ["", "(version: 1, data: (boa", "(version: 1, data: (bords: {}))"] {
        fs::write(folder.path().join("progress.ron"), damage).unwrap();
        let Err(Trouble::Damaged(aside)) = store(folder.path()).load() else {
            panic!("{damage} was read")
        };
        assert_eq!(fs::read_to_string(aside).unwrap(), damage);
        assert_eq!(store(folder.path()).load().unwrap(), Progress::default());
    }
    assert!(folder.path().join("progress.damaged-3.ron").exists());
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) =
        (folder.path().join("progress.ron"), "(version: 2, data: [Gold(1)], more: ())");
    fs::write(&path, newer).unwrap();
    assert!(matches!(store(folder.path()).load(), Err(Trouble::Newer(_))));
    assert!(matches!(store(folder.path()).save(having_won(1, WIN)), Err(Trouble::Newer(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_disk_that_takes_nothing_is_reported() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    assert!(matches!(store(not_a_folder.path()).save(Progress::default()), Err(Trouble::Io(..))));
}

/// Runs itself as a child that saves without end, and kills that at odd moments.
#[test]
fn a_kill_while_saving_loses_no_earlier_record() {
    const CHILD: &str = "CURLING_TEST_SAVE_UNDER";
    if let Some(folder) = std::env::var_os(CHILD) {
        for number in 0..4096 {
            store(folder.as_ref()).save(having_won(number, WIN)).unwrap();
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut known = 0;
    for round in 0..25 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "saves::a_kill_while_saving_loses_no_earlier_record"])
            .env(CHILD, folder.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !folder.path().join("progress.ron").exists() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(3000 + 1370 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        let progress = store(folder.path()).load().unwrap();
        let count =
            (0..4096).take_while(|&number| progress.record(&board(number)).is_some()).count();
        assert!(count >= known.max(1));
        known = count;
    }
}

#[test]
fn unsaved_work_is_offered_back_only_once_its_editor_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let work = Rescued { path: Some("a.ron".into()), text: "work".into() };
    let mut living = Recovery::new(folder.path());
    living.keep(Some(&work)).unwrap();
    assert!(Recovery::adopt(folder.path()).is_none());
    drop(living);
    // A child that another test is just starting can hold the lock for a moment longer.
    let retries = std::iter::repeat_with(|| Recovery::adopt(folder.path())).take(100_000);
    let (mut adopted, rescued) = retries.flatten().next().unwrap();
    assert_eq!(rescued, work);
    adopted.keep(None).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
