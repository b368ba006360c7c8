//! Writes what happens as JSON lines. It is a subscriber of the bus like any other.

use std::io::Write;
use std::time::Instant;

use gambade_hmi::{Bus, Subscription};
use serde_json::{Value, json};

/// Does nothing, and builds no line, when it is off.
pub struct Trace(Option<Open>);

struct Open {
    out: Box<dyn Write>,
    everything: Subscription,
    started: Instant,
    /// Steps run since a frame was last shown.
    unshown_steps: u32,
}

impl Trace {
    pub fn new(out: Option<Box<dyn Write>>, bus: &mut Bus, started: Instant) -> Self {
        Self(out.map(|out| Open {
            out,
            everything: bus.subscribe(&[".*"]).expect("there are topics"),
            started,
            unshown_steps: 0,
        }))
    }

    /// Writes all that was published since the last call.
    pub fn catch_up(&mut self, bus: &mut Bus) {
        while let Some(notice) = self.0.as_ref().and_then(|open| bus.pull(&open.everything)) {
            self.write(notice.topic().name(), || notice.payload());
        }
        if self.0.as_mut().is_some_and(|open| open.out.flush().is_err()) {
            tracing::error!("the trace cannot be written, and stops here");
            if let Some(open) = self.0.take() {
                bus.unsubscribe(open.everything);
            }
        }
    }

    pub fn count_steps(&mut self, steps: u32) {
        if let Some(open) = &mut self.0 {
            open.unshown_steps += steps;
        }
    }

    pub fn write_frame(&mut self) {
        let steps = self.0.as_mut().map(|open| std::mem::take(&mut open.unshown_steps));
        self.write("app:frame", || json!({"steps": steps}));
    }

    /// The line reaches the file at the next [`Self::catch_up`], which also notices a failure.
    pub fn write(&mut self, topic: &str, fields: impl FnOnce() -> Value) {
        let Some(open) = &mut self.0 else { return };
        let ms = (open.started.elapsed().as_secs_f64() * 10_000.0).round() / 10.0;
        let mut line = json!({"ms": ms, "topic": topic});
        if let (Some(line), Value::Object(fields)) = (line.as_object_mut(), fields()) {
            line.extend(fields);
        }
        _ = open.out.write_all(format!("{line}\n").as_bytes());
    }
}
