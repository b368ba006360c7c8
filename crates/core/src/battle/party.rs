//! The heroes between battles.

use super::{Creature, CreatureId, Rules, SkillId};

/// The most of one item that the bag holds.
const STACK: u16 = 99;

/// One hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Member {
    pub creature: CreatureId,
    pub health: u16,
    pub mana: u16,
    pub charge: u8,
}

impl Member {
    /// With all its health and mana, once those are cut to what its level allows.
    pub(crate) fn fresh(creature: CreatureId) -> Self {
        Self { creature, health: u16::MAX, mana: u16::MAX, charge: 0 }
    }
}

/// The heroes, who share their experience and their bag.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Party {
    pub members: Vec<Member>,
    pub experience: u32,
    /// Each item with its count, which may be 0.
    pub bag: Vec<(SkillId, u16)>,
}

impl Creature {
    /// Its most health and mana.
    pub fn at_level(&self, level: u8) -> (u16, u16) {
        let grown =
            |base: u16, growth: u16| base.saturating_add(growth.saturating_mul(u16::from(level.max(1) - 1)));
        (grown(self.health, self.growth.0), grown(self.mana, self.growth.1))
    }
}

impl Party {
    /// A new game's heroes and bag, brought to a level and rested.
    pub fn at_level(rules: &Rules, level: u8) -> Self {
        let experience =
            rules.balance.levels.iter().take(usize::from(level).saturating_sub(1)).next_back().copied();
        let members = rules.balance.party.iter().copied().map(Member::fresh).collect();
        let mut party = Self { members, experience: experience.unwrap_or(0), bag: rules.balance.bag.clone() };
        party.rest(rules);
        party
    }

    /// From 1.
    pub fn level(&self, rules: &Rules) -> u8 {
        1 + rules.balance.levels.iter().filter(|&&needed| needed <= self.experience).count() as u8
    }

    /// Gives back all health and mana.
    pub fn rest(&mut self, rules: &Rules) {
        let level = self.level(rules);
        for member in &mut self.members {
            (member.health, member.mana) = rules[member.creature].at_level(level);
        }
    }

    /// How many of an item are in the bag.
    pub fn count(&self, item: SkillId) -> u16 {
        self.bag.iter().find(|(held, _)| *held == item).map_or(0, |(_, count)| *count)
    }

    /// Puts items in the bag.
    pub fn receive(&mut self, item: SkillId, count: u16) {
        match self.bag.iter_mut().find(|(held, _)| *held == item) {
            Some((_, held)) => *held = held.saturating_add(count).min(STACK),
            None => self.bag.push((item, count.min(STACK))),
        }
    }

    pub(crate) fn spend(&mut self, item: SkillId) {
        self.bag.iter_mut().filter(|(held, _)| *held == item).for_each(|(_, count)| *count -= 1);
    }
}
