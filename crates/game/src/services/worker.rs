//! The one thread that reads and writes saves and replays. Jobs run in order, so a read sees every write before it.

use std::sync::mpsc::{Receiver, Sender, channel};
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

/// What a job comes to. Dropping it does not stop the job.
pub struct Task<T>(Receiver<T>);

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
        let (sender, result) = channel();
        if let Some((jobs, _)) = &self.thread {
            _ = jobs.send(Box::new(move || _ = sender.send(job())));
        }
        self.has_had_jobs = true;
        Task(result)
    }

    /// Waits for all its jobs, and says whether it has had any since the last wait.
    pub fn wait(&mut self) -> bool {
        let has_had_jobs = self.has_had_jobs;
        if has_had_jobs {
            _ = self.run(|| ()).0.recv();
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
        self.0.try_recv().ok()
    }

    /// As [`Self::poll`], but gives the job a moment.
    pub fn wait_a_moment(&self) -> Option<T> {
        self.0.recv_timeout(MOMENT).ok()
    }
}
