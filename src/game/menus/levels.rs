//! Choosing a level. All are open from the start, so nobody is stuck behind one.

use super::{Page, shelf, thumbnail::thumbnail, tile};
use crate::{
    game::{
        Step,
        action::Action,
        library::{Bookmark, Library},
        playing::Opener,
        saves::Records,
        screen::{Screen, showing},
        ui::{self, Focus, Notice, Region, Regions, Tone, bold, palette, text},
    },
    level::{Kind, Pack, PackEntry},
    words::shortened,
};
use bevy::prelude::*;
use std::sync::Arc;

const PER_PAGE: usize = 12;

pub fn plugin(app: &mut App) {
    let first = app.world().resource::<Library>().resume_at(app.world().resource::<Records>());
    app.insert_resource(Browsing::at(&first));
    app.add_systems(Update, choose_level.in_set(Step::Rules).run_if(in_state(Screen::Levels)));
    app.add_systems(
        Update,
        draw_levels.in_set(Step::Show).run_if(showing::<_, Browsing>(Screen::Levels)),
    );
}

/// The pack whose levels are listed, and the level to begin the focus on.
#[derive(Resource)]
pub struct Browsing {
    pub(super) pack: Arc<Pack>,
    index: usize,
}

impl Browsing {
    pub fn at(bookmark: &Bookmark) -> Self {
        Self { pack: bookmark.pack.clone(), index: bookmark.index }
    }

    fn page(&self) -> Page {
        Page(self.index / PER_PAGE)
    }
}

fn choose_level(
    mut actions: MessageReader<Action>,
    mut browsing: ResMut<Browsing>,
    mut opener: Opener,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        match *action {
            Action::TurnPage(by) => {
                browsing.index =
                    browsing.page().turned(by, browsing.pack.entries.len(), PER_PAGE).0 * PER_PAGE
            }
            Action::PlayEntry(index) => {
                match browsing.pack.entries.get(index).map(|entry| &entry.level) {
                    Some(Err(refusal)) => drop(notices.write(Notice::refusal(refusal))),
                    _ => opener.play_from(Bookmark { pack: browsing.pack.clone(), index }),
                }
            }
            _ => {}
        }
    }
}

fn draw_levels(
    browsing: Res<Browsing>,
    records: Res<Records>,
    mut focus: ResMut<Focus>,
    mut regions: Regions,
) {
    let entries = &browsing.pack.entries;
    regions.heading("Level pack", &browsing.pack.name);
    focus.suggest(Action::PlayEntry(browsing.index));
    regions.fill(Region::Page, |parent| {
        parent.spawn(shelf()).with_children(|shelf| {
            for index in browsing.page().items(entries.len(), PER_PAGE) {
                let card = ui::pressable(Action::PlayEntry(index), Tone::Plain, tile(154.0));
                shelf
                    .spawn(card)
                    .with_children(|card| describe(card, index, &entries[index], &records));
            }
        });
    });
    browsing.page().draw_footer(&mut regions, "", entries.len(), PER_PAGE);
}

fn describe(card: &mut ChildSpawnerCommands, index: usize, entry: &PackEntry, records: &Records) {
    card.spawn(thumbnail(entry.level.clone().ok(), 86.0));
    let file_name =
        entry.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
    let name = entry.level.as_ref().map_or(&*file_name, |playable| &playable.level().name);
    card.spawn((
        bold(format!("{}. {}", index + 1, shortened(name, 40)), 15.0, palette::TEXT),
        ui::one_line(),
    ));
    card.spawn(ui::row(8.0)).with_children(|row| match &entry.level {
        Err(_) => drop(row.spawn(text("cannot be played", 14.0, palette::WARNING))),
        Ok(maze) if maze.level().kind == Kind::Maze => {
            row.spawn(text(format!("maze, {}", maze.level().layout.size()), 14.0, palette::MUTED));
        }
        Ok(playable) => {
            let (par, record) =
                (playable.solution().len(), records.record(&playable.level().layout));
            row.spawn(ui::stars(record.map_or(0, |record| record.stars(par)), 16.0));
            let hinted =
                if record.is_some_and(|record| record.hinted) { " · with hints" } else { "" };
            row.spawn((
                text(format!("par {par}{hinted}"), 14.0, palette::MUTED),
                TextLayout::no_wrap(),
            ));
        }
    });
}
