//! A score: which instrument plays what, and when. `docs/makers/sound.md` describes its text.

mod mix;
mod phrase;
mod reader;
mod section;
#[cfg(test)]
mod tests;
mod tone;

use std::ops::RangeInclusive;
use std::str::FromStr;

pub use self::mix::Mix;
pub use self::tone::Tone;
use crate::frames_in;
use crate::instrument::Instrument;

/// A value, or what is wrong with the text that should have given it.
type Reading<T> = Result<T, String>;

/// A piece, with its repeats written out and its chords turned into pitches.
#[derive(Debug)]
pub struct Sheet<'a> {
    /// The seconds in a step, which is the unit of all lengths.
    pub step: f32,
    /// Its length.
    pub steps: u32,
    /// The level of its loudest moment, in decibels of full scale.
    pub loudness: f32,
    /// The seconds between two repeats of the echo.
    pub echo: f32,
    /// One for each instrument that it names.
    pub parts: Vec<Part<'a>>,
}

impl Sheet<'_> {
    /// Its length in frames, without what rings on after it.
    pub fn frames(&self) -> usize {
        frames_in(self.steps as f32 * self.step)
    }
}

/// All that one instrument plays.
#[derive(Debug)]
pub struct Part<'a> {
    /// The instrument's name.
    pub name: &'a str,
    /// The instrument.
    pub instrument: &'a Instrument,
    /// Its level and place.
    pub mix: Mix,
    /// Its notes, in order of their start.
    pub notes: Vec<Note>,
}

/// One note of a part.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    /// The step on which it starts.
    pub start: u32,
    /// How long it is held.
    pub steps: u32,
    /// Its pitch.
    pub tone: Tone,
    /// The decibels that it adds to the part's volume.
    pub accent: f32,
}

fn number<T: FromStr>(word: &str) -> Reading<T> {
    word.parse().map_err(|_| format!("`{word}` is not a valid number here"))
}

fn within(word: &str, range: RangeInclusive<f32>) -> Reading<f32> {
    let outside = || format!("`{word}` is not from {} to {}", range.start(), range.end());
    Some(number(word)?).filter(|value| range.contains(value)).ok_or_else(outside)
}
