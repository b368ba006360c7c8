//! A sound as a 16-bit WAV file gives it back, and its measures.

use gambade_sound::RATE;
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

const FULL_SCALE: f32 = i16::MAX as f32;

/// Left and right samples.
#[derive(Clone)]
pub struct Recording {
    pub frames: Vec<[f32; 2]>,
}

impl Recording {
    /// Writes `frames` to a file, and reads them back.
    pub fn of(frames: &[[f32; 2]]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sound.wav");
        let spec =
            WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let mut writer = WavWriter::create(&path, spec).unwrap();
        for sample in frames.as_flattened() {
            assert!(sample.is_finite());
            writer.write_sample((sample * FULL_SCALE).round() as i16).unwrap();
        }
        writer.finalize().unwrap();

        let read = WavReader::open(&path).unwrap().into_samples::<i16>();
        let samples: Vec<_> = read.map(|sample| f32::from(sample.unwrap()) / FULL_SCALE).collect();
        assert_eq!(samples.len(), 2 * frames.len());
        Self { frames: samples.as_chunks().0.to_vec() }
    }

    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / RATE as f32
    }

    pub fn peak(&self) -> f32 {
        self.frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The RMS, in decibels of full scale.
    pub fn level(&self) -> f64 {
        10.0 * self.mean(|[left, right]| (left * left + right * right) / 2.0).log10()
    }

    /// The mean of some measure of each frame.
    pub fn mean(&self, measure: impl Fn([f32; 2]) -> f32) -> f64 {
        self.frames.iter().map(|&frame| f64::from(measure(frame))).sum::<f64>() / self.frames.len() as f64
    }
}
