//! The report, made on threads of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::Translations;
use crate::report::{Finding, Report, Subject};

const BUDGET: Duration = Duration::from_secs(60);

/// Dropping it cancels it.
#[derive(Default)]
pub struct Search {
    /// The thread, and the percentage that is done.
    running: Option<(JoinHandle<Report>, Arc<AtomicU64>)>,
    pub report: Option<Report>,
    pub findings: Vec<Finding>,
    /// The document's revision that it is about.
    pub revision: u64,
}

impl Search {
    pub fn start(subject: Subject, revision: u64) -> Self {
        let percent = Arc::new(AtomicU64::new(0));
        let shared = Arc::downgrade(&percent);
        let go_on =
            move |done| shared.upgrade().map(|percent| percent.store(done, Ordering::Relaxed)).is_some();
        let thread = thread::spawn(move || Report::of(subject, BUDGET, &go_on));
        Self { running: Some((thread, percent)), revision, ..Self::default() }
    }

    /// Says whether it has just ended.
    pub fn poll(&mut self, translations: &Translations) -> bool {
        let Some((thread, _)) = self.running.take_if(|(thread, _)| thread.is_finished()) else {
            return false;
        };
        self.report = thread.join().ok();
        self.findings = self.report.iter().flat_map(|report| report.findings(translations)).collect();
        true
    }

    pub fn percent(&self) -> Option<u64> {
        self.running.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    pub fn has_route(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.route.is_ok())
    }

    pub fn faults(&self) -> usize {
        self.findings.iter().filter(|finding| finding.is_fault).count()
    }

    /// The cells that a search with no luck reached.
    pub fn reached(&self) -> impl Iterator<Item = (i64, i64)> {
        self.report.iter().filter_map(|report| report.route.as_ref().err()).flatten().copied()
    }
}
