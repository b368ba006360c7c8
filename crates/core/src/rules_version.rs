//! Which edition of the rules' code a run is played by.

/// Goes up with each change of behaviour that no number of the tuning or the battle files switches on.
///
/// A replay carries its version and is played by it, so the earlier behaviour stays in the code for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesVersion(u32);

impl RulesVersion {
    /// That of the first release, and of any replay that names none.
    pub const FIRST: Self = Self(1);
    /// That of new runs.
    pub const CURRENT: Self = Self(1);

    /// `None` for a version that this release cannot play.
    pub fn new(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::CURRENT.0).contains(&number).then_some(Self(number))
    }

    /// As files have it.
    pub fn number(self) -> u32 {
        self.0
    }
}
