//! What can be wrong with a sound.

use std::ops::RangeInclusive;

use crate::recording::Recording;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Length,
    Level,
    Clipping,
    Offset,
    Click,
    Mono,
    Lopsided,
}

pub fn effect_faults(effect: &Recording) -> Vec<Fault> {
    let ends = [effect.frames[0], effect.frames[effect.frames.len() - 1]];
    let click = ends.as_flattened().iter().any(|sample| sample.abs() > 0.005);
    faults(effect, 0.03..=3.5, -36.0..=-16.0, &[(Fault::Click, click)])
}

pub fn tune_faults(tune: &Recording) -> Vec<Fault> {
    let width = tune.mean(|[left, right]| (left - right).powi(2));
    let lean = tune.mean(|[left, _]| left * left) / tune.mean(|[_, right]| right * right);
    let own = [
        (Fault::Click, clicks_at_seam(&tune.frames)),
        (Fault::Mono, 10.0 * width.log10() < tune.level() - 15.0),
        (Fault::Lopsided, (10.0 * lean.log10()).abs() > 1.5),
    ];
    faults(tune, 25.0..=240.0, -28.0..=-21.0, &own)
}

/// Whether two sounds start with much the same wave, at whatever level.
pub fn alike(one: &Recording, other: &Recording) -> bool {
    let product = |a: &Recording, b: &Recording| -> f32 {
        a.frames.iter().zip(&b.frames).take(16_000).map(|(a, b)| a[0] * b[0] + a[1] * b[1]).sum()
    };
    product(one, other).abs() > 0.8 * (product(one, one) * product(other, other)).sqrt()
}

/// The faults that any sound can have, then those of `own` that hold.
fn faults(
    sound: &Recording,
    seconds: RangeInclusive<f32>,
    level: RangeInclusive<f64>,
    own: &[(Fault, bool)],
) -> Vec<Fault> {
    let common = [
        (Fault::Length, !seconds.contains(&sound.seconds())),
        (Fault::Level, !level.contains(&sound.level())),
        (Fault::Clipping, sound.peak() > 0.9),
        (Fault::Offset, (0..2).any(|side| sound.mean(|frame| frame[side]).abs() > 0.001)),
    ];
    common.iter().chain(own).filter(|(_, found)| *found).map(|&(fault, _)| fault).collect()
}

/// Whether the wave turns much more sharply into the first frame than it does in the last ones.
fn clicks_at_seam(frames: &[[f32; 2]]) -> bool {
    (0..2).any(|side| {
        let around = frames[frames.len() - 200..].iter().chain(&frames[..1]);
        let wave: Vec<_> = around.map(|frame| frame[side]).collect();
        let mut turns = wave.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs());
        let seam = turns.next_back().unwrap();
        seam > 0.003 + 1.5 * turns.fold(0.0, f32::max)
    })
}
