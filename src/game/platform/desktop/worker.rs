//! A thread that does chores in order, so that no frame waits for a disk.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

/// Dropping it waits until all is done.
pub struct Worker<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Worker<T> {
    /// `work` gets all the chores that have piled up since it last ran.
    pub fn new(mut work: impl FnMut(Vec<T>) + Send + Sync + 'static) -> Self {
        let (sender, chores) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = chores.recv() {
                work(std::iter::once(first).chain(chores.try_iter()).collect());
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn order(&mut self, chore: T) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(chore);
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
