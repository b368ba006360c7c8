//! What an enemy will do with its next turn.

use super::*;

/// As things stand: a hero's move before that turn may change it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// A plain attack, a spell or a special.
    Use(SkillId),
    /// It will announce this.
    WindUp(SkillId),
    /// It has announced this.
    Unleash(SkillId),
    /// It will call an ally.
    Summon(CreatureId),
    /// Its fuse has this many turns to burn before the one on which it explodes.
    Fuse(u8),
    /// It will end in this.
    Explode(SkillId),
    /// It will give health back to the first enemy.
    Feed(u16),
    /// It will lose its turn.
    Dazed,
}

impl Arena {
    /// `None` for a hero, the fallen, and a part that does nothing.
    pub fn intent(&self, rules: &Rules, enemy: usize) -> Option<Intent> {
        let fighter =
            Some(&self.fighters[enemy]).filter(|fighter| !fighter.is_hero && fighter.is_standing())?;
        if fighter.has(Condition::Stun) {
            return Some(Intent::Dazed);
        }
        let round = self.round() + u16::from(!self.turns.is_yet_to_act(enemy));
        let of_habit = |habit: Habit| {
            self.targets_of(habit, rules, enemy, round)?.next()?;
            Some(match fighter.winding_up {
                Some(announced) if announced == habit.skill => Intent::Unleash(announced),
                _ if habit.winds_up => Intent::WindUp(habit.skill),
                _ => Intent::Use(habit.skill),
            })
        };
        self.urge(enemy, round).or_else(|| self.habits(rules, enemy).find_map(of_habit))
    }

    /// What its traits have it do, before any habit.
    pub(super) fn urge(&self, enemy: usize, round: u16) -> Option<Intent> {
        let (fighter, traits) = (&self.fighters[enemy], self.traits(enemy));
        let explosion = traits.explodes.map(|(skill, turn)| match turn.saturating_sub(fighter.turns + 1) {
            0 => Intent::Explode(skill),
            left => Intent::Fuse(left),
        });
        let is_due = |every: u8| (round - 1).is_multiple_of(every.into()) && self.free_place().is_some();
        let call = traits.summons.filter(|&(_, every)| is_due(every) && fighter.winding_up.is_none());
        let feeding = (traits.feeds > 0).then_some(Intent::Feed(traits.feeds));
        explosion.or(call.map(|(creature, _)| Intent::Summon(creature))).or(feeding)
    }

    /// In the order in which they are tried.
    pub(super) fn habits<'a>(&self, rules: &'a Rules, enemy: usize) -> impl Iterator<Item = Habit> + use<'a> {
        let plainly =
            |skill| Habit { skill, every: 1, from: 1, below: 100, picks_weakest: false, winds_up: false };
        let (fighter, creature) = (&self.fighters[enemy], &rules[self.fighters[enemy].creature]);
        let attack = (!self.traits(enemy).is_part).then_some(creature.attack);
        fighter
            .winding_up
            .map(plainly)
            .into_iter()
            .chain(creature.habits.iter().copied())
            .chain(attack.map(plainly))
    }

    /// `None` if the habit is not due in that round, or cannot be paid for.
    pub(super) fn targets_of(
        &self,
        habit: Habit,
        rules: &Rules,
        enemy: usize,
        round: u16,
    ) -> Option<Targets> {
        let is_due = round.checked_sub(habit.from.into())?.is_multiple_of(habit.every.into());
        self.can_pay(rules, enemy, habit.skill).ok().filter(|()| is_due)?;
        let candidates = self.candidates(enemy, &rules[habit.skill]);
        Some(candidates.filter(|&index| self.fighters[index].is_at_or_below(habit.below)).collect())
    }
}
