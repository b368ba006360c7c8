//! What the enemies' traits and the party's perks do to a blow, and to the fight around it.

use super::*;
use crate::Perk;

/// The percents by which damage is scaled, after the dice, the affinity and any halving.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Scales {
    pub shield: u16,
    pub exposure: u16,
    pub softening: u16,
    pub difficulty: u16,
}

impl Scales {
    pub(super) const NONE: Self = Self { shield: 100, exposure: 100, softening: 100, difficulty: 100 };

    /// It rounds up, once.
    pub(super) fn apply(self, damage: u16) -> u16 {
        let percents = [self.shield, self.exposure, self.softening, self.difficulty].map(u64::from);
        (u64::from(damage) * percents.iter().product::<u64>()).div_ceil(100_u64.pow(4)).min(60_000) as u16
    }
}

fn is_close(skill: &Skill) -> bool {
    skill.element == Element::Physical && skill.aim == Aim::Foe && skill.school != School::Item
}

impl Arena {
    /// Those of a fighter, as it now is.
    pub fn traits(&self, fighter: usize) -> Traits {
        self.tactics().traits(self.fighters[fighter].creature)
    }

    /// 0 for an enemy.
    pub(super) fn perk(&self, fighter: usize, perk: Perk) -> i16 {
        if self.fighters[fighter].is_hero { self.perks[perk].into() } else { 0 }
    }

    /// Those on its side who stand, less itself.
    fn allies(&self, fighter: usize) -> impl Iterator<Item = usize> {
        self.standing(self.fighters[fighter].is_hero).filter(move |&other| other != fighter)
    }

    /// The enemy that parts feed and expose.
    pub(super) fn leader(&self) -> Option<usize> {
        self.standing(false).find(|&enemy| !self.traits(enemy).is_part)
    }

    /// Added to a skill's damage or healing.
    pub(super) fn extra_amount(&self, actor: usize, skill: &Skill) -> i16 {
        if skill.damage.is_none() {
            return self.perk(actor, Perk::Healing);
        }
        let of_element = match skill.element {
            Element::Fire => self.perk(actor, Perk::Fire),
            Element::Ice => self.perk(actor, Perk::Ice),
            Element::Lightning => self.perk(actor, Perk::Lightning),
            Element::Light => self.perk(actor, Perk::Radiance),
            Element::Physical | Element::Nature => 0,
        };
        let of_opening = if self.actor().is_none() { self.perk(actor, Perk::Openings) } else { 0 };
        of_element + of_opening + self.allies(actor).map(|ally| self.traits(ally).enrages as i16).sum::<i16>()
    }

    /// What flight adds to the target's armour against this skill.
    pub(super) fn height(&self, actor: usize, skill: &Skill, target: usize) -> i16 {
        let is_down = self.fighters[target].has(Condition::Stun) || self.fighters[target].exposed > 0;
        let is_sheltered = is_close(skill) && !is_down && self.perk(actor, Perk::Reach) == 0;
        if is_sheltered { self.traits(target).flies.into() } else { 0 }
    }

    /// What the actor loses if this skill lands on the target.
    pub fn prick(&self, actor: usize, skill: &Skill, target: usize) -> u16 {
        let is_spared = self.fighters[target].exposed > 0 || self.perk(actor, Perk::Gloves) > 0;
        let spikes = if is_spared { 0 } else { self.traits(target).spikes };
        let difficulty =
            self.tactics().damage_percent(self.setup.options.difficulty, self.fighters[target].is_hero);
        let amount =
            Scales { difficulty, ..Scales::NONE }.apply(spikes + self.perk(target, Perk::Thorns) as u16);
        if is_close(skill) && skill.damage.is_some() { amount } else { 0 }
    }

    /// The percent of damage that its allies spare a fighter.
    pub fn shielding_of(&self, fighter: usize) -> u8 {
        let guards = self.allies(fighter).filter(|&ally| !self.fighters[ally].has(Condition::Stun));
        guards
            .map(|ally| self.traits(ally).shields)
            .max()
            .filter(|_| self.traits(fighter).shields == 0)
            .unwrap_or(0)
    }

    /// How many percent more the heroes deal to an exposed enemy.
    pub fn exposure(&self) -> u16 {
        u16::from(self.tactics().exposure) + u16::from(self.perks[Perk::Exposure])
    }

    pub(super) fn scales(&self, actor: usize, target: usize, is_timed: bool) -> Scales {
        let (by_hero, tactics) = (self.fighters[actor].is_hero, self.tactics());
        let spared =
            u16::from(self.shielding_of(target)) * (100 - self.perk(actor, Perk::Pierce) as u16) / 100;
        let exposure = if by_hero { self.exposure() } else { tactics.exposure.into() };
        Scales {
            shield: 100 - spared,
            exposure: 100 + if self.fighters[target].exposed > 0 { exposure } else { 0 },
            softening: 100 - if is_timed && !by_hero { self.softening() } else { 0 },
            difficulty: tactics.damage_percent(self.setup.options.difficulty, by_hero),
        }
    }

    pub(super) fn expose(&mut self, target: usize, blows: u8) {
        self.fighters[target].exposed = self.fighters[target].exposed.max(blows);
        self.reports.push(Report::Exposed { target, blows });
    }

    pub(super) fn mend(&mut self, target: usize, amount: u16) {
        let fighter = &mut self.fighters[target];
        let amount = amount.min(fighter.most_health - fighter.health);
        fighter.health += amount;
        self.reports.extend((amount > 0).then_some(Report::Mended { target, amount }));
    }

    /// The fighter has just been laid down.
    pub(super) fn follow_fall(&mut self, fallen: usize) {
        let (traits, round) = (self.traits(fallen), self.round());
        let is_last =
            self.allies(fallen).all(|ally| self.fighters[ally].creature != self.fighters[fallen].creature);
        let fighter = &mut self.fighters[fallen];
        let regrows =
            traits.regrows.filter(|(_, unless)| unless.is_none() || *unless != fighter.last_element);
        (fighter.exposed, fighter.back_in_round) =
            (0, regrows.map(|(rounds, _)| round + 1 + u16::from(rounds)));
        let are_all_laid =
            self.fighters.iter().all(|it| it.is_standing() || it.state == FighterState::Fallen);
        if let Some(target) = self.leader().filter(|_| traits.exposes > 0 && is_last && are_all_laid) {
            self.expose(target, traits.exposes);
            if self.fighters[target].winding_up.take().is_some() {
                self.reports.push(Report::Interrupted { target });
            }
        }
    }

    /// Parts do not outlive what they are parts of.
    pub(super) fn wither_parts(&mut self) {
        let had_a_leader =
            (0..self.fighters.len()).any(|it| !self.fighters[it].is_hero && !self.traits(it).is_part);
        if had_a_leader && self.leader().is_none() {
            self.standing(false).for_each(|part| self.fighters[part].health = 0);
        }
    }

    /// Before a round begins.
    pub(super) fn regrow(&mut self) {
        let next_round = self.round() + 1;
        for (target, fighter) in self.fighters.iter_mut().enumerate() {
            if fighter.back_in_round.take_if(|round| *round <= next_round).is_some() && !fighter.is_standing()
            {
                (fighter.health, fighter.state, fighter.turns) =
                    (fighter.most_health, FighterState::Normal, 0);
                self.reports.push(Report::Regrew { target });
            }
        }
    }

    /// Where a called enemy would stand: in the place of a fallen one, or else in a new one.
    pub(super) fn free_place(&self) -> Option<usize> {
        let is_free =
            |it: &Fighter| !it.is_hero && it.slot > 0 && !it.is_standing() && it.back_in_round.is_none();
        let count = self.fighters.iter().filter(|fighter| !fighter.is_hero).count();
        self.fighters.iter().position(is_free).or((count < MOST_ENEMIES).then_some(self.fighters.len()))
    }

    /// It first acts in the next round.
    pub(super) fn summon(&mut self, rules: &Rules, actor: usize, creature: CreatureId) {
        let Some(target) = self.free_place() else { return };
        let slot = self.fighters[..target].iter().filter(|fighter| !fighter.is_hero).count() as u8;
        let fighter = Fighter::new(Member::fresh(creature), &rules[creature], 1, false, slot);
        match self.fighters.get_mut(target) {
            Some(place) => *place = fighter,
            None => self.fighters.push(fighter),
        }
        self.turns.skip(target);
        self.reports.push(Report::Summoned { actor, target });
    }

    /// Before the first turn, what was earned in the level takes effect.
    pub(super) fn open(&mut self, rules: &Rules) {
        let (tactics, actor) =
            (self.setup.tactics.clone(), self.setup.lead % self.party.members.len().max(1));
        for &(opening, skill) in &tactics.openings {
            let first = self.candidates(actor, &rules[skill]).next();
            let Some(first) = first.filter(|_| self.setup.openings.contains(opening)) else { continue };
            self.reports.push(Report::Opened { opening, skill });
            let plan = Plan { actor, skill, targets: self.reach(actor, &rules[skill], first) };
            plan.targets
                .for_each(|target| _ = self.apply(rules, plan, target, self.scales(actor, target, false)));
            if opening == Opening::Stomp
                && self.perks[Perk::StompStun] > 0
                && self.fighters[first].is_standing()
            {
                self.afflict(&rules[self.fighters[first].creature], first, (Condition::Stun, 1));
            }
        }
    }
}
