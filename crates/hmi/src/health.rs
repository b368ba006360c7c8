//! How well the module is doing.

use serde::{Deserialize, Serialize};

use crate::PadAxis;

/// How many frames a fault keeps the status degraded.
const CONVALESCENCE: u64 = 300;

/// The short answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Nothing went wrong lately.
    Healthy,
    /// An event was dropped or invalid, or a feeder panicked, within the last 300 frames.
    Degraded,
}

/// Counts since the start.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Health {
    /// The short answer.
    pub status: Status,
    /// Calls to `process`.
    pub frame_count: u64,
    /// Events taken from the feed.
    pub events_processed: u64,
    /// Their mean. 0 before the first frame.
    pub events_per_frame: f64,
    /// Events lost to a flood, and notices lost by a subscriber that did not pull.
    pub events_dropped: u64,
    /// Events with a number that is not one or is out of range, an unknown code or an unknown device.
    pub events_invalid: u64,
    /// Releases of what was not held. Some are normal: a key that was down before the window had focus.
    pub stray_releases: u64,
    /// Threads that panicked while they held a feed.
    pub feeders_lost: u64,
}

/// The module's running counts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub frames: u64,
    pub processed: u64,
    pub dropped: u64,
    invalid: u64,
    stray_releases: u64,
    pub feeders_lost: u64,
    faults: u64,
    degraded_until: u64,
}

impl Tally {
    pub fn note_invalid(&mut self) {
        self.invalid += 1;
    }

    pub fn note_stray_release(&mut self) {
        self.stray_releases += 1;
    }

    /// Counts a reading that the axis cannot give, and mends it: ignoring it would leave the stick where it was.
    pub fn within_range(&mut self, axis: PadAxis, raw: f32) -> f32 {
        let least = if axis.is_trigger() { 0.0 } else { -1.0 };
        if (least..=1.0).contains(&raw) {
            return raw;
        }
        self.note_invalid();
        if raw.is_finite() { raw.clamp(least, 1.0) } else { 0.0 }
    }

    pub fn end_frame(&mut self, dropped_by_bus: u64) {
        self.frames += 1;
        let faults = self.dropped + dropped_by_bus + self.invalid + self.feeders_lost;
        if faults > self.faults {
            (self.faults, self.degraded_until) = (faults, self.frames + CONVALESCENCE);
        }
    }

    pub fn health(&self, dropped_by_bus: u64) -> Health {
        Health {
            status: if self.frames < self.degraded_until { Status::Degraded } else { Status::Healthy },
            frame_count: self.frames,
            events_processed: self.processed,
            events_per_frame: self.processed as f64 / self.frames.max(1) as f64,
            events_dropped: self.dropped + dropped_by_bus,
            events_invalid: self.invalid,
            stray_releases: self.stray_releases,
            feeders_lost: self.feeders_lost,
        }
    }
}
