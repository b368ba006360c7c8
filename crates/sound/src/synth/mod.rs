//! Plays one note on one instrument.

mod curves;
mod filter;
mod noise;
mod oscillator;

use self::filter::TwoPole;
use self::noise::Noise;
use self::oscillator::Oscillator;
use crate::instrument::{Instrument, Wave};
use crate::score::Tone;
use crate::{RATE, frames_in};

/// The number of samples between two readings of the curves, which move slowly.
const BLOCK: usize = 32;

/// The samples of `tone`, held for `held` seconds and then released.
pub fn play(instrument: &Instrument, tone: Tone, held: f32) -> Vec<f32> {
    let mut samples = vec![0.0; frames_in(held + instrument.envelope.release).next_multiple_of(BLOCK)];
    let frequency = |time: f32| hertz(tone.pitch_at(time / held) + instrument.detune_at(time));

    if let Wave::Noise(q) = instrument.wave {
        let mut noise = Noise::new(tone.from.into(), q);
        blocks(&mut samples).for_each(|(time, block)| noise.fill(block, frequency(time)));
    } else {
        let mut oscillator = Oscillator::new(instrument, hertz(tone.from.max(tone.to).into()));
        for (time, block) in blocks(&mut samples) {
            let depth = instrument.fm.as_ref().map_or(0.0, |fm| fm.depth_at(time));
            oscillator.fill(block, frequency(time), depth);
        }
    }

    if let Some(filter) = &instrument.filter {
        let mut poles = TwoPole::default();
        blocks(&mut samples).for_each(|(time, block)| poles.low_pass(block, filter.cutoff_at(time)));
    }

    let mut level = 0.0;
    for (time, block) in blocks(&mut samples) {
        let slope = (instrument.envelope.level_at(time, held) - level) / BLOCK as f32;
        for sample in block {
            level += slope;
            *sample *= level;
        }
    }
    samples
}

/// Each block of `samples`, with the time at which it ends.
fn blocks(samples: &mut [f32]) -> impl Iterator<Item = (f32, &mut [f32])> {
    (1..).map(|count| (count * BLOCK) as f32 / RATE as f32).zip(samples.chunks_mut(BLOCK))
}

/// The frequency of a MIDI pitch.
fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    /// One second of `wave` at full level.
    fn steady(wave: &str, from: u8, to: u8) -> Vec<f32> {
        let envelope = r#"{"attack": 0.001, "decay": 1, "sustain": 1, "release": 0.001}"#;
        let json = format!(r#"{{"wave": {wave}, "envelope": {envelope}}}"#);
        play(&serde_json::from_str(&json).unwrap(), Tone { from, to }, 1.0)
    }

    /// The amplitude of one frequency in `samples`.
    fn strength(samples: &[f32], frequency: f64) -> f64 {
        let (mut x, mut y) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let angle = TAU * frequency * index as f64 / f64::from(RATE);
            x += f64::from(sample) * angle.cos();
            y += f64::from(sample) * angle.sin();
        }
        2.0 * x.hypot(y) / samples.len() as f64
    }

    #[test]
    fn a4_sounds_at_440_hertz() {
        let samples = steady(r#""sine""#, 69, 69);
        assert!(strength(&samples, 440.0) > 0.99);
        assert!(strength(&samples, 441.0) < 0.01);
    }

    #[test]
    fn a_high_saw_has_overtones_but_no_aliases() {
        let samples = steady(r#""saw""#, 93, 93);
        assert!(strength(&samples, 3.0 * 1760.0) > 0.1);
        assert!(strength(&samples, f64::from(RATE) - 17.0 * 1760.0) < 0.001);
    }

    #[test]
    fn a_glide_goes_from_one_pitch_to_the_other() {
        let samples = steady(r#""sine""#, 69, 81);
        assert!(strength(&samples[..640], 440.0) > 0.9);
        assert!(strength(&samples[samples.len() - 640..], 880.0) > 0.9);
    }
}
