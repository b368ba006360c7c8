//! A spell plays and takes effect.

use super::performance::{Performance, Timing};
use super::*;

const TIMING: Timing = (24, 52);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Casting(pub(super) Performance);

impl Behaviour for Casting {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, hurried: bool) -> Option<State> {
        self.0.cast(TIMING, rules, arena, hurried)
    }

    fn show(&self, rules: &Rules) -> Show {
        self.0.show(TIMING, rules)
    }
}
