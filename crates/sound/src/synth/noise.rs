//! Noise with a pitch, for drums and wind.

use super::filter::TwoPole;

/// A band of noise. The same seed gives the same samples.
pub struct Noise {
    state: u32,
    q: f32,
    poles: TwoPole,
}

impl Noise {
    /// Noise whose band is the narrower the higher `q` is.
    pub fn new(seed: u32, q: f32) -> Self {
        Self { state: seed.wrapping_mul(0x9e37_79b9) | 1, q, poles: TwoPole::default() }
    }

    /// Writes the next samples, with the band round `frequency`.
    pub fn fill(&mut self, block: &mut [f32], frequency: f32) {
        block.fill_with(|| self.white());
        self.poles.band_pass(block, frequency, self.q);
    }

    /// The next number of a xorshift sequence, from -1 to 1.
    fn white(&mut self) -> f32 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 17;
        self.state ^= self.state << 5;
        self.state.cast_signed() as f32 / i32::MAX as f32
    }
}
