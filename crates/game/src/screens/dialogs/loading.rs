//! Waits for the worker, and shows how far it has come.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::services::worker::Task;
use crate::ui::Page;
use crate::view::Scene;

/// A job's side of the progress bar.
pub struct Progress(Weak<AtomicUsize>);

impl Progress {
    /// Says whether anyone still waits.
    pub fn report(&self, percent: usize) -> bool {
        self.0.upgrade().inspect(|shown| shown.store(percent, Ordering::Relaxed)).is_some()
    }
}

/// Has the worker do `job`, and goes on with `then`. The dialog shows only if that takes more than a moment.
pub fn load<T: Send + 'static>(
    services: &mut Services,
    job: impl FnOnce(Progress) -> T + Send + 'static,
    then: impl FnOnce(T, &mut Services) -> Transition + 'static,
) -> Transition {
    let percent = Arc::new(AtomicUsize::new(0));
    let progress = Progress(Arc::downgrade(&percent));
    let task = services.worker.run(move || job(progress));
    match task.wait_a_moment() {
        Some(result) => then(result, services),
        None => Transition::push(Loading { task, percent, then: Some(Box::new(then)) }),
    }
}

type Then<T> = dyn FnOnce(T, &mut Services) -> Transition;

struct Loading<T> {
    task: Task<T>,
    percent: Arc<AtomicUsize>,
    then: Option<Box<Then<T>>>,
}

impl<T: 'static> Screen for Loading<T> {
    type Command = ();

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "dialogs/LoadingDialog" }
    }

    fn page(&self, services: &Services) -> Page {
        Page {
            title: services.text("loading-title"),
            corner: Some(services.button("loading/cancel", "cancel", ())),
            ..Page::default()
        }
    }

    fn run(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Pop
    }

    fn scene(&self, _: &Services) -> Scene {
        Scene::Progress(self.percent.load(Ordering::Relaxed))
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        match self.task.poll().and_then(|result| Some((result, self.then.take()?))) {
            Some((result, then)) => Transition::Pop.then(then(result, services)),
            None => Transition::Refresh,
        }
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        Some(now + Duration::from_millis(100))
    }
}
