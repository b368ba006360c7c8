//! What a battle starts from, besides its rules, its encounter and its party.

use std::sync::Arc;

use super::{BattleOptions, Outfit, Tactics};

/// The default plays as the first release did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Setup {
    pub tactics: Arc<Tactics>,
    pub outfit: Arc<Outfit>,
    pub options: BattleOptions,
    pub openings: Openings,
    /// The place in the party of the hero who earned them.
    pub lead: usize,
}

impl Setup {
    /// With no charm and no opening.
    pub fn new(tactics: Arc<Tactics>, options: BattleOptions) -> Self {
        Self { tactics, options, ..Self::default() }
    }
}

/// Something done in the level that carries into a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// The hero came down on the monster.
    Stomp,
    /// A pound had dazed it.
    Pound,
    /// A dagger had wounded it.
    Dagger,
    /// It stood by a burning brazier.
    Brazier,
}

impl Opening {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] = &[
        ("stomp", Self::Stomp),
        ("pound", Self::Pound),
        ("dagger", Self::Dagger),
        ("brazier", Self::Brazier),
    ];
}

/// A set of [`Opening`]s.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Openings(u8);

impl Openings {
    /// Whether it is in the set.
    pub fn contains(self, opening: Opening) -> bool {
        self.0 & 1 << opening as u8 != 0
    }

    /// In the order of [`Opening::NAMED`].
    pub fn iter(self) -> impl Iterator<Item = Opening> {
        Opening::NAMED.iter().map(|(_, opening)| *opening).filter(move |opening| self.contains(*opening))
    }
}

impl FromIterator<Opening> for Openings {
    fn from_iter<I: IntoIterator<Item = Opening>>(openings: I) -> Self {
        Self(openings.into_iter().fold(0, |bits, opening| bits | 1 << opening as u8))
    }
}
