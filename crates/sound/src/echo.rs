//! An echo that bounces from side to side, duller and more blurred each time.

use std::mem;

use crate::Frame;

/// How much of each repeat is left in the next.
const FEEDBACK: f32 = 0.45;
/// The coefficient of the one-pole low-pass that dulls each repeat.
const BRIGHTNESS: f32 = 0.45;
/// The frames in the all-pass filters that blur each side: primes, so that their repeats seldom meet.
const BLURS: [[usize; 2]; 2] = [[149, 443], [211, 367]];
const BLUR_FEEDBACK: f32 = 0.5;
/// The number of repeats after which nothing can be heard.
const REPEATS: usize = 10;
/// An offset far too small to hear, which keeps a dying echo from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// How many frames the echo rings on after its input ends.
pub fn tail(delay: usize) -> usize {
    REPEATS * (delay + BLURS[0].iter().sum::<usize>())
}

/// Adds to `frames` the echo of `input`, whose repeats are `delay` frames apart.
pub fn add(frames: &mut [Frame], input: &[f32], delay: usize) {
    let [mut left, mut right] = BLURS.map(|blurs| Side::new(delay, blurs));
    let mut back = 0.0;
    for (frame, input) in frames.iter_mut().zip(input) {
        let first = left.pass(input + FEEDBACK * back + FLOOR);
        // The right side gets some of the input too, or the whole echo would lean left.
        back = right.pass(FEEDBACK * first - 0.75 * input);
        frame[0] += first;
        frame[1] += back;
    }
}

/// One side of the echo: a delay, a low-pass and the blurs.
struct Side {
    delay: Delay,
    dulled: f32,
    blurs: [Delay; 2],
}

impl Side {
    fn new(delay: usize, blurs: [usize; 2]) -> Self {
        Self { delay: Delay::new(delay), dulled: 0.0, blurs: blurs.map(Delay::new) }
    }

    fn pass(&mut self, sample: f32) -> f32 {
        self.dulled += BRIGHTNESS * (self.delay.pass(sample) - self.dulled);
        self.blurs.iter_mut().fold(self.dulled, |sample, blur| blur.all_pass(sample))
    }
}

/// A ring of the latest samples.
struct Delay {
    samples: Vec<f32>,
    oldest: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length.max(1)], oldest: 0 }
    }

    /// Takes a sample in, and gives the oldest one out.
    fn pass(&mut self, sample: f32) -> f32 {
        let out = mem::replace(&mut self.samples[self.oldest], sample);
        self.oldest = if self.oldest + 1 == self.samples.len() { 0 } else { self.oldest + 1 };
        out
    }

    /// Smears a sound in time without changing its colour.
    fn all_pass(&mut self, sample: f32) -> f32 {
        let fed = sample + BLUR_FEEDBACK * self.samples[self.oldest];
        self.pass(fed) - BLUR_FEEDBACK * fed
    }
}
