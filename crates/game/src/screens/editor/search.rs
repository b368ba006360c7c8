//! "Can it be beaten?", on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use gambade_core::{Inputs, Level, Team};

use crate::solving::{Route, SOLVING_BUDGET, solve_with};

/// Dropping it cancels it.
#[derive(Default)]
pub struct Search {
    /// The thread, and the percentage of its time that is gone.
    running: Option<(JoinHandle<Route>, Arc<AtomicU64>)>,
    answer: Option<Route>,
    /// The document's revision that it is about.
    pub revision: u64,
}

impl Search {
    pub fn start(level: Level, team: Team, revision: u64) -> Self {
        let percent = Arc::new(AtomicU64::new(0));
        let shared = Arc::downgrade(&percent);
        let report =
            move |gone| shared.upgrade().map(|percent| percent.store(gone, Ordering::Relaxed)).is_some();
        Self {
            running: Some((
                thread::spawn(move || solve_with(team, &level, SOLVING_BUDGET, false, report)),
                percent,
            )),
            answer: None,
            revision,
        }
    }

    /// The answer, the one time that it is new.
    pub fn poll(&mut self) -> Option<&Route> {
        self.answer = self.running.take_if(|(thread, _)| thread.is_finished())?.0.join().ok();
        self.answer.as_ref()
    }

    pub fn percent(&self) -> Option<u64> {
        self.running.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    pub fn route(&self) -> Option<&[Inputs]> {
        self.answer.as_ref()?.as_deref().ok()
    }

    /// The cells that a search with no luck reached.
    pub fn reached(&self) -> impl Iterator<Item = (i64, i64)> {
        self.answer.iter().filter_map(|answer| answer.as_ref().err()).flatten().copied()
    }
}
