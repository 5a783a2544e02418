//! Choosing a pack.

use super::{Browsing, Page, shelf, thumbnail::thumbnail, tile};
use crate::{
    game::{
        Step,
        action::Action,
        library::{Bookmark, Library},
        saves::{Home, Records},
        screen::{Navigator, Screen, showing},
        ui::{self, Focus, Region, Regions, Tone, bold, palette, text},
    },
    picture::Piece,
    words::shortened,
};
use bevy::prelude::*;
use std::sync::Arc;

const PER_PAGE: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>();
    let outdated =
        showing::<_, Library>(Screen::Packs).or_eager(showing::<_, Shelf>(Screen::Packs));
    app.add_systems(OnEnter(Screen::Packs), focus_last_pack);
    app.add_systems(Update, choose_pack.in_set(Step::Rules).run_if(in_state(Screen::Packs)));
    app.add_systems(Update, draw_packs.in_set(Step::Show).run_if(outdated));
}

#[derive(Resource, Default)]
struct Shelf(Page);

fn focus_last_pack(library: Res<Library>, browsing: Res<Browsing>, mut focus: ResMut<Focus>) {
    if let Some(index) = library.packs().position(|pack| Arc::ptr_eq(pack, &browsing.pack)) {
        focus.suggest(Action::Browse(index));
    }
}

fn choose_pack(
    mut actions: MessageReader<Action>,
    (library, mut shelf, mut browsing): (Res<Library>, ResMut<Shelf>, ResMut<Browsing>),
    (records, mut navigator): (Res<Records>, Navigator),
) {
    for action in actions.read() {
        match *action {
            Action::TurnPage(by) => shelf.0 = shelf.0.turned(by, library.packs().count(), PER_PAGE),
            Action::Browse(index) if let Some(pack) = library.packs().nth(index) => {
                let unwon = Bookmark::all_in(pack).find(|level| !level.is_won(&records));
                *browsing =
                    Browsing::at(&unwon.unwrap_or(Bookmark { pack: pack.clone(), index: 0 }));
                navigator.go(Screen::Levels);
            }
            _ => {}
        }
    }
}

fn draw_packs(
    (library, page): (Res<Library>, Res<Shelf>),
    (records, home): (Res<Records>, Res<Home>),
    mut regions: Regions,
) {
    regions.heading("Curling", "Level packs");
    let count = library.packs().count();
    let shown = page.0.items(count, PER_PAGE);
    regions.fill(Region::Page, |parent| {
        parent.spawn(shelf()).with_children(|shelf| {
            for (index, pack) in library.packs().enumerate().take(shown.end).skip(shown.start) {
                let levels: Vec<_> =
                    Bookmark::all_in(pack).filter_map(|it| it.level().cloned()).collect();
                let stars = levels.iter().filter_map(|it| {
                    Some(records.record(&it.level().layout)?.stars(it.solution().len()))
                });
                let (won, stars) = stars.fold((0, 0), |(won, sum), stars| (won + 1, sum + stars));
                shelf
                    .spawn(ui::pressable(Action::Browse(index), Tone::Plain, tile(224.0)))
                    .with_children(|card| {
                        card.spawn(thumbnail(levels.get(levels.len() / 2).cloned(), 140.0));
                        card.spawn((
                            bold(shortened(&pack.name, 40), 20.0, palette::TEXT),
                            ui::one_line(),
                        ));
                        card.spawn((
                            ui::row(5.0),
                            children![
                                (
                                    text(
                                        format!("{won} of {} won ", pack.entries.len()),
                                        15.0,
                                        palette::MUTED
                                    ),
                                    TextLayout::no_wrap()
                                ),
                                ui::icon(
                                    Piece::Star,
                                    16.0,
                                    if stars > 0 { palette::ACCENT } else { palette::FAINT }
                                ),
                                text(stars.to_string(), 15.0, palette::MUTED),
                            ],
                        ));
                    });
            }
        });
    });
    let caption = format!("Your own levels and packs go in {}", home.levels().display());
    page.0.draw_footer(&mut regions, &caption, count, PER_PAGE);
}
