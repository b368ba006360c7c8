//! One of an encounter's scripted lines: at the start, on a round, or at a health threshold.

use super::*;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dialogue {
    /// Its index among the encounter's lines.
    pub line: usize,
}

impl Dialogue {
    /// The first line whose time has come and that has not been said.
    pub(super) fn due(rules: &Rules, arena: &mut Arena) -> Option<Self> {
        let leader = arena.fighters.iter().find(|fighter| !fighter.is_hero && fighter.slot == 0)?;
        let is_due = |line: &Line| {
            arena.round() >= line.round && leader.is_standing() && leader.is_at_or_below(line.health)
        };
        let mut lines = rules[arena.encounter].lines.iter().zip(0..u32::BITS);
        let (_, line) = lines.find(|&(line, index)| arena.said >> index & 1 == 0 && is_due(line))?;
        arena.said |= 1 << line;
        Some(Self { line: line as usize })
    }
}

impl Behaviour for Dialogue {
    fn obey(&self, order: Order, _: &Rules, _: &mut Arena) -> Option<State> {
        (order == Order::Continue).then(State::check)
    }
}
