//! Two black bands part from the middle.

use super::*;

const LENGTH: u8 = 30;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Opening(Timer);

impl Behaviour for Opening {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        self.0.tick(LENGTH, skipping).then(|| {
            arena.open(rules);
            State::check()
        })
    }

    fn show(&self, _: &Rules) -> Show {
        Show { bands: 255 - self.0.progress(0, LENGTH), ..Show::default() }
    }
}
