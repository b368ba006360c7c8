//! A hero picks one target, a whole side or themselves. Nothing is spent yet, so going back is always possible.

use super::*;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Selection {
    /// What will be used.
    pub skill: SkillId,
    /// The list that it was picked from.
    pub(super) list: Option<List>,
}

impl Behaviour for Selection {
    fn obey(&self, order: Order, rules: &Rules, arena: &mut Arena) -> Option<State> {
        let (actor, skill) = (arena.acting(), &rules[self.skill]);
        match order {
            Order::Back => Some(State::Menu(menu::Menu { list: self.list })),
            Order::Target(target) if arena.candidates(actor, skill).contains(target) => {
                let plan = Plan { actor, skill: self.skill, targets: arena.reach(actor, skill, target) };
                Some(State::perform(plan, rules, arena))
            }
            _ => None,
        }
    }
}
