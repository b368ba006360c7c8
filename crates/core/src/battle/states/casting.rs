//! A spell plays and takes effect.

use super::performance::{Performance, Schedule};
use super::*;

const SCHEDULE: Schedule = (24, 52);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Casting(pub(super) Performance);

impl Behaviour for Casting {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        self.0.cast(SCHEDULE, rules, arena, skipping)
    }

    fn show(&self, rules: &Rules) -> Show {
        self.0.show(SCHEDULE, rules)
    }
}
