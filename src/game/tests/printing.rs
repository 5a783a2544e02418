//! Worksheets, from the window.

use super::*;
use crate::game::play::Current;

/// How many pages a PDF has.
fn pages(path: &Path) -> usize {
    String::from_utf8_lossy(&fs::read(path).unwrap()).matches("/Contents").count()
}

#[test]
fn a_level_or_its_pack_is_saved_as_a_pdf_that_replaces_no_file() {
    let mut rig = Rig::new(Opening::Menu);
    let [one, all] = ["one", "all.pdf"].map(|name| rig.home().join(name));
    rig.keys("Enter").rest().choose("Menu > Print… > Save as PDF…");
    rig.answer(&one.to_string_lossy()).catch_up();
    assert_eq!((pages(&one.with_extension("pdf")), rig.showing().1), (1, 0));

    let levels = rig.get::<Current>().bookmark.as_ref().unwrap().shelved.pack.entries.len();
    rig.choose("Menu > Print… > Puzzles > Answers > Save as PDF…");
    rig.answer(&one.to_string_lossy()).catch_up();
    assert_eq!((pages(&one.with_extension("pdf")), rig.showing().1), (1, 2));
    rig.keys("Esc").choose("Save as PDF…").answer(&all.to_string_lossy()).catch_up();
    assert_eq!(pages(&all), 2 * levels.div_ceil(4));
}
