//! The rounds of a battle, and the order of the turns in each.

use std::cmp::Reverse;

use super::{MOST_ENEMIES, MOST_HEROES};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Turns {
    round: u16,
    /// This round's fighters, each with the agility that gave it its place.
    order: Vec<(usize, u16)>,
    /// How many of those have had their turn begun.
    begun: usize,
}

impl Turns {
    /// Before the first round.
    pub fn new() -> Self {
        Self { round: 0, order: Vec::with_capacity(MOST_HEROES + MOST_ENEMIES), begun: 0 }
    }

    pub fn round(&self) -> u16 {
        self.round
    }

    /// Each fighter's index, and whether its turn is past.
    pub fn order(&self) -> impl Iterator<Item = (usize, bool)> {
        self.order.iter().zip(1..).map(|(&(fighter, _), place)| (fighter, place < self.begun))
    }

    pub fn current(&self) -> Option<(usize, u16)> {
        self.order.get(self.begun.checked_sub(1)?).copied()
    }

    pub fn is_yet_to_act(&self, fighter: usize) -> bool {
        self.order[self.begun..].iter().any(|&(index, _)| index == fighter)
    }

    pub fn skip(&mut self, fighter: usize) {
        if self.is_yet_to_act(fighter) {
            self.order.retain(|&(index, _)| index != fighter);
        }
    }

    /// By falling agility. Ties go to heroes and then to the lower slot, which is the order of the indices.
    pub fn begin_round(&mut self, agilities: impl Iterator<Item = u16>) {
        self.order.clear();
        self.order.extend(agilities.enumerate());
        self.order.sort_unstable_by_key(|&(index, agility)| (Reverse(agility), index));
        self.round += 1;
        self.begun = 0;
    }

    /// Passes the turn to the next fighter who can take it. `None` at the end of the round.
    pub fn pass(&mut self, can_act: impl Fn(usize) -> bool) -> Option<usize> {
        self.begun += 1 + self.order[self.begun..].iter().position(|&(index, _)| can_act(index))?;
        self.current().map(|(fighter, _)| fighter)
    }
}
