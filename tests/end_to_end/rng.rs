//! Seeded chance, and how much of it to try.

/// The count for `scripts/torment`, or else the quick one.
pub fn effort(quick: usize, thorough: usize) -> usize {
    if std::env::var_os("GAMBADE_THOROUGH").is_some() { thorough } else { quick }
}

pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// One of some words that are separated by spaces.
    pub fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        words.split(' ').nth(self.below(words.split(' ').count())).unwrap()
    }
}
