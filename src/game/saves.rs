//! Keeps progress and settings on the disk as they change, without making a frame wait.

use super::{Step, redraw::Waker, ui::Notice};
use crate::save::{Folders, Progress, Recovery, Rescued, Saved, Settings, Store};
use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use std::{
    collections::HashSet,
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
};

#[derive(Resource, Deref)]
pub struct Home(pub Folders);

#[derive(Resource, Deref, DerefMut)]
pub struct Records(Progress);

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(Settings);

pub fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>().0.clone();
    let scribe = Scribe::hire(home.clone(), app.world().resource::<Waker>().clone());
    app.insert_resource(Records(scribe.load(Store::at(home.progress()))));
    app.insert_resource(Preferences(scribe.load(Store::at(home.settings()))));
    app.insert_resource(scribe);
    let apply_full_screen = apply_full_screen.run_if(resource_changed::<Preferences>);
    app.add_systems(Update, (save_changes, report_troubles, apply_full_screen).in_set(Step::Show));
}

pub enum Chore {
    Progress(Progress),
    Settings(Settings),
    /// The editor's unsaved work, or `None` once there is none.
    Draft(Option<Rescued>),
    /// Keep unsaved work in the place of a copy that a crash left.
    TakeOver(Recovery),
}

/// A thread that does the writing. Dropping it waits until all is written.
#[derive(Resource)]
pub struct Scribe {
    worker: Option<(mpsc::Sender<Chore>, JoinHandle<()>)>,
    troubles: Arc<Mutex<Vec<String>>>,
}

impl Scribe {
    fn hire(home: Folders, waker: Waker) -> Self {
        let (sender, chores) = mpsc::channel();
        let troubles = Arc::<Mutex<Vec<String>>>::default();
        let reports = troubles.clone();
        let thread = thread::spawn(move || {
            let mut recovery = Recovery::new(&home.drafts());
            while let Ok(first) = chores.recv() {
                let mut backlog: Vec<Chore> =
                    std::iter::once(first).chain(chores.try_iter()).collect();
                // Of a run of one kind, only the newest need be written.
                backlog.reverse();
                backlog.dedup_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
                for chore in backlog.into_iter().rev() {
                    if let Err(trouble) = chore.carry_out(&home, &mut recovery)
                        && let Ok(mut reports) = reports.lock()
                    {
                        reports.push(trouble);
                        waker.wake();
                    }
                }
            }
        });
        Self { worker: Some((sender, thread)), troubles }
    }

    fn load<T: Saved>(&self, store: Store<T>) -> T {
        store.load().unwrap_or_else(|trouble| {
            if let Ok(mut troubles) = self.troubles.lock() {
                troubles.push(trouble.to_string());
            }
            T::default()
        })
    }

    pub fn order(&self, chore: Chore) {
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(chore);
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Chore {
    fn carry_out(self, home: &Folders, recovery: &mut Recovery) -> Result<(), String> {
        match self {
            Self::Progress(progress) => {
                Store::at(home.progress()).save(progress).map_err(|it| it.to_string())
            }
            Self::Settings(settings) => {
                Store::at(home.settings()).save(settings).map_err(|it| it.to_string())
            }
            Self::Draft(work) => (recovery.keep(work.as_ref()))
                .map_err(|error| format!("No spare copy of this draft can be kept: {error}.")),
            Self::TakeOver(rescued) => {
                *recovery = rescued;
                Ok(())
            }
        }
    }
}

fn save_changes(records: Res<Records>, preferences: Res<Preferences>, scribe: Res<Scribe>) {
    if records.is_changed() && !records.is_added() {
        scribe.order(Chore::Progress(records.0.clone()));
    }
    if preferences.is_changed() && !preferences.is_added() {
        scribe.order(Chore::Settings(preferences.0.clone()));
    }
}

/// Each once: a full disk stays full, and need not be mentioned after every level.
fn report_troubles(
    scribe: Res<Scribe>,
    mut notices: MessageWriter<Notice>,
    mut told: Local<HashSet<String>>,
) {
    if let Ok(mut troubles) = scribe.troubles.lock() {
        let news = troubles.drain(..).filter(|trouble| told.insert(trouble.clone()));
        notices.write_batch(news.map(Notice::problem));
    }
}

fn apply_full_screen(preferences: Res<Preferences>, window: Single<&mut Window>) {
    let mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
