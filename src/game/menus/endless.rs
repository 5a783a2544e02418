//! Choosing a difficulty for endless play.

use crate::{
    attempt::Subject,
    game::{
        base::{Records, Screen, children},
        play::{PlayEndless, Resume, SavedGames, cards, tier_name},
        ui::{self, Area, FirstFocus},
    },
    level::{Kind, Level},
    rink::Tier,
    save::{Origin, Ticket},
    say,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Endless), spawn_screen);
}

fn spawn_screen(records: Res<Records>, games: Res<SavedGames>, mut commands: Commands) {
    let endless = &records.endless;
    let begun = games.all().iter().filter(|game| !game.log.is_untouched()).find_map(|game| {
        let Origin::Endless { tier, number } = game.ticket.origin else { return None };
        endless.is_at_stake(number).then_some((tier, &game.ticket))
    });
    let card = |tier| {
        let ticket = begun.filter(|it| it.0 == tier).map(|it| it.1.clone());
        commands.spawn(card(tier, ticket)).insert_if(FirstFocus, || tier == endless.tier).id()
    };
    let cards: Vec<_> = [None].into_iter().chain(Tier::ALL.map(Some)).map(card).collect();
    commands.entity(cards[0]).entry::<Node>().and_modify(|mut it| it.grid_column = whole_row());
    let caption = match endless.count {
        0 => say!(endless_caption),
        _ if begun.is_some() && endless.run > 0 => say!(endless_at_stake, run = endless.run),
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

/// It goes on with the level that is `begun`, so that coming back costs no run.
fn card(tier: Option<Tier>, begun: Option<Ticket>) -> impl Bundle {
    let example = tier.map_or_else(|| Tier::Medium.level(1), |tier| tier.level(0));
    let example = Subject::proved(&Level::new(Kind::Curling, "", example)).ok();
    let about = tier
        .map(Tier::pars)
        .map_or(say!(adapts), |[least, most]| say!(pars, least = least, most = most));
    let play = move |_: On<Activate>, mut records: ResMut<Records>, mut commands: Commands| {
        records.endless.tier = tier;
        match &begun {
            Some(ticket) => commands.trigger(Resume(ticket.clone())),
            None => commands.trigger(PlayEndless),
        }
    };
    (cards::card(example, 104.0, tier_name(tier), cards::small(about)), observe(play))
}
