//! Plays the party's side, to measure how hard an encounter is. It never flees.

use super::*;

/// What using up an item must be worth, in points of health.
const ITEM_PRICE: i32 = 22;

/// How the party plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Weighs every action that it has: it heals, revives, guards against a wind-up, and answers traits and weaknesses.
    Sensible,
    /// Picks the best target for a plain attack, and nothing else.
    AttackOnly,
}

impl Policy {
    /// Plays a battle until it is won or lost, with no timed press, and adds it to the tally.
    pub fn play(self, battle: &mut Battle, tally: &mut Tally) {
        tally.play(battle, |battle| self.choose(battle), || false);
    }

    /// What the hero whose turn it is would do, and to whom.
    pub fn choose(self, battle: &Battle) -> (Action, usize) {
        let (rules, arena, hero) = (&*battle.rules, &battle.arena, battle.arena.acting());
        let is_threat = |enemy: usize| {
            arena.fighters[enemy].winding_up.is_some()
                || matches!(arena.urge(enemy, 1), Some(Intent::Explode(_)))
        };
        let in_danger = arena.standing(false).any(is_threat);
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
    let traits = arena.traits(target);
    let needs_health = fighter.is_at_or_below(if in_danger { 65 } else { 45 });
    let condition = skill.condition.filter(|&(condition, _)| {
        !fighter.has(condition) && !rules[fighter.creature].shrugs_off.contains(&condition)
    });
    let lasting = condition.map_or(0, |(condition, turns)| match condition {
        Condition::Poison => i32::from(rules.balance.poison_damage) * i32::from(turns),
        Condition::Stun if fighter.winding_up.is_some() => 25,
        Condition::Stun if traits.shields > 0 || traits.explodes.is_some() => 14,
        Condition::Guard if in_danger => 12,
        Condition::Stun | Condition::Haste => 4,
        Condition::Guard => 1,
    });
    let relief =
        8 * i32::from(skill.cures && (fighter.has(Condition::Poison) || fighter.has(Condition::Stun)))
            + if fighter.mana < 3 { 3 * i32::from(skill.mana.min(fighter.most_mana)) } else { 0 };
    if skill.damage.is_none() && !needs_health {
        return lasting + relief + worth_of_exposing(arena, plan, target);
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
    let (urgency, prick) = (urgency(traits, skill), i32::from(arena.prick(plan.actor, skill, target)));
    let landed = harm(odds.damage) * urgency / 100 + lasting - prick;
    (landed * lands + on_a_save * urgency / 100) / ways + healing + relief
}

/// What damage to such an enemy is worth, in percent.
fn urgency(traits: Traits, skill: &Skill) -> i32 {
    match traits.regrows {
        Some((_, Some(element))) if element != skill.element => 20,
        _ if traits.explodes.is_some() || traits.enrages > 0 || traits.feeds > 0 => 200,
        _ if traits.summons.is_some() => 150,
        _ => 100,
    }
}

/// It pays on a sturdy enemy, and more on one that flies or is spiked.
fn worth_of_exposing(arena: &Arena, plan: Plan, target: usize) -> i32 {
    let (fighter, traits) = (&arena.fighters[target], arena.traits(target));
    if arena.tactics().exposes(plan.skill) == 0 || fighter.exposed > 0 || fighter.health < 40 {
        return 0;
    }
    let answered = i32::from(traits.flies) / 2 + i32::from(traits.spikes) / 2;
    let blows = i32::from(arena.tactics().exposes(plan.skill));
    blows
        * (3 + i32::from(arena.fighters[plan.actor].level) / 2 + answered)
        * i32::from(100 - arena.shielding_of(target))
        / 100
}
