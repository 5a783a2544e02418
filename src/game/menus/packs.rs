//! Choosing a pack.

use crate::{
    game::{
        base::{Go, Home, Records, Screen, Step, children},
        input::Verb,
        platform::{self, IS_PAGE, Purpose},
        play::{Browsing, Library, Shelved, cards, shows_folder},
        theme::palette,
        ui::{self, FirstFocus},
    },
    picture::Piece,
    save::Progress,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Packs), (spawn_screen, add_cards).chain());
    let shelve = add_cards.run_if(resource_changed::<Library>);
    app.add_systems(Update, shelve.run_if(in_state(Screen::Packs)).in_set(Step::Animate));
}

/// The grid of cards. The player's own packs join it when their folder has been read.
#[derive(Component)]
struct Shelf;

/// A card, and the place of its pack in the library.
#[derive(Component)]
struct Card(usize);

fn spawn_screen(home: Res<Home>, mut commands: Commands) {
    let folder = home.levels();
    let caption =
        if IS_PAGE { Phrase::blank() } else { say!(own_levels_go_in, folder = folder.as_path()) };
    let upload = |_: On<Activate>| platform::upload(Purpose::Level);
    let buttons = children![
        (ui::button(say!(open_level_file)), observe(upload), ui::shown(IS_PAGE)),
        (ui::button(say!(open_levels_folder)), shows_folder(folder), ui::shown(!IS_PAGE)),
        (ui::button(say!(paste)), ui::does(Verb::Paste)),
    ];
    let actions = (ui::area(ui::Area::Actions(2, 2)), buttons);
    commands.spawn(cards::screen(
        [say!(curling), say!(level_packs)],
        Screen::Title,
        caption,
        Shelf,
        actions,
    ));
}

fn add_cards(
    library: Res<Library>,
    records: Res<Records>,
    browsing: Res<Browsing>,
    shelf: Single<Entity, With<Shelf>>,
    cards: Query<(Entity, &Card)>,
    mut commands: Commands,
) {
    let own = cards.iter().filter(|(_, card)| card.0 >= library.campaign.len());
    own.for_each(|(card, _)| commands.entity(card).despawn());
    let packs = library.campaign.iter().chain(&library.own).enumerate();
    for (index, shelved) in packs.skip(cards.count().min(library.campaign.len())) {
        let mut card = commands.spawn((Card(index), card(shelved, &records), ChildOf(*shelf)));
        card.insert_if(FirstFocus, || shelved.is(&browsing.shelved));
    }
}

fn card(shelved: &Shelved, progress: &Progress) -> impl Bundle + use<> {
    let levels: Vec<_> = shelved.bookmarks().collect();
    let won = levels.iter().filter(|level| level.is_won(progress)).count();
    let stars: usize = levels.iter().map(|level| level.stars(progress)).sum();
    let is_finished = shelved.is_finished(progress);
    let count = shelved.pack.entries.len();
    let tally = (
        ui::centred(ui::row(5.0)),
        children![
            cards::small(if is_finished {
                say!(pack_complete)
            } else {
                say!(won_of, won = won, count = count)
            }),
            ui::icon(Piece::Star, 15.0, if stars > 0 { palette::ACCENT } else { palette::FAINT }),
            (cards::small(Phrase::verbatim(stars)), ui::named(say!(stars_in_all, count = stars))),
        ],
    );
    let note = &shelved.pack.title.note;
    let about = (cards::small(shelved.note(80)), ui::shown(!note.is_empty()));
    let line = (Node { width: percent(100), ..ui::column(4.0) }, children![tally, about]);
    let edge = if is_finished { palette::ACCENT } else { shelved.scenery.tint(palette::WALL) };
    let first =
        levels.iter().find(|level| !level.is_won(progress)).cloned().unwrap_or(shelved.at(0));
    let browse = move |_: On<Activate>, mut browsing: ResMut<Browsing>, mut commands: Commands| {
        browsing.0 = first.clone();
        commands.trigger(Go(Screen::Levels));
    };
    let picture = levels.get(levels.len() / 2).and_then(|level| level.subject());
    (
        cards::card(picture, 104.0, shelved.name(40), line),
        BorderColor { top: edge, ..BorderColor::all(Color::NONE) },
        observe(browse),
    )
}
