//! The numbers behind a roll. What the player is shown and what is rolled both come from here.

use super::*;
use crate::Perk;

/// Where a modifier comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Source {
    Accuracy,
    Power,
    Magic,
    Save,
    Agility,
    Level,
}

/// A d20 plus modifiers, which must meet or beat a threshold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Check {
    /// [`Test::None`] is the roll to flee.
    pub test: Test,
    pub edge: Edge,
    pub modifiers: [(Source, i16); 2],
    pub threshold: i16,
}

/// How a roll went, for whoever rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Verdict {
    /// A natural 1 on an attack.
    Fumble,
    Failure,
    Success,
    /// A natural 20 on an attack.
    Critical,
}

pub(super) fn sum(modifiers: [(Source, i16); 2]) -> i32 {
    modifiers.iter().map(|&(_, value)| i32::from(value)).sum()
}

impl Check {
    /// The kept die plus the modifiers.
    pub fn total(&self, faces: [u8; 2]) -> i32 {
        i32::from(self.edge.keep(faces)) + sum(self.modifiers)
    }

    /// What these two dice come to.
    pub fn judge(&self, faces: [u8; 2]) -> Verdict {
        match (self.test, self.edge.keep(faces)) {
            (Test::Attack, 20) => Verdict::Critical,
            (Test::Attack, 1) => Verdict::Fumble,
            _ if self.total(faces) >= self.threshold.into() => Verdict::Success,
            _ => Verdict::Failure,
        }
    }

    /// In how many of [`Odds::WAYS`] ways the roller succeeds.
    pub fn ways_to_succeed(&self) -> u16 {
        let needed = i32::from(self.threshold) - sum(self.modifiers);
        self.edge.ways_to_reach(if self.test == Test::Attack { needed.clamp(2, 20) } else { needed })
    }
}

/// What to expect of a skill on one target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The roll, if there is one.
    pub check: Option<Check>,
    /// Of [`Self::WAYS`]: it hits, or the save fails.
    pub lands: u16,
    /// Of [`Self::WAYS`]: the hit is critical. These count among those that land.
    pub critical: u16,
    /// The least and the most damage when it lands.
    pub damage: (u16, u16),
    /// The same on a critical hit, or when the target saves.
    pub other_damage: (u16, u16),
    /// The least and the most that it heals, before the target's most health cuts it.
    pub healing: (u16, u16),
}

impl Odds {
    /// The ways that two d20 can fall.
    pub const WAYS: u16 = 400;
}

/// What a hero's level adds to their rolls, and to their damage or healing.
pub fn level_bonuses(level: u8) -> [i16; 2] {
    let gained = i16::from(level) - 1;
    [gained / 2, gained]
}

impl Arena {
    /// A skill's modifiers to its roll, and to its damage or healing. Perks count in them. An item has none.
    pub fn modifiers(&self, rules: &Rules, actor: usize, skill: &Skill) -> [[(Source, i16); 2]; 2] {
        let (creature, gained) =
            (&rules[self.fighters[actor].creature], level_bonuses(self.fighters[actor].level));
        let (to_roll, to_amount) = match (skill.school, skill.element) {
            (School::Item, _) => return [[(Source::Level, 0); 2]; 2],
            (School::Attack | School::Special, Element::Physical) => {
                let accuracy = creature.accuracy + self.perk(actor, Perk::Accuracy);
                (
                    (Source::Accuracy, accuracy),
                    (Source::Power, creature.power + self.perk(actor, Perk::Power)),
                )
            }
            _ => [(Source::Magic, creature.magic + self.perk(actor, Perk::Magic)); 2].into(),
        };
        let to_amount = (to_amount.0, to_amount.1 + self.extra_amount(actor, skill));
        [[to_roll, (Source::Level, gained[0])], [to_amount, (Source::Level, gained[1])]]
    }

    pub(super) fn check(
        &self,
        rules: &Rules,
        actor: usize,
        skill: &Skill,
        target: usize,
        is_timed: bool,
    ) -> Option<Check> {
        let (user, other) = (&self.fighters[actor], &self.fighters[target]);
        let surprises = self.round() == 1
            && self.surprise == if user.is_hero { Surprise::ByParty } else { Surprise::ByEnemies };
        let favoured = surprises || user.acts_with(Condition::Haste) || other.has(Condition::Stun);
        let hindered = user.acts_with(Condition::Poison);
        let [mut modifiers, _] = self.modifiers(rules, actor, skill);
        modifiers[0].1 += if is_timed && user.is_hero { self.timed_bonus() } else { 0 };
        let (edge, modifiers, threshold) = match skill.test {
            Test::None => return None,
            Test::Attack => {
                let armour = rules[other.creature].armour + self.perk(target, Perk::Armour);
                (Edge::of(favoured, hindered), modifiers, armour + self.height(actor, skill, target))
            }
            Test::Save => {
                let own = [
                    (Source::Save, rules[other.creature].save + self.perk(target, Perk::Save)),
                    (Source::Level, (i16::from(other.level) - 1) / 2),
                ];
                (Edge::of(hindered, favoured), own, 10 + sum(modifiers) as i16)
            }
        };
        Some(Check { test: skill.test, edge, modifiers, threshold })
    }

    /// The roll with which `hero` would flee. `None` if the encounter allows no flight.
    pub fn flight(&self, rules: &Rules, hero: usize) -> Option<Check> {
        let modifiers =
            [(Source::Agility, rules[self.fighters[hero].creature].agility as i16 / 4), (Source::Level, 0)];
        let check =
            Check { test: Test::None, edge: Edge::None, modifiers, threshold: rules.balance.flee_threshold };
        rules[self.encounter].can_flee.then_some(check)
    }

    /// From dice plus modifiers to what the target loses. Each halving rounds up, so only immunity gives 0.
    pub(super) fn damage(&self, rules: &Rules, skill: &Skill, target: usize, raw: i32, saved: bool) -> u16 {
        let raw = raw.clamp(1, 9999) as u16;
        let taken = match rules[self.fighters[target].creature].affinities[skill.element as usize] {
            Affinity::Plain => raw,
            Affinity::Weak => raw * 2,
            Affinity::Resistant => raw.div_ceil(2),
            Affinity::Immune => 0,
        };
        taken.div_ceil(1 << (u8::from(saved) + u8::from(self.fighters[target].has(Condition::Guard))))
    }

    /// The exact odds of `actor` using a skill on `target` now. It counts as timed only if timing is automatic.
    pub fn odds(&self, rules: &Rules, actor: usize, skill: SkillId, target: usize) -> Odds {
        let is_timed =
            self.setup.options.timing == Timing::Automatic && self.can_be_timed(actor, &rules[skill]);
        self.odds_when(is_timed, rules, actor, skill, target)
    }

    /// The same with a press that comes in time. `None` if there is none to make.
    pub fn timed_odds(&self, rules: &Rules, actor: usize, skill: SkillId, target: usize) -> Option<Odds> {
        let has_press =
            self.setup.options.timing == Timing::Pressed && self.can_be_timed(actor, &rules[skill]);
        has_press.then(|| self.odds_when(true, rules, actor, skill, target))
    }

    fn odds_when(&self, is_timed: bool, rules: &Rules, actor: usize, skill: SkillId, target: usize) -> Odds {
        let (skill, scales) = (&rules[skill], self.scales(actor, target, is_timed));
        let (check, [_, modifiers]) =
            (self.check(rules, actor, skill, target, is_timed), self.modifiers(rules, actor, skill));
        let span = |dice: Option<Dice>, critical, amount: &dyn Fn(i32) -> u16| {
            dice.map_or((0, 0), |dice| {
                let ((least, most), bonus) = (dice.span(critical), i32::from(dice.bonus) + sum(modifiers));
                (amount(least + bonus), amount(most + bonus))
            })
        };
        let damage = |critical, saved| {
            span(skill.damage, critical, &|raw| scales.apply(self.damage(rules, skill, target, raw, saved)))
        };
        let (lands, critical, other_damage) = match check {
            None => (Odds::WAYS, 0, (0, 0)),
            Some(check @ Check { test: Test::Save, .. }) => {
                (Odds::WAYS - check.ways_to_succeed(), 0, damage(false, true))
            }
            Some(check) => (check.ways_to_succeed(), check.edge.ways_to_reach(20), damage(true, false)),
        };
        let healing = span(skill.heal, false, &|raw| raw.clamp(1, 9999) as u16);
        Odds { check, lands, critical, damage: damage(false, false), other_damage, healing }
    }
}
