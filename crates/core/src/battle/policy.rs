//! Plays the party's side, to measure how hard an encounter is. It never flees.

use super::*;

/// What using up an item must be worth, in points of health.
const ITEM_PRICE: i32 = 22;

/// How the party plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Weighs every action that it has: it heals, revives, guards against a wind-up and uses weaknesses.
    Sensible,
    /// Picks the best target for a plain attack, and nothing else.
    AttackOnly,
}

/// Sums over many battles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub rounds: u64,
    /// The heroes' health at the end, and the most that they could have had.
    pub health: (u64, u64),
    /// Items at the end, before any loot.
    pub items: u64,
}

impl Policy {
    /// Plays a battle until it is won or lost, and adds it to the tally.
    pub fn play(self, battle: &mut Battle, tally: &mut Tally) {
        let loot = loop {
            battle.skip_animations();
            battle.arena.reports.clear();
            match &battle.state {
                State::Victory(victory) => break Some(victory.rewards.loot.len()),
                State::Lost(_) | State::Closing(_) => break None,
                State::Dialogue(_) => _ = battle.order(Order::Continue),
                State::Selection(_) => _ = battle.order(Order::Back),
                _ => {
                    let (action, target) = self.choose(battle);
                    battle.order(Order::Choose(action));
                    battle.order(Order::Target(target));
                }
            }
        };
        let (arena, heroes) = (&battle.arena, battle.arena.fighters.iter().filter(|fighter| fighter.is_hero));
        tally.runs += 1;
        tally.wins += u64::from(loot.is_some());
        tally.rounds += u64::from(arena.round());
        tally.health = heroes.fold(tally.health, |sum, hero| {
            (sum.0 + u64::from(hero.health), sum.1 + u64::from(hero.most_health))
        });
        tally.items += arena
            .party
            .bag
            .iter()
            .map(|&(_, count)| u64::from(count))
            .sum::<u64>()
            .saturating_sub(loot.unwrap_or(0) as u64);
    }

    /// What the hero whose turn it is would do, and to whom.
    pub fn choose(self, battle: &Battle) -> (Action, usize) {
        let (rules, arena, hero) = (&*battle.rules, &battle.arena, battle.arena.acting());
        let in_danger = arena.standing(false).any(|enemy| arena.fighters[enemy].winding_up.is_some());
        let mut best = (i32::MIN, Action::Attack, 0);
        for (action, id) in
            arena.actions(rules, hero).take(if self == Self::AttackOnly { 1 } else { usize::MAX })
        {
            let skill = &rules[id];
            if arena.can_pay(rules, hero, id).is_err() {
                continue;
            }
            let price = if skill.school == School::Item { ITEM_PRICE } else { 2 * i32::from(skill.cost) };
            let worth = |target| {
                (
                    worth(
                        rules,
                        arena,
                        Plan { actor: hero, skill: id, targets: Targets::one(target) },
                        target,
                        in_danger,
                    ),
                    target,
                )
            };
            let worths = arena.candidates(hero, skill).map(worth);
            let choice = match skill.aim {
                Aim::Foes | Aim::Allies => worths.reduce(|sum, one| (sum.0 + one.0, sum.1)),
                _ => worths
                    .max_by_key(|&(worth, target)| (worth, std::cmp::Reverse(arena.fighters[target].health))),
            };
            if let Some((worth, target)) = choice.filter(|(worth, _)| worth - price > best.0) {
                best = (worth - price, action, target);
            }
        }
        (best.1, best.2)
    }
}

/// What a plan is worth on one target, in points of health.
fn worth(rules: &Rules, arena: &Arena, plan: Plan, target: usize, in_danger: bool) -> i32 {
    let (skill, fighter) = (&rules[plan.skill], &arena.fighters[target]);
    let (health, most) = (i32::from(fighter.health), i32::from(fighter.most_health));
    let needs_health = fighter.is_at_or_below(if in_danger { 65 } else { 45 });
    let condition = skill.condition.filter(|&(condition, _)| {
        !fighter.has(condition) && !rules[fighter.creature].shrugs_off.contains(&condition)
    });
    let lasting = condition.map_or(0, |(condition, turns)| match condition {
        Condition::Poison => i32::from(rules.balance.poison_damage) * i32::from(turns),
        Condition::Stun if fighter.winding_up.is_some() => 25,
        Condition::Guard if in_danger => 12,
        Condition::Stun | Condition::Haste => 4,
        Condition::Guard => 1,
    });
    let relief =
        8 * i32::from(skill.cures && (fighter.has(Condition::Poison) || fighter.has(Condition::Stun)))
            + if fighter.mana < 3 { 3 * i32::from(skill.mana.min(fighter.most_mana)) } else { 0 };
    if skill.damage.is_none() && !needs_health {
        return lasting + relief;
    }
    let odds = arena.odds(rules, plan.actor, plan.skill, target);
    let mean = |(least, most): (u16, u16)| (i32::from(least) + i32::from(most)) / 2;
    // Felling an enemy also spares the party its turns.
    let harm =
        |damage| if mean(damage) >= health && skill.damage.is_some() { health + 8 } else { mean(damage) };
    let (lands, ways) = (i32::from(odds.lands), i32::from(Odds::WAYS));
    let on_a_save = if skill.test == Test::Save { harm(odds.other_damage) * (ways - lands) } else { 0 };
    let healing = if needs_health {
        2 * mean(odds.healing).min(most - health) + 30 * i32::from(health == 0)
    } else {
        0
    };
    ((harm(odds.damage) + lasting) * lands + on_a_save) / ways + healing + relief
}
