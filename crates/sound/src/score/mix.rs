//! An instrument's level and place in one score.

use super::{Reading, within};

/// What a `mix` line says. All is 0 unless set.
#[derive(Debug, Default)]
pub struct Mix {
    /// The level, in decibels.
    pub volume: f32,
    /// The place, from -1 (left) to 1 (right).
    pub pan: f32,
    /// How far notes fall to the left and the right of that place, in turn.
    pub spread: f32,
    /// The share that is sent to the echo.
    pub echo: f32,
}

impl Mix {
    /// Reads words such as `volume -6 pan 0.3`.
    pub(super) fn read(words: &[&str]) -> Reading<Self> {
        let mut mix = Self::default();
        for pair in words.chunks(2) {
            match *pair {
                ["volume", value] => mix.volume = within(value, -80.0..=40.0)?,
                ["pan", value] => mix.pan = within(value, -1.0..=1.0)?,
                ["spread", value] => mix.spread = within(value, -1.0..=1.0)?,
                ["echo", value] => mix.echo = within(value, 0.0..=2.0)?,
                _ => return Err(format!("`{}` is not a setting of the mix", pair.join(" "))),
            }
        }
        Ok(mix)
    }
}
