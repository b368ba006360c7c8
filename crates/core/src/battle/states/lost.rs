//! Every hero is down: the player is offered another try.

use super::*;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Lost;

impl Behaviour for Lost {
    fn obey(&self, order: Order, _: &Rules, _: &mut Arena) -> Option<State> {
        match order {
            Order::Retry => Some(closing::Closing::with(Outcome::Retrying)),
            Order::GiveUp => Some(closing::Closing::with(Outcome::GaveUp)),
            _ => None,
        }
    }
}
