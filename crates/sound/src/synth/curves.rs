//! How an instrument's level, pitch and colour move, by the time since the note began.

use std::f32::consts::TAU;

use crate::instrument::{Envelope, Filter, Fm, Instrument};

impl Instrument {
    /// How many semitones the bend and the vibrato add.
    pub(super) fn detune_at(&self, time: f32) -> f32 {
        let bend = self.bend.as_ref().map_or(0.0, |bend| bend.semitones * fade(time, bend.decay));
        let vibrato = self.vibrato.as_ref().map_or(0.0, |vibrato| {
            vibrato.depth * (time / vibrato.onset).min(1.0).powi(2) * (TAU * vibrato.rate * time).sin()
        });
        bend + vibrato
    }
}

impl Envelope {
    /// The level of a note that is released after `held` seconds.
    pub(super) fn level_at(&self, time: f32, held: f32) -> f32 {
        let rise = (time / self.attack).min(1.0);
        let body = self.sustain + (1.0 - self.sustain) * fade((time - self.attack).max(0.0), self.decay);
        let left = 1.0 - ((time - held) / self.release).clamp(0.0, 1.0);
        rise * body * left * left
    }
}

impl Fm {
    /// The depth, in cycles.
    pub(super) fn depth_at(&self, time: f32) -> f32 {
        self.depth / TAU * fade(time, self.decay)
    }
}

impl Filter {
    /// The cutoff.
    pub(super) fn cutoff_at(&self, time: f32) -> f32 {
        self.to + (self.from - self.to) * fade(time, self.decay)
    }
}

/// Falls from 1 towards 0. It stops short of subnormal numbers, which are slow.
fn fade(time: f32, decay: f32) -> f32 {
    (-(time / decay).min(20.0)).exp()
}
