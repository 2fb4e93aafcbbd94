//! Jobs that run beside the frames, and components that are the result of one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures_lite::future::yield_now;

use super::clock::Awake;
use super::schedule::Phase;
use crate::search::job::{Job, Meter};

/// The work in one slice of a job: a millisecond or two.
const SLICE: usize = 40_000;

/// Where there are no threads, a job takes as long in each frame as all the rest did, within these bounds.
const LEAST_SHARE: Duration = Duration::from_millis(20);
const MOST_SHARE: Duration = Duration::from_millis(100);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How work is done beside the frames on this platform.
#[derive(Resource, Clone)]
pub struct Workers {
    pub has_threads: bool,
    /// Where there are no threads, how many slices a job gets in each frame. With none, the clock decides.
    pub slices_a_frame: Option<usize>,
    /// Wakes a sleeping window from any thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

/// A job's result, now or later. Dropping it cancels the job.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    /// The job, where there is no thread to give it to.
    paused: Mutex<Option<Paused<T>>>,
    meter: Meter,
    workers: Workers,
}

struct Paused<T> {
    job: Job<T>,
    since: Instant,
}

impl<T: Send + 'static> Task<T> {
    /// Does the first slice at once, so that small boards never wait, and the rest on a thread.
    pub fn start<F: Future<Output = T> + Send + 'static>(
        workers: &Workers,
        work: impl FnOnce(Meter) -> F,
    ) -> Self {
        let job = Job::new(work);
        let meter = job.meter().clone();
        let task = Self { result: Arc::default(), paused: Mutex::default(), meter, workers: workers.clone() };
        match job.step(SLICE) {
            Ok(result) => *lock(&task.result) = Some(result),
            Err(job) if workers.has_threads => task.hand_to_a_thread(job),
            Err(job) => *lock(&task.paused) = Some(Paused { job, since: Instant::now() }),
        }
        task
    }

    /// It goes to Bevy's pool. With a new thread for each job, the allocator would keep a heap for each.
    fn hand_to_a_thread(&self, mut job: Job<T>) {
        let slot = Arc::downgrade(&self.result);
        let wake = self.workers.wake.clone();
        let work = async move {
            while slot.strong_count() > 0 {
                match job.step(SLICE) {
                    Err(unfinished) => job = unfinished,
                    Ok(result) => {
                        if let Some(slot) = slot.upgrade() {
                            *lock(&slot) = Some(result);
                        }
                        return wake();
                    }
                }
                // The pool may have only one thread.
                yield_now().await;
            }
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
    }

    /// The result, once. Where there are no threads, asking is what gets the work done.
    pub fn take(&self) -> Option<T> {
        self.take_within(MOST_SHARE)
    }

    /// The same, for work that nobody is waiting for.
    pub fn take_at_leisure(&self) -> Option<T> {
        self.take_within(LEAST_SHARE)
    }

    fn take_within(&self, most: Duration) -> Option<T> {
        let Some(Paused { mut job, since }) = lock(&self.paused).take() else {
            return lock(&self.result).take();
        };
        let share = since.elapsed().clamp(LEAST_SHARE, most);
        let began = Instant::now();
        let has_time_for = |slice: &usize| match self.workers.slices_a_frame {
            Some(most) => *slice < most,
            None => began.elapsed() < share,
        };
        for _ in (0..).take_while(has_time_for) {
            match job.step(SLICE) {
                Ok(result) => return Some(result),
                Err(unfinished) => job = unfinished,
            }
        }
        *lock(&self.paused) = Some(Paused { job, since: Instant::now() });
        (self.workers.wake)();
        None
    }

    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }
}

/// Stands in for the component `T` while that is being worked out.
#[derive(Component)]
pub struct Pending<T: Component>(Task<T>);

impl<T: Component> Pending<T> {
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

pub trait Compute {
    /// Replaces the component `T` by the result of `work`. The entity has none until that has come.
    fn compute<T: Component, F: Future<Output = T> + Send + 'static>(
        &mut self,
        work: impl FnOnce(Meter) -> F + Send + 'static,
    ) -> &mut Self;

    /// Removes the component `T`, and cancels any work on it.
    fn discard<T: Component>(&mut self) -> &mut Self;
}

impl Compute for EntityCommands<'_> {
    fn compute<T: Component, F: Future<Output = T> + Send + 'static>(
        &mut self,
        work: impl FnOnce(Meter) -> F + Send + 'static,
    ) -> &mut Self {
        self.discard::<T>().queue_silenced(|mut entity: EntityWorldMut| {
            let task = Task::start(entity.resource::<Workers>(), work);
            match task.take() {
                Some(result) => entity.insert(result),
                None => entity.insert(Pending(task)),
            };
        })
    }

    fn discard<T: Component>(&mut self) -> &mut Self {
        self.try_remove::<(T, Pending<T>)>()
    }
}

pub trait AddJob {
    /// Lets the component `T` be [computed](Compute::compute).
    fn add_job<T: Component>(&mut self) -> &mut Self;
}

impl AddJob for App {
    fn add_job<T: Component>(&mut self) -> &mut Self {
        self.add_systems(Update, collect::<T>.in_set(Phase::Animate))
    }
}

fn collect<T: Component>(
    jobs: Query<(Entity, &Pending<T>)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, Pending(task)) in &jobs {
        if let Some(result) = task.take() {
            commands.entity(entity).try_remove::<Pending<T>>().try_insert(result);
            awake.stay();
        }
    }
}
