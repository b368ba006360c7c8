//! What a quick run earns.

/// From the easiest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// In files, messages and the art.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// The most steps that each medal of a level allows, from bronze to gold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MedalTimes(pub [u32; 3]);

impl MedalTimes {
    /// The best that a run of this many steps earns.
    pub fn earned(self, steps: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| steps <= self.of(medal))
    }

    /// The easiest that it does not.
    pub fn next(self, steps: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| steps > self.of(medal))
    }

    /// In steps.
    pub fn of(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }
}
