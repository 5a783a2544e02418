//! The ladder of mazes. Every step is open from the start, so nobody is stuck behind one.

use crate::{
    attempt::{Rung, Subject},
    game::{
        base::{Go, Records, Screen, children},
        play::{Play, cards},
        ui::{self, Area, FirstFocus, area},
    },
    level::Level,
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ladder), spawn_screen);
}

fn spawn_screen(records: Res<Records>, mut commands: Commands) {
    let next = records.best_runs.next_rung().or(Rung::all().next());
    let card = |rung| {
        let mut card = commands.spawn(card(rung, records.best_runs.stars(rung)));
        card.insert_if(FirstFocus, || Some(rung) == next).id()
    };
    let cards: Vec<_> = Rung::all().map(card).collect();
    let custom = (ui::button(say!(custom_maze)), ui::triggers(Go(Screen::MazeSetup)));
    commands.spawn(cards::screen(
        [say!(against_the_clock), say!(mazes)],
        Screen::Title,
        say!(ladder_caption),
        Children::spawn(WithRelated::new(cards)),
        (area(Area::Actions(1, 1)), children![custom]),
    ));
}

fn card(rung: Rung, stars: usize) -> impl Bundle {
    // Another maze of its kind, or the picture would give the way away.
    let example = Level::from_recipe(rung.recipe().with_seed(0));
    let name = say!(numbered_name, number = rung.number(), name = rung.name());
    let target = say!(whole_seconds, count = rung.targets()[0].as_secs() as usize);
    let facts = Phrase::list([target].into_iter().chain(rung.has_fog().then(|| say!(in_fog))));
    let line = Node { flex_wrap: FlexWrap::Wrap, ..ui::centred(ui::row(8.0)) };
    let line = (line, children![ui::stars(stars), cards::small(facts)]);
    (cards::card(Subject::proved(&example).ok(), 68.0, name, line), ui::triggers(Play::from(rung)))
}
