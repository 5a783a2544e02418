//! Progress, settings and unsaved work: nothing is lost.

use curling::{
    attempt::{Claim, Subject},
    grid::Layout,
    level::{Kind, Level, Title},
    save::{
        Folders, Games, Progress, Record, Recovery, Rescued, Settings, Store, Trouble,
        backup::{self, Imported},
        binder::{Binder, Change},
    },
};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

const WIN: Record = Record { throws: 3, hinted: false };

fn board(number: usize) -> Layout {
    Layout::from_art(&format!("SG{number:012b}"))
}

fn having_won(number: usize, record: Record) -> Progress {
    let mut progress = Progress::default();
    let subject = Subject::proved(&Level::new(Kind::Curling, "", board(number))).unwrap();
    progress.add(&subject, Claim::Won { throws: record.throws, hinted: record.hinted });
    progress
}

fn store(folder: &Path) -> Store<Progress> {
    Store::at(folder.join("progress.ron"))
}

#[test]
fn a_file_that_an_editor_has_touched_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let progress = "\u{feff}(version: 1, data: (boards: {\"S./#G\": (throws: 3, hinted: false)},\r\n\
                    last_played: \"S./#G\"))";
    fs::write(folder.path().join("progress.ron"), progress).unwrap();
    let (progress, layout) = (store(folder.path()).load().unwrap(), Layout::from_art("S. #G"));
    assert!(progress.record(&layout) == Some(WIN) && progress.was_played_last(&layout));
}

#[test]
fn two_copies_rebind_different_commands() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] =
        [(); 2].map(|()| Store::<Settings>::at(folder.path().join("s.ron")));
    let rebound = |commands: &[&str]| Settings {
        keys: commands.iter().map(|&it| (it.into(), vec!["K".into()])).collect(),
        ..Settings::default()
    };
    first.save(rebound(&["Hint", "FromALaterRelease"])).unwrap();
    second.save(rebound(&["Undo"])).unwrap();
    first.save(rebound(&["FromALaterRelease"])).unwrap();
    assert_eq!(second.load().unwrap(), rebound(&["Undo", "FromALaterRelease"]));
}

#[test]
fn a_setting_that_one_copy_changed_survives_the_others_saving() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] =
        [(); 2].map(|()| Store::<Settings>::at(folder.path().join("s.ron")));
    let usual = second.load().unwrap();
    first.save(Settings { volume: 2, ..usual.clone() }).unwrap();
    second.save(Settings { fog: true, ..usual.clone() }).unwrap();
    second.save(Settings { reduced_motion: true, ..usual.clone() }).unwrap();
    assert_eq!(first.load().unwrap(), Settings { volume: 2, reduced_motion: true, ..usual });
}

#[test]
fn what_a_kill_left_half_written_is_cleared_later() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".curling-old.tmp", ".curling-new.tmp", ".someone-elses.tmp"];
    for (name, hours) in names.into_iter().zip([1, 0, 1]) {
        let then = std::time::SystemTime::now() - Duration::from_hours(hours);
        fs::File::create(folder.path().join(name)).unwrap().set_modified(then).unwrap();
    }
    store(folder.path()).save(having_won(1, WIN)).unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
}

#[test]
fn a_backup_writes_nowhere_but_in_its_folders() {
    let (folder, games) = (tempfile::tempdir().unwrap(), Games::default());
    let folders = Folders::under(folder.path());
    curling::save::create(&folders.levels().join("a/b.ron"), b"level").unwrap();
    let text =
        backup::export(&folders, &Progress::default(), &Settings::default(), &games).unwrap().text;
    assert!(Imported::read(text.as_bytes()).is_ok());
    let (before, after) = text.split_once("level\"").unwrap();
    assert!(
        Imported::read(&[before.as_bytes(), b"\xe9\"", after.as_bytes()].concat()).is_err(),
        "not UTF-8"
    );
    for name in ["../b.ron", "/b.ron", "a/b.sh"] {
        assert!(Imported::read(text.replace("a/b.ron", name).as_bytes()).is_err(), "{name}");
    }
}

#[test]
fn an_old_backup_adds_nothing_to_a_pack_that_was_reordered_and_retitled() {
    let (folder, mut games) = (tempfile::tempdir().unwrap(), Games::default());
    let (mut progress, mut settings) = (Progress::default(), Settings::default());
    let folders = Folders::under(folder.path());
    let pack = folders.levels().join("mine");
    let mut binder = Binder::open(&pack);
    for (at, name) in ["One", "Two"].into_iter().enumerate() {
        let level = Level::new(Kind::Curling, name, Layout::from_art("S.G"));
        binder.change(Change::insert(at, &level)).unwrap();
    }
    binder.change(Change::Retitle(Title::named("Old"))).unwrap();
    let old = backup::export(&folders, &progress, &settings, &games).unwrap().text;
    binder.change(Change::Move { from: 0, to: 1 }).unwrap();
    binder.change(Change::Retitle(Title::named("New"))).unwrap();

    let imported = Imported::read(old.as_bytes()).unwrap();
    imported.merge_into(&folders, &mut progress, &mut settings, &mut games).unwrap();
    assert_eq!(Binder::open(&pack).bundle().unwrap(), binder.bundle().unwrap());
}

#[test]
fn copies_that_save_at_once_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let mut store = store(folder.path());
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
        (folder.path().join("progress.ron"), "(version: 99, data: [Gold(1)], more: ())");
    fs::write(&path, newer).unwrap();
    assert!(matches!(store(folder.path()).load(), Err(Trouble::Newer(_))));
    assert!(matches!(store(folder.path()).save(having_won(1, WIN)), Err(Trouble::Newer(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_disk_that_takes_nothing_is_reported() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let save = || store(not_a_folder.path()).save(Progress::default());
    assert!(matches!(save(), Err(Trouble::Io(..))));
    assert_eq!(save(), save(), "it is the same trouble each time, and so is told once");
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
    let work = Rescued { path: Some("a.ron".into()), text: "work".into(), stored: None };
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
