//! What `instruments.json` says of an instrument. Times are in seconds, and frequencies in hertz.
//!
//! Every `decay` is the time in which something falls to 37% of what it was.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Instruments by name.
pub type Orchestra = BTreeMap<String, Instrument>;

/// How a note is turned into sound.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    /// The raw sound.
    pub wave: Wave,
    /// The level over time.
    pub envelope: Envelope,
    /// Adds the overtones of a bell or of a plucked string.
    pub fm: Option<Fm>,
    /// Takes the edge off.
    pub filter: Option<Filter>,
    /// Makes long notes waver.
    pub vibrato: Option<Vibrato>,
    /// Starts each note off its pitch.
    pub bend: Option<Bend>,
    /// Doubles the wave with a copy this many semitones higher.
    pub double: Option<f32>,
}

/// The raw sound of an instrument.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wave {
    /// No overtones.
    Sine,
    /// Faint odd overtones.
    Triangle,
    /// Every overtone.
    Saw,
    /// High for this share of each cycle.
    Pulse(f32),
    /// The strength of each harmonic, from the fundamental up.
    Harmonics(Vec<f32>),
    /// A band of noise round the note's pitch, with this Q: the higher, the narrower.
    Noise(f32),
}

/// A note's level over time.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Envelope {
    /// The time to reach full level.
    pub attack: f32,
    /// How slowly the level then falls to `sustain`.
    pub decay: f32,
    /// The level of a held note, from 0 to 1.
    #[serde(default)]
    pub sustain: f32,
    /// The time from the note's end to silence.
    pub release: f32,
}

/// A sine that shakes the wave's phase.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fm {
    /// Its frequency over the note's.
    pub ratio: f32,
    /// How far it shakes at first, in radians.
    pub depth: f32,
    /// How slowly the depth fades.
    pub decay: f32,
}

/// A low-pass filter whose cutoff moves as the note goes on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    /// The cutoff at first.
    pub from: f32,
    /// The cutoff in the end.
    pub to: f32,
    /// How slowly it goes from one to the other.
    pub decay: f32,
}

/// A wavering of the pitch.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    /// Its frequency.
    pub rate: f32,
    /// How far it goes each way, in semitones.
    pub depth: f32,
    /// The time it takes to grow to that depth.
    pub onset: f32,
}

/// A slide onto the note's pitch.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    /// How far above the pitch it starts.
    pub semitones: f32,
    /// How slowly it settles.
    pub decay: f32,
}
