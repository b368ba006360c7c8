//! Applies a plan: the one place where a skill is paid for and takes effect.

use super::odds::sum;
use super::*;

impl Arena {
    /// Returns those who were hurt.
    pub(super) fn resolve(&mut self, rules: &Rules, plan: Plan) -> Targets {
        let (skill, user) = (&rules[plan.skill], &mut self.fighters[plan.actor]);
        user.mana = user.mana.saturating_sub(skill.cost);
        user.charge = if skill.school == School::Special {
            0
        } else {
            (user.charge + 1).min(rules.balance.full_charge)
        };
        if skill.school == School::Item && user.is_hero {
            self.party.spend(plan.skill);
        }
        plan.targets.filter(|&target| self.apply(rules, plan.actor, skill, target)).collect()
    }

    pub(super) fn roll(&mut self, check: Check, roller: usize, target: usize) -> Verdict {
        let faces = self.rng.two_d20();
        let verdict = check.judge(faces);
        self.reports.push(Report::Rolled { roller, target, check, faces, verdict });
        verdict
    }

    /// Says whether the target was hurt.
    fn apply(&mut self, rules: &Rules, actor: usize, skill: &Skill, target: usize) -> bool {
        let roller = if skill.test == Test::Save { target } else { actor };
        let verdict = self.check(rules, actor, skill, target).map(|check| self.roll(check, roller, target));
        let (critical, saved) = match (skill.test, verdict) {
            (Test::Attack, Some(Verdict::Fumble | Verdict::Failure)) => return false,
            (test, verdict) => {
                (verdict == Some(Verdict::Critical), test == Test::Save && verdict == Some(Verdict::Success))
            }
        };
        let ([_, modifiers], creature) =
            (self.modifiers(rules, actor, skill), &rules[self.fighters[target].creature]);
        let health_before = self.fighters[target].health;
        if let Some(dice) = skill.damage {
            let rolled = self.rng.roll(dice, critical);
            let amount = self.damage(rules, skill, target, rolled.total() + sum(modifiers), saved);
            let (affinity, fighter) =
                (creature.affinities[skill.element as usize], &mut self.fighters[target]);
            let guarded = fighter.has(Condition::Guard);
            fighter.health = fighter.health.saturating_sub(amount);
            fighter.charge = (fighter.charge + u8::from(amount > 0)).min(rules.balance.full_charge);
            self.reports.push(Report::Hurt { target, rolled, modifiers, affinity, saved, guarded, amount });
        }
        if let Some(dice) = skill.heal {
            let (rolled, fighter) = (self.rng.roll(dice, false), &mut self.fighters[target]);
            let amount = ((rolled.total() + sum(modifiers)).clamp(1, 9999) as u16)
                .min(fighter.most_health - fighter.health);
            (fighter.health, fighter.state) = (fighter.health + amount, FighterState::Normal);
            self.reports.push(Report::Healed { target, rolled, modifiers, amount });
        }
        if self.fighters[target].is_standing() {
            self.soothe(skill, target);
            skill
                .condition
                .filter(|_| !saved)
                .into_iter()
                .for_each(|condition| self.afflict(creature, target, condition));
        }
        self.fighters[target].health < health_before
    }

    fn soothe(&mut self, skill: &Skill, target: usize) {
        let fighter = &mut self.fighters[target];
        if skill.mana > 0 {
            let mana = skill.mana.min(fighter.most_mana - fighter.mana);
            fighter.mana += mana;
            self.reports.push(Report::Refreshed { target, mana });
        }
        if skill.cures && (fighter.has(Condition::Poison) || fighter.has(Condition::Stun)) {
            [Condition::Poison, Condition::Stun]
                .into_iter()
                .for_each(|condition| fighter.conditions[condition as usize] = 0);
            self.reports.push(Report::Cured { target });
        }
    }

    fn afflict(&mut self, creature: &Creature, target: usize, (condition, turns): (Condition, u8)) {
        if creature.shrugs_off.contains(&condition) {
            return self.reports.push(Report::ShruggedOff { target, condition });
        }
        let fighter = &mut self.fighters[target];
        fighter.conditions[condition as usize] = fighter.turns_of(condition).max(turns);
        self.reports.push(Report::Afflicted { target, condition, turns });
        if condition == Condition::Stun && fighter.winding_up.take().is_some() {
            self.reports.push(Report::Interrupted { target });
        }
    }
}
