//! A two-pole state-variable filter, which stays stable while its frequency moves.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use crate::RATE;

/// The highest frequency that the filter is tuned to, as a share of the rate.
const CEILING: f32 = 0.45;

/// The filter's memory: one value for each of its integrators.
#[derive(Default)]
pub struct TwoPole {
    band: f32,
    low: f32,
}

impl TwoPole {
    /// Keeps what lies under `cutoff`.
    pub fn low_pass(&mut self, block: &mut [f32], cutoff: f32) {
        self.run(block, cutoff, FRAC_1_SQRT_2, |_, low| low);
    }

    /// Keeps what lies round `centre`, and makes up for the power that white noise would lose.
    pub fn band_pass(&mut self, block: &mut [f32], centre: f32, q: f32) {
        let make_up = (RATE as f32 / (PI * centre * q)).sqrt();
        self.run(block, centre, q, |band, _| band * make_up);
    }

    fn run(&mut self, block: &mut [f32], frequency: f32, q: f32, output: impl Fn(f32, f32) -> f32) {
        let tuning = (PI * (frequency / RATE as f32).min(CEILING)).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + 1.0 / q));
        for sample in block {
            let band = scale * self.band + scale * tuning * (*sample - self.low);
            let low = self.low + tuning * band;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = output(band, low);
        }
    }
}
