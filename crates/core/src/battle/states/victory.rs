//! Every enemy is down: the party takes its experience, its levels and the loot.

use super::*;
use crate::Perk;

/// What a victory gave.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rewards {
    /// Shared by the whole party.
    pub experience: u32,
    /// The party's level before, and after. A new level also gives back all health and mana.
    pub levels: (u8, u8),
    /// One entry for each item.
    pub loot: Vec<SkillId>,
    /// Already in the purse.
    pub coins: u32,
    /// The encounter's prize, if the party lacks it. It is left to whoever keeps the outfit to give it.
    pub charm: Option<CharmId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Victory {
    /// Already given to the party.
    pub rewards: Rewards,
}

impl Victory {
    pub(super) fn claim(rules: &Rules, arena: &mut Arena) -> Self {
        arena.regroup();
        let enemies = || rules[arena.encounter].enemies.iter().map(|&enemy| &rules[enemy]);
        let experience = enemies().map(|enemy| enemy.experience).sum();
        let dropped = enemies()
            .flat_map(|enemy| &enemy.loot)
            .filter(|(_, percent)| arena.rng.below(100) < u32::from(*percent));
        let loot: Vec<SkillId> = dropped.map(|(item, _)| *item).collect();
        let before = arena.party.level(rules);
        arena.party.experience =
            arena.party.experience.saturating_add(experience).min(Party::MOST_EXPERIENCE);
        loot.iter().for_each(|&item| arena.party.receive(item, 1));
        let levels = (before, arena.party.level(rules));
        if levels.1 > before {
            arena.party.rest(rules);
        }
        let paid = rules[arena.encounter].enemies.iter().map(|&enemy| arena.tactics().traits(enemy).coins);
        let coins = arena.perks.more(Perk::Coins, paid.map(i64::from).sum::<i64>()) as u32;
        if coins > 0 {
            arena.party.earn(coins);
        }
        Self { rewards: Rewards { experience, levels, loot, coins, charm: arena.prize() } }
    }
}

impl Behaviour for Victory {
    fn obey(&self, order: Order, _: &Rules, _: &mut Arena) -> Option<State> {
        (order == Order::Continue).then(|| closing::Closing::with(Outcome::Won))
    }
}
