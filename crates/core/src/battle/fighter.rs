//! One creature in a battle.

use super::{Condition, Creature, CreatureId, Element, Member, SkillId};

/// A fighter's own small machine. It never changes by itself: the battle's state directs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FighterState {
    /// At its place.
    Normal,
    /// This many 255ths of the way to that fighter.
    Moving(usize, u8),
    /// Striking that fighter from close by, or casting from its place, for this many steps so far.
    Attacking(Option<usize>, u8),
    /// Just hurt, this many steps ago.
    Blinking(u8),
    /// Out of the fight.
    Fallen,
}

/// A hero or an enemy, as it is now.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Fighter {
    pub creature: CreatureId,
    pub is_hero: bool,
    /// Its place on its side, from 0.
    pub slot: u8,
    pub level: u8,
    pub health: u16,
    pub most_health: u16,
    pub mana: u16,
    pub most_mana: u16,
    /// Toward its special.
    pub charge: u8,
    /// The blow that it has announced for its next turn.
    pub winding_up: Option<SkillId>,
    pub state: FighterState,
    /// The creature that it was before any change of phase.
    pub origin: CreatureId,
    /// For how many more blows it is open.
    pub exposed: u8,
    /// The round in which it will stand again.
    pub back_in_round: Option<u16>,
    /// How many it has taken, if it is an enemy.
    pub(crate) turns: u8,
    /// Of the last damage that it took.
    pub(crate) last_element: Option<Element>,
    /// Turns left, by condition.
    pub(crate) conditions: [u8; 4],
    /// The same, as its latest turn began: a condition still counts on the turn that spends it.
    pub(crate) at_turn_start: [u8; 4],
}

impl Fighter {
    pub(crate) fn new(member: Member, creature: &Creature, level: u8, is_hero: bool, slot: u8) -> Self {
        let (most_health, most_mana) = creature.at_level(level);
        Self {
            creature: member.creature,
            is_hero,
            slot,
            level,
            health: member.health.min(most_health),
            most_health,
            mana: member.mana.min(most_mana),
            most_mana,
            charge: member.charge,
            winding_up: None,
            state: if member.health == 0 { FighterState::Fallen } else { FighterState::Normal },
            origin: member.creature,
            exposed: 0,
            back_in_round: None,
            turns: 0,
            last_element: None,
            conditions: [0; 4],
            at_turn_start: [0; 4],
        }
    }

    /// Whether it has health left.
    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// How many of its turns the condition still lasts.
    pub fn turns_of(&self, condition: Condition) -> u8 {
        self.conditions[condition as usize]
    }

    pub(crate) fn has(&self, condition: Condition) -> bool {
        self.turns_of(condition) > 0
    }

    pub(crate) fn acts_with(&self, condition: Condition) -> bool {
        self.at_turn_start[condition as usize] > 0
    }

    pub(crate) fn is_at_or_below(&self, percent: u8) -> bool {
        u32::from(self.health) * 100 <= u32::from(self.most_health) * u32::from(percent)
    }
}

/// A set of fighters, by their indices in the arena.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Targets(u16);

impl Targets {
    /// That fighter alone.
    pub fn one(fighter: usize) -> Self {
        Self(1 << fighter)
    }

    /// Whether the fighter is in the set.
    pub fn contains(self, fighter: usize) -> bool {
        fighter < 16 && self.0 >> fighter & 1 == 1
    }
}

impl Iterator for Targets {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<usize> for Targets {
    fn from_iter<T: IntoIterator<Item = usize>>(fighters: T) -> Self {
        Self(fighters.into_iter().fold(0, |bits, fighter| bits | 1 << fighter))
    }
}
