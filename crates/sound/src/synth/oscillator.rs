//! Pitched waves, summed from sines so that they hold nothing too high for the sample rate.

use std::array;
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use crate::RATE;
use crate::instrument::{Instrument, Wave};

/// The top bits of a phase index a cycle, and the others lie between two of its samples.
const INDEX_BITS: u32 = 10;
const SIZE: usize = 1 << INDEX_BITS;
/// A whole turn of a phase, which is a `u32` so that it wraps round by itself.
const TURN: f32 = (1u64 << u32::BITS) as f32;
/// No overtone is higher than this, in hertz. The rest of the range is room for bends and FM.
const HIGHEST_OVERTONE: f32 = 10_000.0;
const MOST_HARMONICS: usize = 40;
/// The level of an instrument's double. At full level the two would cancel at every beat.
const DOUBLE_LEVEL: f32 = 0.45;

type Cycle = [f32; SIZE];

static SINE: LazyLock<Cycle> = LazyLock::new(|| array::from_fn(|at| (TAU * at as f32 / SIZE as f32).sin()));

/// A wave, its double and the sine that modulates both.
pub struct Oscillator {
    cycle: Cycle,
    double_ratio: Option<f32>,
    fm_ratio: f32,
    phase: u32,
    double_phase: u32,
    fm_phase: u32,
}

impl Oscillator {
    /// An oscillator for a note that goes no higher than `top` hertz.
    pub fn new(instrument: &Instrument, top: f32) -> Self {
        Self {
            cycle: cycle(&instrument.wave, ((HIGHEST_OVERTONE / top) as usize).clamp(1, MOST_HARMONICS)),
            double_ratio: instrument.double.map(|semitones| (semitones / 12.0).exp2()),
            fm_ratio: instrument.fm.as_ref().map_or(0.0, |fm| fm.ratio),
            phase: 0,
            double_phase: 0,
            fm_phase: 0,
        }
    }

    /// Writes the next samples, at `frequency` and with an FM depth in cycles.
    pub fn fill(&mut self, block: &mut [f32], frequency: f32, depth: f32) {
        let stride = |ratio: f32| phase(ratio * frequency / RATE as f32);
        let (own, double, fm) = (stride(1.0), self.double_ratio.map(stride), stride(self.fm_ratio));
        let sine = &*SINE;
        for sample in block {
            let shift = if depth == 0.0 { 0 } else { phase(depth * read(sine, self.fm_phase)) };
            *sample = read(&self.cycle, self.phase.wrapping_add(shift));
            if let Some(double) = double {
                *sample += DOUBLE_LEVEL * read(&self.cycle, self.double_phase.wrapping_add(shift));
                self.double_phase = self.double_phase.wrapping_add(double);
            }
            self.phase = self.phase.wrapping_add(own);
            self.fm_phase = self.fm_phase.wrapping_add(fm);
        }
    }
}

/// The phase after some turns, forwards or backwards.
fn phase(turns: f32) -> u32 {
    (turns * TURN) as i64 as u32
}

/// The value of `cycle` at `phase`, interpolated.
fn read(cycle: &Cycle, phase: u32) -> f32 {
    let index = (phase >> (u32::BITS - INDEX_BITS)) as usize;
    let between = (phase << INDEX_BITS) as f32 / TURN;
    cycle[index] + (cycle[(index + 1) % SIZE] - cycle[index]) * between
}

/// One cycle of the first harmonics of `wave`, with the power of a sine.
fn cycle(wave: &Wave, harmonics: usize) -> Cycle {
    let strengths: Vec<f32> = (1..=harmonics).map(|harmonic| strength(wave, harmonic)).collect();
    let norm = strengths.iter().map(|strength| strength * strength).sum::<f32>().sqrt();
    let sine = &*SINE;
    let mut cycle = [0.0; SIZE];
    for (harmonic, strength) in (1..).zip(strengths).filter(|&(_, strength)| strength != 0.0) {
        let share = strength / norm;
        for (at, sample) in cycle.iter_mut().enumerate() {
            *sample += share * sine[at * harmonic % SIZE];
        }
    }
    cycle
}

/// The amplitude of one harmonic of `wave`. The fundamental is the first.
fn strength(wave: &Wave, harmonic: usize) -> f32 {
    let n = harmonic as f32;
    match wave {
        Wave::Sine | Wave::Noise(_) => f32::from(harmonic == 1),
        Wave::Triangle => [0.0, 1.0, 0.0, -1.0][harmonic % 4] / (n * n),
        Wave::Saw => 1.0 / n,
        Wave::Pulse(width) => (PI * n * width).sin() / n,
        Wave::Harmonics(strengths) => strengths.get(harmonic - 1).copied().unwrap_or(0.0),
    }
}
