//! What came to battles after the first release: traits, timed presses, openings, difficulties, charms and gifts.
//!
//! The default has none of them, and plays as the first release did.

use super::{Charm, CharmId, CreatureId, Element, EncounterId, Gift, Opening, SkillId};
use crate::Talent;

/// It goes with one set of [`Rules`](super::Rules), whose ids it uses.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactics {
    /// In the order of the creatures.
    pub traits: Vec<Traits>,
    /// Spells that every hero knows, which have their own place in the menu.
    pub commands: Vec<SkillId>,
    /// The skills that expose their target, each with for how many blows.
    pub exposing: Vec<(SkillId, u8)>,
    /// How many percent more damage an exposed fighter takes.
    pub exposure: u8,
    /// What a timed press adds to a hero's roll.
    pub timed_bonus: u8,
    /// How many percent a timed press takes off an enemy's blow.
    pub softening: u8,
    /// What the hero who earned an opening does before the first turn.
    pub openings: Vec<(Opening, SkillId)>,
    /// For a difficulty, the percent of their damage that heroes deal, and that enemies do.
    pub difficulties: Vec<(Difficulty, [u16; 2])>,
    /// All that there are.
    pub charms: Vec<Charm>,
    /// How many can be worn at first.
    pub charm_slots: u8,
    /// What winning an encounter gives.
    pub prizes: Vec<(EncounterId, CharmId)>,
    /// One of these is chosen at each new party level.
    pub gifts: Vec<Gift>,
}

impl Tactics {
    /// Those of one creature.
    pub fn traits(&self, creature: CreatureId) -> Traits {
        self.traits.get(usize::from(creature.0)).copied().unwrap_or_default()
    }

    /// For how many blows a skill exposes its target.
    pub fn exposes(&self, skill: SkillId) -> u8 {
        self.exposing.iter().find(|(id, _)| *id == skill).map_or(0, |(_, blows)| *blows)
    }

    /// Finds a charm by its id in the files.
    pub fn charm(&self, id: &str) -> Option<CharmId> {
        self.charms.iter().position(|charm| charm.id == id).map(|index| CharmId(index as u16))
    }

    pub(super) fn damage_percent(&self, difficulty: Difficulty, by_hero: bool) -> u16 {
        let found = self.difficulties.iter().find(|(other, _)| *other == difficulty);
        found.map_or(100, |(_, percents)| percents[usize::from(!by_hero)])
    }
}

/// What a creature has besides its numbers. A close blow is physical, is aimed at one foe, and is no item.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traits {
    /// A hero's, in levels.
    pub talent: Option<Talent>,
    /// A hero's, to time a blow.
    pub gesture: Gesture,
    /// Added to its armour against close blows, unless it is stunned or exposed.
    pub flies: u8,
    /// Dealt to whoever lands a close blow on it, unless it is exposed.
    pub spikes: u16,
    /// The percent of damage that it spares those allies that do not shield, unless it is stunned.
    pub shields: u8,
    /// Added to its allies' damage.
    pub enrages: u16,
    /// Given back to the first enemy on each of its turns.
    pub feeds: u16,
    /// Whom it calls, and every how many rounds from the first.
    pub summons: Option<(CreatureId, u8)>,
    /// What it ends in, and on which of its turns.
    pub explodes: Option<(SkillId, u8)>,
    /// A part makes no plain attack, and falls with the last enemy that is none.
    pub is_part: bool,
    /// How many whole rounds it stays down, unless this element felled it.
    pub regrows: Option<(u8, Option<Element>)>,
    /// When the last of its kind falls, the first enemy loses any wind-up and is exposed for this many blows.
    pub exposes: u8,
    /// What beating it pays.
    pub coins: u16,
}

/// What a player does to time a blow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gesture {
    /// One press, on the cue.
    #[default]
    Tap,
    /// A press, and its release on the cue.
    Hold,
    /// A press on each of three cues.
    Rhythm,
}

impl Gesture {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] = &[("tap", Self::Tap), ("hold", Self::Hold), ("rhythm", Self::Rhythm)];
}

/// It scales damage alone, so it can change in the middle of a battle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Difficulty {
    Story,
    #[default]
    Standard,
    Hard,
}

impl Difficulty {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] =
        &[("story", Self::Story), ("standard", Self::Standard), ("hard", Self::Hard)];
}

/// What becomes of a blow that could be timed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Timing {
    /// It is not.
    #[default]
    Off,
    /// The battle waits to be told.
    Pressed,
    /// It always is.
    Automatic,
}

impl Timing {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] =
        &[("off", Self::Off), ("pressed", Self::Pressed), ("automatic", Self::Automatic)];
}

/// What a player has chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct BattleOptions {
    pub difficulty: Difficulty,
    pub timing: Timing,
}

impl BattleOptions {
    /// With each of its fields.
    pub fn new(difficulty: Difficulty, timing: Timing) -> Self {
        Self { difficulty, timing }
    }
}
