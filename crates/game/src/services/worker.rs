//! A thread that reads and writes files. Jobs run in order, so a read sees every write before it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gambade_hmi::Feed;

/// A job that is done this soon needs no progress bar.
const MOMENT: Duration = Duration::from_millis(80);

type Job = Box<dyn FnOnce() + Send>;

/// Dropping it waits for its jobs.
pub struct Worker {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    has_had_jobs: bool,
}

/// What a job comes to. Dropping it stops the job only if that reports its progress.
pub struct Task<T> {
    result: Receiver<T>,
    percent: Arc<AtomicUsize>,
}

/// A job's side of its task.
pub struct Progress(Weak<AtomicUsize>);

impl Progress {
    /// Says whether anyone still waits.
    pub fn report(&self, percent: usize) -> bool {
        self.0.upgrade().inspect(|shown| shown.store(percent, Ordering::Relaxed)).is_some()
    }
}

impl Worker {
    /// The feed is woken after each job.
    pub fn start(feed: Feed) -> Self {
        let (sender, jobs) = channel::<Job>();
        let thread = thread::spawn(move || {
            for job in jobs {
                job();
                feed.wake();
            }
        });
        Self { thread: Some((sender, thread)), has_had_jobs: false }
    }

    pub fn run<T: Send + 'static>(&mut self, job: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        self.run_with_progress(|_| job())
    }

    pub fn run_with_progress<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(Progress) -> T + Send + 'static,
    ) -> Task<T> {
        let ((sender, result), percent) = (channel(), Arc::<AtomicUsize>::default());
        let progress = Progress(Arc::downgrade(&percent));
        if let Some((jobs, _)) = &self.thread {
            _ = jobs.send(Box::new(move || _ = sender.send(job(progress))));
        }
        self.has_had_jobs = true;
        Task { result, percent }
    }

    /// Waits for all its jobs, and says whether it has had any since the last wait.
    pub fn wait(&mut self) -> bool {
        let has_had_jobs = self.has_had_jobs;
        if has_had_jobs {
            _ = self.run(|| ()).result.recv();
        }
        self.has_had_jobs = false;
        has_had_jobs
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

impl<T> Task<T> {
    /// The result, the one time that it is new.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub fn percent(&self) -> usize {
        self.percent.load(Ordering::Relaxed)
    }

    /// As [`Self::poll`], but gives the job a moment.
    pub fn wait_a_moment(&self) -> Option<T> {
        self.result.recv_timeout(MOMENT).ok()
    }
}
