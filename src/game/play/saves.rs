//! Keeps progress, settings and unfinished games stored as they change, without making a frame wait.

use super::EditorFiles;
use crate::{
    game::{
        base::{Home, Notice, Preferences, Records, Step, Waker},
        platform::{self, Worker},
    },
    save::{self, Folders, Games, Progress, Recovery, Rescued, Settings, Store, Trouble},
};
use bevy::prelude::*;
use std::sync::{Arc, Mutex};

pub fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>().0.clone();
    let mut desk = Desk {
        progress: Store::at(home.progress()),
        settings: Store::at(home.settings()),
        recovery: Recovery::new(&home.drafts()),
        home,
    };
    app.insert_resource(EditorFiles { open: None, pack: None, spare: desk.recovery.path().into() });
    let troubles = Troubles { new: default(), waker: app.world().resource::<Waker>().clone() };
    app.insert_resource(Records(troubles.or_default(desk.progress.load())));
    let mut settings = troubles.or_default(desk.settings.load());
    if !save::storage::exists(&desk.home.settings()) {
        settings.reduced_motion = platform::wants_less_motion();
        settings.high_contrast = platform::wants_more_contrast();
    }
    app.insert_resource(Preferences(settings));
    app.init_resource::<SavedGames>().insert_resource(troubles.clone());
    app.insert_resource(Scribe(Worker::new(move |chores| desk.work(chores, &troubles))));
    app.add_systems(Startup, refresh_games);
    app.add_systems(Update, (save_changes, report_troubles).chain().in_set(Step::Show));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct SavedGames(Games);

pub enum Chore {
    Progress(Box<Progress>),
    Settings(Settings),
    /// A game by its key, or `None` once it is not kept.
    Game(String, Option<Box<save::Unfinished>>),
    /// The editor's unsaved work, or `None` once there is none.
    Draft(Option<Rescued>),
    /// Keep unsaved work in the place of a copy that a crash left.
    TakeOver(Recovery),
}

impl Chore {
    fn is_outdated_by(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Game(key, _), Self::Game(other, _)) => key == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(next),
        }
    }
}

/// Does the writing. Dropping it waits until all is written.
#[derive(Resource, Deref, DerefMut)]
pub struct Scribe(Worker<Chore>);

struct Desk {
    home: Folders,
    progress: Store<Progress>,
    settings: Store<Settings>,
    recovery: Recovery,
}

impl Desk {
    fn work(&mut self, chores: Vec<Chore>, troubles: &Troubles) {
        let mut chores = chores.into_iter().peekable();
        while let Some(chore) = chores.next() {
            if !chores.peek().is_some_and(|next| chore.is_outdated_by(next)) {
                troubles.or_default(self.carry_out(chore));
            }
        }
    }

    fn carry_out(&mut self, chore: Chore) -> Result<(), Trouble> {
        match chore {
            Chore::Progress(progress) => self.progress.save(*progress),
            Chore::Settings(settings) => self.settings.save(settings),
            Chore::Game(key, game) => {
                save::Unfinished::write(&self.home.games(), &key, game.as_deref())
            }
            Chore::Draft(work) => Ok(self.recovery.keep(work.as_ref())?),
            Chore::TakeOver(rescued) => {
                self.recovery = rescued;
                Ok(())
            }
        }
    }
}

#[derive(Resource, Clone)]
pub(super) struct Troubles {
    new: Arc<Mutex<Vec<Trouble>>>,
    waker: Waker,
}

impl Troubles {
    fn note(&self, trouble: Trouble) {
        if let Ok(mut new) = self.new.lock() {
            new.push(trouble);
        }
        self.waker.wake();
    }

    fn or_default<T: Default>(&self, result: Result<T, Trouble>) -> T {
        result.map_err(|trouble| self.note(trouble)).unwrap_or_default()
    }
}

/// Takes in the games of the last run, and of any other copy that is running.
pub(super) fn refresh_games(
    mut games: ResMut<SavedGames>,
    home: Res<Home>,
    troubles: Res<Troubles>,
) {
    games.refresh(&home.games()).into_iter().for_each(|trouble| troubles.note(trouble));
}

fn save_changes(
    records: Res<Records>,
    preferences: Res<Preferences>,
    mut games: ResMut<SavedGames>,
    mut scribe: ResMut<Scribe>,
) {
    if records.is_changed() && records.last_changed() != records.added() {
        scribe.order(Chore::Progress(Box::new(records.0.clone())));
    }
    if preferences.is_changed() && preferences.last_changed() != preferences.added() {
        scribe.order(Chore::Settings(preferences.0.clone()));
    }
    for (key, game) in games.take_unwritten() {
        scribe.order(Chore::Game(key, game.map(Box::new)));
    }
}

/// Each once: a full disk stays full, and need not be mentioned after every throw.
fn report_troubles(troubles: Res<Troubles>, mut commands: Commands, mut told: Local<Vec<Trouble>>) {
    for trouble in troubles.new.lock().map_or_default(|mut new| std::mem::take(&mut *new)) {
        if !told.contains(&trouble) {
            commands.trigger(Notice::Trouble(trouble.phrase()));
            told.push(trouble);
        }
    }
}
