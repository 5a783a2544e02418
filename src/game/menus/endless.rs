//! Choosing a difficulty for endless play.

use crate::{
    attempt::Subject,
    game::{
        base::{Records, Screen},
        play::cards,
        play::{PlayEndless, tier_name},
        ui::{self, Area, FirstFocus},
    },
    level::{Kind, Level},
    rink::Tier,
    say,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Endless), spawn_screen);
}

fn spawn_screen(records: Res<Records>, mut commands: Commands) {
    let endless = &records.endless;
    let card =
        |tier| commands.spawn(card(tier)).insert_if(FirstFocus, || tier == endless.tier).id();
    let cards: Vec<_> = [None].into_iter().chain(Tier::ALL.map(Some)).map(card).collect();
    commands.entity(cards[0]).entry::<Node>().and_modify(|mut it| it.grid_column = whole_row());
    let caption = match endless.count {
        0 => say!(endless_caption),
        count => say!(endless_tally, count = count, run = endless.run, best = endless.best_run),
    };
    let toggle =
        |_: On<Activate>, mut records: ResMut<Records>| records.endless.with_pieces ^= true;
    let pieces =
        (ui::switch(say!(with_pieces), |it: &Records| it.endless.with_pieces), observe(toggle));
    let row = Node { grid_column: whole_row(), ..ui::column(0.0) };
    let pieces = (ui::area(Area::Actions(1, 2)), children![(row, children![pieces])]);
    let cards = Children::spawn(WithRelated::new(cards));
    commands.spawn(cards::screen(
        [say!(curling), say!(endless)],
        Screen::Title,
        caption,
        cards,
        pieces,
    ));
}

fn whole_row() -> GridPlacement {
    GridPlacement::start_end(1, -1)
}

fn card(tier: Option<Tier>) -> impl Bundle {
    let example = tier.map_or_else(|| Tier::Medium.level(1), |tier| tier.level(0));
    let example = Subject::proved(&Level::new(Kind::Curling, "", example)).ok();
    let about = tier
        .map(Tier::pars)
        .map_or(say!(adapts), |[least, most]| say!(pars, least = least, most = most));
    let play = move |_: On<Activate>, mut records: ResMut<Records>, mut commands: Commands| {
        records.endless.tier = tier;
        commands.trigger(PlayEndless);
    };
    (cards::card(example, 104.0, tier_name(tier), cards::small(about)), observe(play))
}
