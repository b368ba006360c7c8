//! The heroes between battles.

use super::{Aim, Creature, CreatureId, Encounter, MOST_HEROES, Rules, SkillId};
use crate::Level;

const PURSE: u32 = 99_999;

/// One hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

/// The heroes, who share their experience, their purse and their bag.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Party {
    pub members: Vec<Member>,
    pub experience: u32,
    pub coins: u32,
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
    /// The most of one item that the bag holds.
    pub const STACK: u16 = 99;
    /// The most experience that a party keeps.
    pub const MOST_EXPERIENCE: u32 = i32::MAX as u32;

    /// A new game's heroes and bag, brought to a level and rested.
    pub fn at_level(rules: &Rules, level: u8) -> Self {
        Self::of(rules, level, MOST_HEROES)
    }

    /// The party that an encounter is meant for.
    pub fn suited_to(rules: &Rules, encounter: &Encounter) -> Self {
        Self::of(rules, encounter.level, encounter.heroes.into())
    }

    /// For a level that is played on its own: all the heroes, at the level of its easiest battle.
    pub fn for_level(rules: &Rules, level: &Level) -> Self {
        let encounters =
            level.objects().iter().filter_map(|object| rules.encounter(object.kind.encounter()?));
        let levels = encounters.map(|encounter| rules[encounter].level);
        Self::at_level(rules, levels.min().unwrap_or(1))
    }

    /// The same party under other rules, less any hero or item that those lack.
    pub fn carried_over(&self, from: &Rules, to: &Rules) -> Self {
        let member = |old: &Member| {
            let charge = old.charge.min(to.balance.full_charge);
            Some(Member { creature: to.hero(&from[old.creature].id)?, charge, ..*old })
        };
        let bag = self.bag.iter().filter_map(|&(item, count)| Some((to.item(&from[item].id)?, count)));
        Self { members: self.members.iter().filter_map(member).collect(), bag: bag.collect(), ..*self }
    }

    /// The ids of the heroes and items that [`Self::carried_over`] would leave out.
    pub fn unknown_to<'a>(&self, from: &'a Rules, to: &Rules) -> Vec<&'a str> {
        let heroes = self.members.iter().map(|it| &*from[it.creature].id).filter(|id| to.hero(id).is_none());
        let items = self.bag.iter().filter(|(_, count)| *count > 0).map(|&(item, _)| &*from[item].id);
        heroes.chain(items.filter(|id| to.item(id).is_none())).collect()
    }

    /// As [`Self::at_level`], with only the first heroes.
    pub fn of(rules: &Rules, level: u8, heroes: usize) -> Self {
        let mut party = Self { members: Vec::new(), experience: 0, coins: 0, bag: rules.balance.bag.clone() };
        party.raise_to(rules, level);
        party.grow_to(rules, heroes);
        party
    }

    /// Gives the experience that is missing for a level.
    pub fn raise_to(&mut self, rules: &Rules, level: u8) {
        let needed = rules.balance.levels.iter().take(usize::from(level).saturating_sub(1)).next_back();
        self.experience = self.experience.max(needed.copied().unwrap_or(0));
    }

    /// Takes in the heroes that it lacks, in order and rested, until there are this many or none is left.
    pub fn grow_to(&mut self, rules: &Rules, heroes: usize) {
        let listed = &rules.balance.party;
        for (index, &creature) in listed.iter().enumerate() {
            let namesakes_before = listed[..index].iter().filter(|&&other| other == creature).count();
            let has_joined =
                self.members.iter().filter(|it| it.creature == creature).count() > namesakes_before;
            if has_joined || self.members.len() >= heroes {
                continue;
            }
            let (health, mana) = rules[creature].at_level(self.level(rules));
            self.members.push(Member { creature, health, mana, charge: 0 });
        }
    }

    /// Puts coins in the purse.
    pub fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins).min(PURSE);
    }

    /// Pays for one item, if the purse and the bag allow it.
    pub fn buy(&mut self, item: SkillId, price: u32) -> bool {
        let can = self.coins >= price && self.count(item) < Self::STACK;
        if can {
            self.coins -= price;
            self.receive(item, 1);
        }
        can
    }

    /// Uses an item outside a battle, where it heals all that its dice can. It is spent only if it does some good.
    pub fn use_item(&mut self, rules: &Rules, item: SkillId, member: usize) -> bool {
        let Some(skill) = rules.skills.get(usize::from(item.0)).filter(|_| self.count(item) > 0) else {
            return false;
        };
        let (before, level) = (self.members.clone(), self.level(rules));
        let healing = skill.heal.map_or(0, |dice| (dice.span(false).1 + i32::from(dice.bonus)).max(1) as u16);
        for (index, hero) in self.members.iter_mut().enumerate() {
            let is_reached = match skill.aim {
                Aim::Foe | Aim::Foes => false,
                Aim::Allies => hero.health > 0,
                Aim::FallenAlly => index == member && hero.health == 0,
                _ => index == member && hero.health > 0,
            };
            if is_reached {
                let most = rules[hero.creature].at_level(level);
                hero.health = hero.health.saturating_add(healing).min(most.0).max(hero.health);
                hero.mana = hero.mana.saturating_add(skill.mana).min(most.1).max(hero.mana);
            }
        }
        let helped = self.members != before;
        if helped {
            self.spend(item);
        }
        helped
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
            Some((_, held)) => *held = held.saturating_add(count).min(Self::STACK),
            None => self.bag.push((item, count.min(Self::STACK))),
        }
    }

    pub(crate) fn spend(&mut self, item: SkillId) {
        self.bag.iter_mut().filter(|(held, _)| *held == item).for_each(|(_, count)| *count -= 1);
    }
}
