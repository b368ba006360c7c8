//! Turns a mix into a finished sound: no rumble, the right level, and clean ends or a clean seam.

use std::f32::consts::TAU;

use crate::{Frame, RATE, frames_in, gain};

/// What lies under this frequency in hertz is rumble or offset.
const RUMBLE: f32 = 25.0;
/// Loudness is that of the loudest stretch of this many seconds.
const WINDOW: f32 = 0.1;
/// An effect ends when it stays this many decibels under its loudness.
const SILENCE: f32 = -40.0;
/// The seconds over which an effect's end fades.
const FADE: f32 = 0.01;

/// A sound that is played once: it is cut where it has died away.
pub fn one_shot(mut frames: Vec<Frame>, loudness: f32) -> Vec<Frame> {
    remove_rumble(&mut frames);
    set_loudness(&mut frames, loudness);
    let silence = gain(loudness + SILENCE);
    let last = frames.iter().rposition(|frame| frame.iter().any(|sample| sample.abs() > silence));
    let fade = frames_in(FADE);
    frames.truncate(last.unwrap_or(0) + fade);
    frames.shrink_to_fit();
    for (left, frame) in frames.iter_mut().rev().take(fade).enumerate() {
        *frame = frame.map(|sample| sample * left as f32 / fade as f32);
    }
    frames
}

/// A loop of `length` frames: all that rings on after them is laid over their start.
pub fn looped(mut frames: Vec<Frame>, length: usize, loudness: f32) -> Vec<Frame> {
    remove_rumble(&mut frames);
    let tail = frames.split_off(length);
    for (at, late) in (0..length).cycle().zip(tail) {
        frames[at] = [frames[at][0] + late[0], frames[at][1] + late[1]];
    }
    set_loudness(&mut frames, loudness);
    frames
}

/// A one-pole high-pass filter.
fn remove_rumble(frames: &mut [Frame]) {
    let speed = TAU * RUMBLE / RATE as f32;
    let mut rumble = [0.0; 2];
    for frame in frames {
        for (sample, rumble) in frame.iter_mut().zip(&mut rumble) {
            *sample -= *rumble;
            *rumble += speed * *sample;
        }
    }
}

/// Scales `frames` so that the RMS of their loudest window is `loudness` decibels of full scale.
fn set_loudness(frames: &mut [Frame], loudness: f32) {
    let window = frames_in(WINDOW);
    let energy = |chunk: &[Frame]| chunk.iter().map(|[left, right]| left * left + right * right).sum();
    let loudest = frames.chunks(window).map(energy).fold(f32::EPSILON, f32::max);
    let scale = gain(loudness) / (loudest / (2 * window) as f32).sqrt();
    frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= scale);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_rings_past_a_loop_is_heard_at_its_start() {
        let mut frames = vec![[0.0; 2]; 3000];
        frames[2010] = [1.0, 0.0];
        let frames = looped(frames, 2000, -40.0);
        assert_eq!(frames.len(), 2000);
        assert!(frames[10][0] > 0.5);
    }
}
