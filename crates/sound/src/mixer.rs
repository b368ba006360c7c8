//! Plays every note of a score, and places it in time and between the speakers.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;

use crate::score::{Part, Sheet};
use crate::{Frame, echo, frames_in, gain, synth};

/// The whole score at no particular level, followed by all that rings on after its end.
pub fn mix(score: &Sheet) -> Vec<Frame> {
    let release = score.parts.iter().map(|part| part.instrument.envelope.release).fold(0.0, f32::max);
    let delay = frames_in(score.echo);
    let length = score.frames() + frames_in(release) + echo::tail(delay);
    let mut frames = vec![[0.0; 2]; length];
    let mut to_echo = vec![0.0; length];
    for part in &score.parts {
        add_part(part, score.step, &mut frames, &mut to_echo);
    }
    echo::add(&mut frames, &to_echo, delay);
    frames
}

fn add_part(part: &Part, step: f32, frames: &mut [Frame], to_echo: &mut [f32]) {
    // Music repeats itself, so most notes have been played before.
    let mut played = HashMap::new();
    for (note, side) in part.notes.iter().zip([-1.0, 1.0].into_iter().cycle()) {
        let samples = played
            .entry((note.tone, note.steps))
            .or_insert_with(|| synth::play(part.instrument, note.tone, note.steps as f32 * step));
        let level = gain(part.mix.volume + note.accent);
        let [left, right] = pan(part.mix.pan + side * part.mix.spread).map(|share| share * level);
        let start = frames_in(note.start as f32 * step);
        for (frame, sample) in frames[start..].iter_mut().zip(&*samples) {
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
        for (sent, sample) in to_echo[start..].iter_mut().zip(&*samples) {
            *sent += sample * level * part.mix.echo;
        }
    }
}

/// Each speaker's share of a sound placed from -1 (left) to 1 (right), at constant power.
fn pan(place: f32) -> Frame {
    let angle = (place.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
    [angle.cos(), angle.sin()]
}
