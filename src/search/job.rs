//! Computations that can take longer than a frame, and so must be able to pause.
//!
//! A long computation is an `async fn` that reports its work to a [`Meter`]. The compiler turns the function
//! into a state machine, so it reads as a plain loop and can still be paused at any report. There is no async
//! executor: [`Job::step`] polls the future by hand.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::task::{Context, Poll, Waker};

/// Counts a computation's work, in units of about one state visited, and holds its progress. Clones share
/// both.
#[derive(Clone, Default)]
pub struct Meter {
    counters: Arc<Counters>,
}

#[derive(Default)]
struct Counters {
    /// How much more work may be done before the computation pauses.
    budget: AtomicUsize,
    /// The progress, from 0 to 1,000.
    thousandths: AtomicU32,
}

impl Meter {
    /// Subtracts `work` from the budget. Awaiting the result pauses the computation if the budget is used up.
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        let left = self.counters.budget.load(Relaxed).saturating_sub(work);
        self.counters.budget.store(left, Relaxed);
        let mut pause = left == 0;
        std::future::poll_fn(
            move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) },
        )
    }

    /// Sets the progress to `done` out of `total`.
    pub fn report(&self, done: usize, total: usize) {
        self.counters.thousandths.store((done as u64 * 1000 / total.max(1) as u64) as u32, Relaxed);
    }

    /// The progress, from 0 to 1. It stays at 0 for a computation that never calls [`Self::report`].
    pub fn progress(&self) -> f32 {
        self.counters.thousandths.load(Relaxed) as f32 / 1000.0
    }

    /// Runs `work` until it has spent `budget` or is finished. Returns its result if it is finished.
    fn poll<T>(&self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>, budget: usize) -> Option<T> {
        self.counters.budget.store(budget, Relaxed);
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// A computation that is run a slice at a time. Dropping the job cancels the computation.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T> + Send>>,
    meter: Meter,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + Send + 'static>(work: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { work: Box::pin(work(meter.clone())), meter }
    }

    /// Does about `budget` units of work. Returns the result, or the job itself as `Err` if there is more to
    /// do.
    pub fn step(mut self, budget: usize) -> Result<T, Self> {
        self.meter.poll(self.work.as_mut(), budget).ok_or(self)
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }
}

/// Runs a computation to its end on this thread.
pub fn finish<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    finish_in_slices(work, usize::MAX, |_| {})
}

/// Like [`finish`], but calls `between` with the progress after every `slice` units of work.
pub fn finish_in_slices<T>(
    work: impl AsyncFnOnce(&Meter) -> T,
    slice: usize,
    mut between: impl FnMut(f32),
) -> T {
    let meter = Meter::default();
    let mut work = pin!(work(&meter));
    loop {
        match meter.poll(work.as_mut(), slice) {
            Some(result) => return result,
            None => between(meter.progress()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_pauses_at_its_budget_and_resumes_where_it_was() {
        let job = Job::new(|meter| async move {
            let mut sum = 0;
            for n in 1..=10 {
                sum += n;
                meter.report(n, 10);
                meter.spend(1).await;
            }
            sum
        });
        let job = job.step(4).err().unwrap();
        assert_eq!(job.meter().progress(), 0.4);
        assert_eq!(job.step(100).ok(), Some(55));
    }
}
