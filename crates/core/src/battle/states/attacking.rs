//! The attacker walks up, strikes and walks back, in under a second.

use super::performance::{Performance, Schedule};
use super::*;

const ARRIVES: u8 = 14;
const LEAVES: u8 = 36;
const SCHEDULE: Schedule = (22, 50);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Attacking(pub(super) Performance);

impl Behaviour for Attacking {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        let (Plan { actor, mut targets, .. }, timer) = (self.0.plan, self.0.timer);
        let target = targets.next().unwrap_or(actor);
        arena.fighters[actor].state = match timer.0 {
            ..ARRIVES => FighterState::Moving(target, timer.progress(0, ARRIVES)),
            ARRIVES..LEAVES => FighterState::Attacking(Some(target), timer.0 - ARRIVES),
            _ => FighterState::Moving(target, 255 - timer.progress(LEAVES, SCHEDULE.1)),
        };
        self.0.advance(SCHEDULE, rules, arena, skipping)
    }

    fn show(&self, rules: &Rules) -> Show {
        self.0.show(SCHEDULE, rules)
    }
}
