//! A hero picks Attack, Magic, Items or Special, or tries to flee.

use super::*;

/// A list inside the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum List {
    Magic,
    Items,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Menu {
    /// The one that is open.
    pub list: Option<List>,
}

impl Behaviour for Menu {
    fn obey(&self, order: Order, rules: &Rules, arena: &mut Arena) -> Option<State> {
        let hero = arena.acting();
        Some(match order {
            Order::Open(list) => State::Menu(Self { list: Some(list) }),
            Order::Back if self.list.is_some() => State::Menu(Self { list: None }),
            Order::Choose(action) => State::Selection(selection::Selection {
                skill: arena.allows(rules, hero, action).ok()?,
                list: self.list,
            }),
            Order::Flee if arena.roll(arena.flight(rules, hero)?, hero, hero) == Verdict::Success => {
                arena.regroup();
                closing::Closing::with(Outcome::Fled)
            }
            Order::Flee => State::check(),
            _ => return None,
        })
    }
}
