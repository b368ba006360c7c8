//! What a party brings to a level: its heroes' talents, and its perks.

use crate::Perks;
use crate::battle::{MOST_HEROES, Party, Tactics};

/// What one hero can do besides running, jumping and dashing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Talent {
    /// Trips a far switch, cuts a rope, knocks down what hangs and wounds a monster.
    Dagger,
    /// Breaks cracked blocks, and bounces off spikes and monsters.
    Pound,
    /// Slows a fall, rides updraughts and lights braziers.
    Glide,
    /// Grows a leaf underfoot.
    Leaf,
}

impl Talent {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] =
        &[("dagger", Self::Dagger), ("pound", Self::Pound), ("glide", Self::Glide), ("leaf", Self::Leaf)];

    /// In the files and in the trace.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// The default has no hero to swap to, no talent and no perk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Team {
    talents: [Option<Talent>; MOST_HEROES],
    size: u8,
    perks: Perks,
}

impl Team {
    /// With one hero for each of the first four `talents`.
    pub fn new(talents: impl IntoIterator<Item = Option<Talent>>, perks: Perks) -> Self {
        let mut team = Self { perks, ..Self::default() };
        for (place, talent) in team.talents.iter_mut().zip(talents) {
            (*place, team.size) = (talent, team.size + 1);
        }
        team
    }

    /// That of a party.
    pub fn of(party: &Party, tactics: &Tactics, perks: Perks) -> Self {
        Self::new(party.members.iter().map(|member| tactics.traits(member.creature).talent), perks)
    }

    /// How many heroes it has.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// That of the hero who has this place in the party.
    pub fn talent(&self, member: usize) -> Option<Talent> {
        self.talents[member % self.size().max(1)]
    }

    /// From what it wears and has learnt.
    pub fn perks(&self) -> &Perks {
        &self.perks
    }
}
