//! Runs slow jobs on another thread, so that no frame waits for them.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

type Job<T> = Box<dyn FnOnce() -> T + Send>;

/// Runs `job` on a thread of its own, which nothing waits for. It has as much stack as a main thread.
pub fn spawn(job: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    const STACK_BYTES: usize = 8 << 20;
    thread::Builder::new().stack_size(STACK_BYTES).spawn(job).map(drop)
}

/// One thread, which runs its jobs in the order that they were given. A browser has no threads, so there each
/// job runs at once.
pub struct Worker<T> {
    runner: Runner<T>,
    /// The lock only makes the worker `Sync`.
    results: Mutex<Receiver<T>>,
    unfinished: usize,
}

enum Runner<T> {
    Thread { jobs: Sender<Job<T>> },
    Caller { results: Sender<T> },
}

impl<T: Send + 'static> Default for Worker<T> {
    fn default() -> Self {
        let ((jobs, queue), (sender, results)) = (channel::<Job<T>>(), channel());
        let without_thread = Runner::Caller { results: sender.clone() };
        let thread = spawn(move || _ = queue.into_iter().try_for_each(|job| sender.send(job())));
        let runner = thread.map_or(without_thread, |()| Runner::Thread { jobs });
        Self { runner, results: Mutex::new(results), unfinished: 0 }
    }
}

impl<T> Worker<T> {
    pub fn run(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        self.unfinished += usize::from(match &self.runner {
            Runner::Thread { jobs } => jobs.send(Box::new(job)).is_ok(),
            Runner::Caller { results } => results.send(job()).is_ok(),
        });
    }

    pub fn has_thread(&self) -> bool {
        matches!(self.runner, Runner::Thread { .. })
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished > 0
    }

    /// The results of the jobs that have finished since the last call.
    pub fn poll(&mut self) -> Vec<T> {
        let results: Vec<_> = self.results().try_iter().collect();
        self.unfinished -= results.len();
        results
    }

    /// Waits for every job, and gives the results that have not been polled.
    pub fn wait(&mut self) -> Vec<T> {
        let unfinished = std::mem::take(&mut self.unfinished);
        self.results().iter().take(unfinished).collect()
    }

    fn results(&mut self) -> &Receiver<T> {
        self.results.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_is_stuck_holds_up_later_jobs_but_not_the_caller() {
        let (mut worker, (unblock, blocked)) = (Worker::default(), channel());
        worker.run(move || blocked.recv().unwrap());
        worker.run(|| 2);
        assert!(worker.poll().is_empty() && worker.is_busy());
        unblock.send(1).unwrap();
        assert_eq!((worker.wait(), worker.is_busy()), (vec![1, 2], false));
    }
}
