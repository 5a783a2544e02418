//! What is being played, where it came from, and what follows it.

use super::{
    Step,
    action::Action,
    library::{Bookmark, Library},
    menus::Browsing,
    saves::Records,
    screen::{Navigation, Navigator, Screen, showing},
    ui::{Notice, Regions},
};
use crate::{
    dice::fresh_seed,
    grid::Layout,
    level::{Kind, Level, Pack, Playable},
    maze::Recipe,
    rink::Tier,
    words::shortened,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use std::{path::PathBuf, sync::Arc};

pub fn plugin(app: &mut App) {
    app.add_message::<GameOver>();
    app.add_systems(Update, choose.in_set(Step::Rules).after(Navigation));
    let begun =
        showing::<_, Playing>(Screen::Curling).or_eager(showing::<_, Playing>(Screen::Maze));
    app.add_systems(Update, (remember_place, draw_heading).in_set(Step::Show).run_if(begun));
}

/// The line to print for a game that has ended.
#[derive(Message)]
pub struct GameOver(pub String);

/// Replacing this begins a game.
#[derive(Resource, Clone)]
pub struct Playing {
    pub subject: Subject,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Subject {
    Level(Arc<Playable>),
    Maze(Recipe),
}

#[derive(Clone)]
pub enum Origin {
    Pack(Bookmark),
    Endless { tier: Tier, number: usize },
    Daily,
    RandomMaze,
    PlayTest,
}

impl Playing {
    /// Whether a win here is worth a record.
    pub fn keeps_records(&self) -> bool {
        !matches!(self.origin, Origin::Endless { .. } | Origin::PlayTest)
    }

    pub fn has_next(&self, library: &Library) -> bool {
        match &self.origin {
            Origin::Pack(bookmark) => library.after(bookmark).is_some(),
            origin => matches!(origin, Origin::Endless { .. }),
        }
    }

    /// The label of a button for [`Action::Next`].
    pub fn next_label(&self, library: &Library) -> &'static str {
        match &self.origin {
            Origin::Pack(bookmark) if let Some(next) = library.after(bookmark) => {
                if Arc::ptr_eq(&next.pack, &bookmark.pack) { "Next" } else { "Next pack" }
            }
            Origin::Endless { .. } => "Next",
            Origin::RandomMaze => "New maze",
            Origin::PlayTest => "Editor",
            Origin::Pack(_) | Origin::Daily => "Done",
        }
    }

    /// The screen that it was chosen on.
    pub fn way_out(&self) -> (&'static str, Screen) {
        match self.origin {
            Origin::Pack(_) => ("Choose a level", Screen::Levels),
            Origin::Endless { .. } => ("Choose a difficulty", Screen::Endless),
            Origin::Daily => ("Level packs", Screen::Packs),
            Origin::RandomMaze => ("Set up a maze", Screen::MazeSetup),
            Origin::PlayTest => ("Back to the editor", Screen::Editor),
        }
    }

    /// The file that it came from, if any.
    pub fn path(&self) -> Option<&PathBuf> {
        match &self.origin {
            Origin::Pack(Bookmark { pack, index }) => pack.entries[*index].path.as_ref(),
            _ => None,
        }
    }
}

/// Begins games.
#[derive(SystemParam)]
pub struct Opener<'w, 's> {
    commands: Commands<'w, 's>,
    pub navigator: Navigator<'w>,
}

impl Opener<'_, '_> {
    pub fn play(&mut self, level: Arc<Playable>, origin: Origin) {
        self.navigator.go(if level.level().kind == Kind::Maze {
            Screen::Maze
        } else {
            Screen::Curling
        });
        self.commands.insert_resource(Playing { subject: Subject::Level(level), origin });
    }

    pub fn play_maze(&mut self, recipe: Recipe) {
        self.navigator.go(Screen::Maze);
        self.commands.insert_resource(Playing {
            subject: Subject::Maze(recipe),
            origin: Origin::RandomMaze,
        });
    }

    /// Plays the first level that can be played, and tells of the first that cannot.
    pub fn play_pack(&mut self, pack: Pack) {
        if let Some(refusal) = pack.entries.iter().find_map(|entry| entry.level.as_ref().err()) {
            self.commands.write_message(Notice::refusal(refusal));
        }
        if let Some(first) = Bookmark::all_in(&Arc::new(pack)).next() {
            self.play_from(first);
        }
    }

    pub fn play_from(&mut self, bookmark: Bookmark) {
        if let Some(level) = bookmark.level() {
            self.commands.insert_resource(Browsing::at(&bookmark));
            self.play(level.clone(), Origin::Pack(bookmark));
        }
    }

    fn play_generated(&mut self, name: String, layout: Layout, origin: Origin) {
        let level = Level::new(Kind::Curling, name, layout).prove();
        self.play(Arc::new(level.expect("the generator has solved it")), origin);
    }

    fn play_endless(&mut self, tier: Tier, number: usize) {
        self.play_generated(
            format!("No. {number}"),
            tier.level(fresh_seed()),
            Origin::Endless { tier, number },
        );
    }

    fn play_daily(&mut self) {
        let today = jiff::Zoned::now().date();
        let seed = 10_000 * today.year() as u64 + 100 * today.month() as u64 + today.day() as u64;
        self.play_generated(
            today.strftime("%-d %B %Y").to_string(),
            Tier::Hard.level(seed),
            Origin::Daily,
        );
    }
}

fn choose(
    mut actions: MessageReader<Action>,
    mut opener: Opener,
    playing: Option<Res<Playing>>,
    library: Res<Library>,
    records: Res<Records>,
) {
    for action in actions.read() {
        match (action, playing.as_deref()) {
            (Action::Continue, _) => opener.play_from(library.resume_at(&records)),
            (Action::PlayEndless(tier), _) => opener.play_endless(*tier, 1),
            (Action::PlayDaily, _) => opener.play_daily(),
            (Action::Leave, Some(playing)) => opener.navigator.go(playing.way_out().1),
            (Action::Next, Some(playing)) => match (&playing.origin, &playing.subject) {
                (Origin::Pack(bookmark), _) if let Some(next) = library.after(bookmark) => {
                    opener.play_from(next)
                }
                (Origin::Endless { tier, number }, _) => opener.play_endless(*tier, number + 1),
                (_, Subject::Maze(recipe)) => opener.play_maze(recipe.with_seed(fresh_seed())),
                _ => opener.navigator.go(playing.way_out().1),
            },
            _ => {}
        }
    }
}

fn remember_place(playing: Res<Playing>, library: Res<Library>, mut records: ResMut<Records>) {
    if let Origin::Pack(bookmark) = &playing.origin
        && let Some(level) = bookmark.level().filter(|_| library.is_campaign(&bookmark.pack))
    {
        records.set_played_last(&level.level().layout);
    }
}

fn draw_heading(playing: Res<Playing>, mut regions: Regions) {
    let place = match &playing.origin {
        Origin::Pack(Bookmark { pack, .. }) if pack.entries.len() == 1 => {
            playing.path().map_or(pack.name.clone(), |_| "Level file".into())
        }
        Origin::Pack(Bookmark { pack, index }) => {
            format!("{} · {} of {}", shortened(&pack.name, 30), index + 1, pack.entries.len())
        }
        Origin::Endless { tier, .. } => format!("Endless · {tier:?}"),
        Origin::Daily => "Daily level".into(),
        Origin::RandomMaze => "Random maze".into(),
        Origin::PlayTest => "Play-test".into(),
    };
    let (place, name) = match &playing.subject {
        Subject::Level(level) if level.level().author.is_empty() => {
            (place, level.level().name.clone())
        }
        Subject::Level(level) => (
            format!("{place} · by {}", shortened(&level.level().author, 24)),
            level.level().name.clone(),
        ),
        Subject::Maze(recipe) => (
            format!("{place} · seed {}", recipe.seed()),
            format!("{} {}", recipe.style().title(), recipe.size()),
        ),
    };
    regions.heading(&place, &name);
}
