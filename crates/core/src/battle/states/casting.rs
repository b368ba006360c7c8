//! A spell plays and takes effect.

use super::performance::{Performance, Timing};
use super::*;

const TIMING: Timing = (24, 52);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Casting(pub(super) Performance);

impl Behaviour for Casting {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        self.0.cast(TIMING, rules, arena, skipping)
    }

    fn show(&self, rules: &Rules) -> Show {
        self.0.show(TIMING, rules)
    }
}
