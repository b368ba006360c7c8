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
        // All are weighed before any is struck, so that a shield that falls to the blow still counts, as in the odds.
        let mut scales = [Scales::NONE; MOST_HEROES + MOST_ENEMIES];
        plan.targets.for_each(|target| scales[target] = self.scales(plan.actor, target, self.is_timed));
        let hurt = plan.targets.filter(|&target| self.apply(rules, plan, target, scales[target])).collect();
        if self.traits(plan.actor).explodes.is_some_and(|(skill, _)| skill == plan.skill) {
            self.fighters[plan.actor].health = 0;
        }
        hurt
    }

    pub(super) fn roll(&mut self, check: Check, roller: usize, target: usize) -> Verdict {
        let faces = self.rng.two_d20();
        let verdict = check.judge(faces);
        self.reports.push(Report::Rolled { roller, target, check, faces, verdict });
        verdict
    }

    /// Says whether the target was hurt.
    pub(super) fn apply(&mut self, rules: &Rules, plan: Plan, target: usize, scales: Scales) -> bool {
        let (actor, skill) = (plan.actor, &rules[plan.skill]);
        let roller = if skill.test == Test::Save { target } else { actor };
        let verdict = self
            .check(rules, actor, skill, target, self.is_timed)
            .map(|check| self.roll(check, roller, target));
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
            let amount =
                scales.apply(self.damage(rules, skill, target, rolled.total() + sum(modifiers), saved));
            let prick = self.prick(actor, skill, target);
            self.reports
                .extend((scales != Scales::NONE && amount > 0).then_some(Report::Scaled { target, scales }));
            let (affinity, fighter) =
                (creature.affinities[skill.element as usize], &mut self.fighters[target]);
            let guarded = fighter.has(Condition::Guard);
            fighter.health = fighter.health.saturating_sub(amount);
            fighter.charge = (fighter.charge + u8::from(amount > 0)).min(rules.balance.full_charge);
            (fighter.exposed, fighter.last_element) =
                (fighter.exposed.saturating_sub(1), Some(skill.element));
            self.reports.push(Report::Hurt { target, rolled, modifiers, affinity, saved, guarded, amount });
            if prick > 0 {
                self.fighters[actor].health = self.fighters[actor].health.saturating_sub(prick);
                self.reports.push(Report::Pricked { target: actor, amount: prick });
            }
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
            match self.tactics().exposes(plan.skill) {
                blows @ 1.. if !saved => self.expose(target, blows),
                _ => {}
            }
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

    /// Says nothing if there is no room for any.
    pub(super) fn refresh(&mut self, target: usize, mana: u16) {
        let fighter = &mut self.fighters[target];
        let mana = mana.min(fighter.most_mana - fighter.mana);
        fighter.mana += mana;
        self.reports.extend((mana > 0).then_some(Report::Refreshed { target, mana }));
    }

    pub(super) fn afflict(
        &mut self,
        creature: &Creature,
        target: usize,
        (condition, turns): (Condition, u8),
    ) {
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
