//! Choosing a level. All are open from the start, so nobody is stuck behind one.

use crate::{
    game::{
        base::{Busy, Go, Records, Screen, children},
        platform::Job,
        play::{
            Bookmark, Browsing, EditPack, Share, Shelved,
            cards::{self, PageTurned},
            keep_button,
        },
        ui::{self, FirstFocus},
    },
    level::Kind,
    save::{Progress, shelf, storage},
    say,
    words::{Phrase, shortened},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn_screen);
}

fn spawn_screen(browsing: Res<Browsing>, records: Res<Records>, mut commands: Commands) {
    let (pack, first) = (&browsing.shelved.pack, browsing.index);
    let page = cards::page_of(first, pack.entries.len());
    let card = |index| {
        let mut card = commands.spawn(card(browsing.shelved.at(index), &records));
        card.insert_if(FirstFocus, || index == first).id()
    };
    let cards: Vec<_> = page.clone().map(card).collect();
    let author = &pack.title.author;
    let by = (!author.is_empty()).then(|| say!(by_author, author = shortened(author, 40)));
    let kicker = Phrase::list([say!(level_pack)].into_iter().chain(by));
    let pager = (cards::pager(page, pack.entries.len()), observe(turn_page));
    commands.spawn((
        ui::page_frame(),
        children![
            ui::heading(kicker, browsing.shelved.name(80)),
            cards::page(Children::spawn(WithRelated::new(cards)), pager),
            cards::caption(browsing.shelved.note(160)),
            actions(&browsing.shelved),
            ui::way_back(Screen::Packs),
        ],
    ));
}

/// For a pack that is not the campaign's.
fn actions(shelved: &Shelved) -> impl Bundle + use<> {
    let root = shelved.root.clone().unwrap_or_default();
    let edit = (ui::button(say!(edit_pack)), ui::triggers(EditPack(root.clone())));
    let is_folder = storage::is_folder(&root);
    let share = move |_: On<Activate>, mut commands: Commands| {
        let root = root.clone();
        commands.spawn((Job::new(move |_| Some(Share::pack(shelf::bundle(&root)))), Busy));
    };
    (
        (ui::area(ui::Area::Actions(2, 2)), ui::shown(shelved.root.is_some())),
        children![
            keep_button(),
            (edit, ui::shown(is_folder)),
            (ui::button(say!(share)), observe(share))
        ],
    )
}

fn turn_page(turned: On<PageTurned>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.index = turned.first;
    commands.trigger(Go(Screen::Levels));
}

fn card(bookmark: Bookmark, progress: &Progress) -> impl Bundle + use<> {
    let address = bookmark.entry().address();
    let file_name = address.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
    let name =
        bookmark.level().map_or(file_name.to_string_lossy(), |it| it.level().name.as_str().into());
    let name =
        say!(numbered_name, number = bookmark.index + 1, name = bookmark.shelved.words(&name, 40));
    let has_stars = bookmark.level().is_some_and(|it| it.level().kind == Kind::Curling);
    let stars = (ui::stars(bookmark.stars(progress)), ui::shown(has_stars));
    let line = Node { flex_wrap: FlexWrap::Wrap, ..ui::centred(ui::row(8.0)) };
    let line = (line, children![stars, cards::small(particulars(&bookmark, progress))]);
    let card = cards::card(bookmark.subject(), 76.0, name, line);
    (card, ui::triggers(bookmark))
}

fn particulars(bookmark: &Bookmark, progress: &Progress) -> Phrase {
    let Some(playable) = bookmark.level() else { return say!(cannot_be_played) };
    let layout = &playable.level().layout;
    if playable.level().kind == Kind::Maze {
        return say!(maze_of_size, size = layout.size().to_string());
    }
    let remark = match progress.record(layout) {
        Some(record) => record.hinted.then(|| say!(with_hints)),
        None => progress.has_seen(layout).then(|| say!(seen)),
    };
    Phrase::list([say!(par, par = playable.solution().len())].into_iter().chain(remark))
}
