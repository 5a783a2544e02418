//! Choosing a level. All are open from the start, so nobody is stuck behind one.

use crate::{
    game::{
        base::{Go, Records, Screen},
        play::{Bookmark, Browsing},
        stage::shelf::{self, PageTurned},
        ui::{self, FirstFocus},
    },
    level::Kind,
    save::Progress,
    say,
    words::{Phrase, shortened},
};
use bevy::{prelude::*, ui_widgets::observe};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn_screen);
}

fn spawn_screen(browsing: Res<Browsing>, records: Res<Records>, mut commands: Commands) {
    let (pack, first) = (&browsing.shelved.pack, browsing.index);
    let page = shelf::page_of(first, pack.entries.len());
    let card = |index| {
        let mut card = commands.spawn(card(browsing.shelved.at(index), &records));
        card.insert_if(FirstFocus, || index == first).id()
    };
    let cards: Vec<_> = page.clone().map(card).collect();
    let heading = [say!(level_pack), Phrase::verbatim(shortened(&pack.name, 80))];
    let pager = (shelf::pager(page, pack.entries.len()), observe(turn_page));
    let cards = Children::spawn(WithRelated::new(cards));
    commands.spawn(shelf::screen(heading, Screen::Packs, Phrase::blank(), cards, pager));
}

fn turn_page(turned: On<PageTurned>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.index = turned.first;
    commands.trigger(Go(Screen::Levels));
}

fn card(bookmark: Bookmark, progress: &Progress) -> impl Bundle + use<> {
    let entry = &bookmark.shelved.pack.entries[bookmark.index];
    let file_name = entry.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
    let name =
        bookmark.level().map_or(file_name.to_string_lossy(), |it| it.level().name.as_str().into());
    let name = say!(numbered_name, number = bookmark.index + 1, name = shortened(&name, 40));
    let has_stars = bookmark.level().is_some_and(|it| it.level().kind == Kind::Curling);
    let stars = (ui::stars(bookmark.stars(progress), 16.0), ui::shown(has_stars));
    let line = Node { flex_wrap: FlexWrap::Wrap, ..ui::centred(ui::row(8.0)) };
    let line = (line, children![stars, shelf::small(particulars(&bookmark, progress))]);
    let card = shelf::card(bookmark.subject(), 84.0, name, line);
    (card, ui::triggers(bookmark))
}

fn particulars(bookmark: &Bookmark, progress: &Progress) -> Phrase {
    let Some(playable) = bookmark.level() else { return say!(cannot_be_played) };
    let layout = &playable.level().layout;
    let remark = match progress.record(layout) {
        Some(record) => record.hinted.then(|| say!(with_hints)),
        None => progress.has_seen(layout).then(|| say!(seen)),
    };
    match playable.level().kind {
        Kind::Curling => {
            Phrase::list([say!(par, par = playable.solution().len())].into_iter().chain(remark))
        }
        Kind::Maze => say!(maze_of_size, size = layout.size().to_string()),
    }
}
