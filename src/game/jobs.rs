//! Work that can outlast a frame.

use super::redraw::Waker;
use std::{
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

/// A result on its way. Dropping the job drops the result, so a stale one is never seen.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

/// Lets long work find out that nobody is waiting for it any more.
pub struct Demand<T>(Weak<Mutex<Option<T>>>);

impl<T> Demand<T> {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl<T: Send + 'static> Job<T> {
    /// Each job has a thread, as some wait for a file or a dialog and would hold up a pool.
    pub fn start(waker: &Waker, work: impl FnOnce(&Demand<T>) -> T + Send + 'static) -> Self {
        let slot = Arc::default();
        let (demand, waker) = (Demand(Arc::downgrade(&slot)), waker.clone());
        std::thread::spawn(move || {
            let result = work(&demand);
            if let Some(slot) = demand.0.upgrade()
                && let Ok(mut slot) = slot.lock()
            {
                *slot = Some(result);
                waker.wake();
            }
        });
        Self(slot)
    }

    /// Gives quick work two milliseconds to finish, so that its result can be in this very frame.
    pub fn wait_briefly(&self) {
        let deadline = Instant::now() + Duration::from_millis(2);
        while Instant::now() < deadline && self.0.lock().is_ok_and(|slot| slot.is_none()) {
            std::thread::yield_now();
        }
    }

    /// The result, the first time that it is asked for after it is ready.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
