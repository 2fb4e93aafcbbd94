//! Jobs that run beside the frames.

use std::sync::{Arc, Mutex, PoisonError};

use crate::search::job::{Job, Meter};

/// The work in one slice of a job: a millisecond or two.
const SLICE: usize = 40_000;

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
    meter: Meter,
}

impl<T: Send + 'static> Task<T> {
    /// Does the first slice at once, so that small boards never wait, and the rest on a thread.
    pub fn start<F: Future<Output = T> + Send + 'static>(
        waker: &Waker,
        work: impl FnOnce(Meter) -> F,
    ) -> Self {
        let job = Job::new(work);
        let meter = job.meter().clone();
        let mut job = match job.step(SLICE) {
            Ok(result) => return Self { result: Arc::new(Mutex::new(Some(result))), meter },
            Err(job) => job,
        };
        let task = Self { result: Arc::default(), meter };
        let (slot, waker) = (Arc::downgrade(&task.result), waker.clone());
        std::thread::spawn(move || {
            while slot.strong_count() > 0 {
                job = match job.step(SLICE) {
                    Err(job) => job,
                    Ok(result) => {
                        if let Some(slot) = slot.upgrade() {
                            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
                        }
                        return waker.wake();
                    }
                };
            }
        });
        task
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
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
