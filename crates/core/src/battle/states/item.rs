//! An item is used, and only now leaves the bag.

use super::performance::{Performance, Schedule};
use super::*;

const SCHEDULE: Schedule = (16, 42);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Item(pub(super) Performance);

impl Behaviour for Item {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        self.0.cast(SCHEDULE, rules, arena, skipping)
    }

    fn show(&self, rules: &Rules) -> Show {
        self.0.show(SCHEDULE, rules)
    }
}
