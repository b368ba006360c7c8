//! Gambade's effects and tunes, from scores and Ogg Vorbis files to samples.
//!
//! The effects and instruments of `assets/sound/` are built in. This crate opens no device and reads no
//! clock: the same sound always gives the same samples.
//!
//! ```
//! use gambade_sound::{Effect, RATE};
//!
//! let frames = Effect::Jump.render();
//! assert!(frames.len() < RATE as usize / 2);
//! ```

mod built_in;
mod catalogue;
mod compat;
mod echo;
mod instrument;
mod master;
mod mixer;
mod music;
mod score;
mod synth;
mod vorbis;

pub use catalogue::Effect;
#[allow(deprecated)]
pub use compat::Tune;
pub use music::{Music, MusicError, Samples};

/// Frames a second, in every sound that comes from a score.
pub const RATE: u32 = 32_000;

/// A left and a right sample, each from -1 to 1.
type Frame = [f32; 2];

/// The number of frames nearest to a duration.
fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// The factor by which a level in decibels scales samples.
fn gain(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}
