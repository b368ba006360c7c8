//! A blow that a player can time. Judging the press is left to whoever has the clock.

use super::*;
use crate::Perk;

/// A skill that is on its way, and has not been told yet whether it is timed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Blow {
    /// Who strikes whom.
    pub plan: Plan,
    /// The hero who strikes, or the first who is struck.
    pub hero: usize,
    /// A defence is always a tap.
    pub gesture: Gesture,
    /// Whether it is an enemy's.
    pub is_defence: bool,
}

impl Arena {
    /// What a timed press adds to a hero's roll.
    pub fn timed_bonus(&self) -> i16 {
        i16::from(self.tactics().timed_bonus) + i16::from(self.perks[Perk::Timing])
    }

    /// How many percent a timed press takes off an enemy's blow.
    pub fn softening(&self) -> u16 {
        (u16::from(self.tactics().softening) + u16::from(self.perks[Perk::Soften])).min(90)
    }

    /// Whether a press would change what comes of this skill.
    pub fn can_be_timed(&self, actor: usize, skill: &Skill) -> bool {
        let matters = match self.fighters[actor].is_hero {
            true => skill.test != Test::None && self.tactics().timed_bonus > 0,
            false => skill.damage.is_some() && self.tactics().softening > 0,
        };
        matters && matches!(skill.aim, Aim::Foe | Aim::Foes) && self.setup.options.timing != Timing::Off
    }

    pub(super) fn begin_blow(&mut self, rules: &Rules, plan: Plan) {
        let is_defence = !self.fighters[plan.actor].is_hero;
        let hero = plan.targets.min().filter(|_| is_defence).unwrap_or(plan.actor);
        let gesture = if is_defence { Gesture::Tap } else { self.traits(hero).gesture };
        let blow = Blow { plan, hero, gesture, is_defence };
        (self.blow, self.is_timed) =
            (self.can_be_timed(plan.actor, &rules[plan.skill]).then_some(blow), false);
        self.settle_blow();
    }

    /// Judges a blow that the options leave no press for.
    pub(super) fn settle_blow(&mut self) {
        match self.setup.options.timing {
            Timing::Pressed => {}
            timing => self.judge_blow(timing == Timing::Automatic),
        }
    }

    pub(super) fn judge_blow(&mut self, is_timed: bool) {
        let Some(Blow { hero, is_defence, .. }) = self.blow.take() else { return };
        (self.is_timed, self.is_held_up) = (is_timed, false);
        self.reports.extend(is_timed.then_some(Report::Timed { hero, is_defence }));
    }
}
