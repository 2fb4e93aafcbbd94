//! Background jobs, and components whose value is computed by one.
//!
//! A job is an `async fn` that reports its work to a [`Meter`], which lets it be paused after each slice of
//! work. The first slice runs at once, so a small job never makes the player wait for a frame. The rest runs
//! on a thread. A browser has no threads, so there some slices are run in each frame, when the result is
//! asked for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures_lite::future::yield_now;

use super::clock::Awake;
use super::schedule::Phase;
use crate::search::job::{Job, Meter};

/// The amount of work in one slice of a job, in the meter's units. It takes a millisecond or two.
const SLICE: usize = 40_000;

/// Without threads, a job runs in each frame for as long as the rest of the frame took, but for no less than
/// `LEAST_SHARE` and no more than `MOST_SHARE`.
const LEAST_SHARE: Duration = Duration::from_millis(20);
const MOST_SHARE: Duration = Duration::from_millis(100);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How background jobs are run on this platform.
#[derive(Resource, Clone)]
pub struct Workers {
    pub has_threads: bool,
    /// Without threads, the number of slices that a job gets in each frame. A test sets this so that its runs
    /// repeat exactly. If it is `None`, a job gets a share of the frame's time instead.
    pub slices_a_frame: Option<usize>,
    /// Wakes a sleeping window from any thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

/// A handle to a running job, from which its result can be taken. Dropping the handle cancels the job.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    /// The unfinished job, on a platform with no threads.
    paused: Mutex<Option<Paused<T>>>,
    meter: Meter,
    workers: Workers,
}

struct Paused<T> {
    job: Job<T>,
    /// When the job last stopped running.
    since: Instant,
}

impl<T: Send + 'static> Task<T> {
    /// Starts a job. Its first slice runs before this returns, so the result of a small job is ready at once.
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

    /// Runs the rest of the job in Bevy's thread pool, until it ends or the task is dropped. A new thread for
    /// each job would waste memory, because the allocator keeps a heap for each thread.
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
                        wake();
                        return;
                    }
                }
                // Gives other jobs a turn, since the pool may have only one thread.
                yield_now().await;
            }
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
    }

    /// Takes the result if it is ready. Later calls return `None`.
    ///
    /// Without threads this call is also what runs the job, so call it in every frame until it returns the
    /// result.
    pub fn take(&self) -> Option<T> {
        self.take_within(MOST_SHARE)
    }

    /// Like [`Self::take`], for a job that the player is not waiting for. Without threads, the job gets only
    /// the shortest share of each frame.
    pub fn take_at_low_priority(&self) -> Option<T> {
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

    /// The progress that the job has reported, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }
}

/// An entity has this in place of the component `T` while a job is computing that.
#[derive(Component)]
pub struct Pending<T: Component>(Task<T>);

impl<T: Component> Pending<T> {
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

/// Computes a component in the background. Its type must first be registered with [`AddJob::add_job`].
pub trait Compute {
    /// Removes the component `T`, and inserts the result of `work` when that is ready. In the meantime the
    /// entity has [`Pending<T>`] instead.
    fn compute<T: Component, F: Future<Output = T> + Send + 'static>(
        &mut self,
        work: impl FnOnce(Meter) -> F + Send + 'static,
    ) -> &mut Self;

    /// Removes the component `T`, and cancels any job that is computing it.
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
    /// Adds the system that inserts the component `T` when a job from [`Compute::compute`] finishes.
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
