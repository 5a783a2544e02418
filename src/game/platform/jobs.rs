//! Work that can outlast a frame.

use crate::game::base::{Redraw, Step, Waker};
use bevy::{platform::time::Instant, prelude::*};
use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

/// How long a frame waits for new work, so that a quick result shows with no flicker.
const GRACE: Duration = Duration::from_millis(3);

type Report = Box<dyn FnOnce(&mut World) + Send>;
type Work = Box<dyn FnOnce(&Demand) -> Option<Report> + Send + Sync>;
/// Holds the outcome of work, once that has ended.
type Slot = Mutex<Option<Option<Report>>>;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_jobs, finish_jobs).chain().in_set(Step::Jobs));
}

/// An entity whose work ends in an event. Despawning it drops the result, so none is ever stale.
#[derive(Component)]
pub struct Job {
    work: Option<Work>,
    slot: Arc<Slot>,
}

/// Lets long work find out that nobody is waiting for it any more.
pub struct Demand(Weak<Slot>);

impl Demand {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl Job {
    pub fn new<E: for<'a> Event<Trigger<'a>: Default>>(
        work: impl FnOnce(&Demand) -> Option<E> + Send + Sync + 'static,
    ) -> Self {
        let report = |event: E| -> Report { Box::new(|world| world.trigger(event)) };
        Self { work: Some(Box::new(move |demand| work(demand).map(report))), slot: default() }
    }

    fn is_done(&self) -> bool {
        self.slot.lock().is_ok_and(|slot| slot.is_some())
    }
}

fn start_jobs(mut jobs: Query<&mut Job, Added<Job>>, waker: Res<Waker>) {
    for mut job in &mut jobs {
        let Some(work) = job.work.take() else { continue };
        let (demand, waker) = (Demand(Arc::downgrade(&job.slot)), waker.clone());
        super::in_background(move || {
            // A panic has printed itself, and must not leave input waiting for good.
            let report =
                panic::catch_unwind(AssertUnwindSafe(|| work(&demand))).unwrap_or_default();
            if let Some(slot) = demand.0.upgrade()
                && let Ok(mut slot) = slot.lock()
            {
                *slot = Some(report);
                waker.wake();
            }
        });
    }
    let deadline = Instant::now() + GRACE;
    while !jobs.iter().all(Job::is_done) && Instant::now() < deadline {
        std::thread::yield_now();
    }
}

fn finish_jobs(jobs: Query<(Entity, &Job)>, mut redraw: ResMut<Redraw>, mut commands: Commands) {
    for (entity, job) in &jobs {
        if let Some(report) = job.slot.lock().ok().and_then(|mut slot| slot.take()) {
            redraw.soon();
            // An earlier report of this frame may have called the job off.
            commands.queue(move |world: &mut World| {
                if let (Ok(()), Some(report)) = (world.try_despawn(entity), report) {
                    report(world);
                }
            });
        }
    }
}
