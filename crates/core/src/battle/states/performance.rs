//! What the four states that play a skill share: it takes effect exactly once, at one step of its animation.

use super::*;

/// How many steps an effect shows before it lands, and after.
const EFFECT: (u8, u8) = (8, 17);
/// How many steps before it lands a blow waits for its press.
const POISE: u8 = 3;
/// How long those who were hurt blink.
const BLINK: u8 = 20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Performance {
    pub(super) plan: Plan,
    pub(super) timer: Timer,
    /// Those who were hurt, once the skill has taken effect.
    hurt: Option<Targets>,
    /// Whether it is still to be told if it is timed.
    is_pending: bool,
}

/// The step at which the skill lands, and the last.
pub type Schedule = (u8, u8);

impl Performance {
    pub(super) fn new(plan: Plan) -> Self {
        Self { plan, timer: Timer::default(), hurt: None, is_pending: false }
    }

    pub(super) fn advance(
        &mut self,
        (strike, length): Schedule,
        rules: &Rules,
        arena: &mut Arena,
        skipping: bool,
    ) -> Option<State> {
        self.is_pending = arena.blow.is_some();
        if self.is_pending {
            arena.is_held_up = self.timer.tick(strike - POISE, skipping);
            return None;
        }
        let is_over = self.timer.tick(length, skipping);
        if let Some(since) = self.timer.0.checked_sub(strike) {
            let hurt = *self.hurt.get_or_insert_with(|| arena.resolve(rules, self.plan));
            hurt.for_each(|target| arena.fighters[target].state = FighterState::Blinking(since.min(BLINK)));
        }
        is_over.then(State::check)
    }

    /// The actor acts from its place, while the skill plays.
    pub(super) fn cast(
        &mut self,
        timing: Schedule,
        rules: &Rules,
        arena: &mut Arena,
        skipping: bool,
    ) -> Option<State> {
        arena.fighters[self.plan.actor].state = FighterState::Attacking(None, self.timer.0);
        self.advance(timing, rules, arena, skipping)
    }

    pub(super) fn show(&self, (strike, _): Schedule, rules: &Rules) -> Show {
        let (from, to) = (strike - EFFECT.0, strike + EFFECT.1);
        let effect = ((from..to).contains(&self.timer.0) && !self.is_pending)
            .then(|| (self.plan, self.timer.progress(from, to)));
        Show {
            effect,
            rolling: self.hurt.is_none() && rules[self.plan.skill].test != Test::None,
            ..Show::default()
        }
    }
}
