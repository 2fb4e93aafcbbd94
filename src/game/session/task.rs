//! Jobs that run beside the frames.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;

use crate::game::platform::IS_WEB;
use crate::search::job::{Job, Meter};

/// The work in one slice of a job: a millisecond or two.
const SLICE: usize = 40_000;

/// Where there are no threads, a job takes as long in each frame as all the rest did, within these bounds.
const SHARE: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(100)];

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Wakes a sleeping window from any thread.
#[derive(Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}

/// A job's result, now or later. Dropping it cancels the job.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    /// The job and when it last ran, where there is no thread to give it to.
    job: Mutex<Option<(Job<T>, Instant)>>,
    meter: Meter,
    waker: Waker,
}

impl<T: Send + 'static> Task<T> {
    /// Does the first slice at once, so that small boards never wait, and the rest on a thread.
    pub fn start<F: Future<Output = T> + Send + 'static>(
        waker: &Waker,
        work: impl FnOnce(Meter) -> F,
    ) -> Self {
        let job = Job::new(work);
        let mut task = Self {
            result: Arc::default(),
            job: Mutex::default(),
            meter: job.meter().clone(),
            waker: waker.clone(),
        };
        match job.step(SLICE) {
            Ok(result) => *lock(&task.result) = Some(result),
            Err(job) if IS_WEB => task.job = Some((job, Instant::now())).into(),
            Err(mut job) => {
                let (slot, waker) = (Arc::downgrade(&task.result), waker.clone());
                std::thread::spawn(move || {
                    while let Some(slot) = slot.upgrade() {
                        match job.step(SLICE) {
                            Err(unfinished) => job = unfinished,
                            Ok(result) => {
                                *lock(&slot) = Some(result);
                                return waker.wake();
                            }
                        }
                    }
                });
            }
        }
        task
    }

    /// The result, once. Where there are no threads, asking is what gets the work done.
    pub fn take(&self) -> Option<T> {
        let (mut job, began) = (lock(&self.job), Instant::now());
        let share = job.as_ref().map_or(Duration::ZERO, |job| job.1.elapsed()).clamp(SHARE[0], SHARE[1]);
        while let Some((unfinished, _)) = job.take_if(|_| began.elapsed() < share) {
            match unfinished.step(SLICE) {
                Ok(result) => return Some(result),
                Err(unfinished) => *job = Some((unfinished, Instant::now())),
            }
        }
        job.iter().for_each(|_| self.waker.wake());
        lock(&self.result).take()
    }

    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }
}

/// Something that a screen works out in the background.
#[derive(Default)]
pub enum Later<T> {
    #[default]
    Unasked,
    Working(Task<T>),
    Ready(T),
}

impl<T: Send + 'static> Later<T> {
    pub fn start<F: Future<Output = T> + Send + 'static>(
        waker: &Waker,
        work: impl FnOnce(Meter) -> F,
    ) -> Self {
        let mut later = Self::Working(Task::start(waker, work));
        later.poll();
        later
    }

    /// Takes in the result if it has come, and says whether it just has.
    pub fn poll(&mut self) -> bool {
        let Self::Working(task) = self else { return false };
        task.take().map(|result| *self = Self::Ready(result)).is_some()
    }

    pub fn get(&self) -> Option<&T> {
        if let Self::Ready(result) = self { Some(result) } else { None }
    }

    pub fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }
}
