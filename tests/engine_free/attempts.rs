//! A game that is saved and resumed goes on just as it would have.

use crate::cases;
use curling::{
    attempt::{Act, Attempt, Log, Novelty, Round, Run, Subject},
    grid::{Dir, Layout, Size},
    level::{Kind, Level},
    maze::{Recipe, Style},
    save::{Games, Origin, Ticket, Unfinished},
};
use proptest::prelude::*;
use std::time::Duration;

const NOW: Duration = Duration::ZERO;

fn acts() -> impl Strategy<Value = Vec<Act>> {
    use Act::*;
    let others = [Undo, Undo, Redo, Restart, Hint, Rewind, GiveUp, Peek, Warn];
    let all = [&Dir::ALL.map(Move).repeat(3)[..], &others].concat();
    prop::collection::vec(prop::sample::select(all), 0..40)
}

fn all_six() -> Subject {
    Subject::proved(&Level::new(
        Kind::Curling,
        "",
        Layout::from_art("..#.. #..#G ...#. .#... S...#"),
    ))
    .unwrap()
}

fn check_resuming<A: Attempt>(subject: &Subject, before: &[Act], after: &[Act]) {
    let mut straight = A::begin(subject, Novelty::Fresh).unwrap();
    before.iter().for_each(|&act| _ = straight.act(act, NOW));
    // A solution that is playing itself is stopped by leaving.
    if straight.can(Act::Demonstrate) {
        straight.act(Act::Hint, NOW);
    }
    let saved: Log = ron::from_str(&ron::to_string(&straight.log(NOW)).unwrap()).unwrap();
    let mut resumed = A::resume(subject, &saved).unwrap();
    for &act in [Act::Move(Dir::Up)].iter().chain(after) {
        assert_eq!(resumed.act(act, NOW).is_some(), straight.act(act, NOW).is_some(), "{act:?}");
        assert_eq!((resumed.log(NOW), resumed.claim()), (straight.log(NOW), straight.claim()));
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_round_resumes(before in acts(), after in acts()) {
        check_resuming::<Round>(&all_six(), &before, &after);
    }

    #[test]
    fn a_run_resumes(seed in 0..50_u64, before in acts(), after in acts()) {
        let recipe = Recipe::new(Style::Braided, Size::new(3, 5), seed, None, None).unwrap();
        check_resuming::<Run>(&Subject::Maze(recipe), &before, &after);
    }
}

#[test]
fn a_log_that_the_rules_do_not_allow_is_not_resumed() {
    let log = |throws: &str| {
        let history = format!("(earlier: [], now: (throws: {throws:?}, shown: false), undone: [])");
        ron::from_str(&format!("Round(history: {history}, hint: None, hinted: false)")).unwrap()
    };
    assert!(Round::resume(&all_six(), &log("RU")).is_some());
    assert!(Round::resume(&all_six(), &log("LL")).is_none());
    assert!(Run::resume(&all_six(), &log("RU")).is_none());
}

#[test]
fn the_oldest_games_make_room_on_the_disk_too() {
    let (folder, mut games) = (tempfile::tempdir().unwrap(), Games::default());
    let mut round = Round::begin(&all_six(), Novelty::Known).unwrap();
    round.act(Act::Move(Dir::Right), NOW);
    for number in 0..Games::MOST + 5 {
        let ticket =
            Ticket { key: number.to_string(), name: "".into(), code: None, origin: Origin::Shared };
        games.keep(ticket, round.log(NOW));
        for (key, game) in games.take_unwritten() {
            Unfinished::write(folder.path(), &key, game.as_ref()).unwrap();
        }
    }
    let mut stored = Games::default();
    assert_eq!((stored.refresh(folder.path()), stored.all()), (vec![], games.all()));
    assert_eq!((stored.all().len(), &*stored.all()[0].ticket.key), (Games::MOST, "34"));
}

#[test]
fn a_hint_offers_the_way_back_to_where_par_was_lost() {
    let level = Level::new(Kind::Curling, "", Layout::from_art("%.S*.*G"));
    let mut round = Round::begin(&Subject::proved(&level).unwrap(), Novelty::Known).unwrap();
    round.act(Act::Move(Dir::Right), NOW);
    round.act(Act::Hint, NOW);
    assert!(round.par_lost_after().is_none() && !round.can(Act::Rewind));
    for dir in [Dir::Left, Dir::Right, Dir::Right] {
        round.act(Act::Move(dir), NOW);
    }
    assert_eq!(round.par_lost_after(), None);
    round.act(Act::Hint, NOW);
    assert_eq!(round.par_lost_after(), Some(1));
    assert!(round.can(Act::Hint));
    round.act(Act::Rewind, NOW);
    assert_eq!(round.game().throws(), [Dir::Right]);
}
