//! Waits for the worker, and shows how far it has come.

use std::time::Duration;

use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::services::worker::{Progress, Task};
use crate::ui::Page;
use crate::view::Scene;

/// Has the worker do `job`, and goes on with `then`. The dialog shows only if that takes more than a moment.
pub fn load<T: Send + 'static>(
    services: &mut Services,
    job: impl FnOnce(Progress) -> T + Send + 'static,
    then: impl FnOnce(T, &mut Services) -> Transition + 'static,
) -> Transition {
    let task = services.worker.run_with_progress(job);
    match task.wait_a_moment() {
        Some(result) => then(result, services),
        None => Transition::push(Loading { task, then: Some(Box::new(then)) }),
    }
}

type Then<T> = dyn FnOnce(T, &mut Services) -> Transition;

struct Loading<T> {
    task: Task<T>,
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
        Scene::Progress(self.task.percent())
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
