//! Turn-based d20 battles. The same rules, party, seed and orders give the same battle, at any speed.

mod arena;
mod dice;
mod fighter;
mod odds;
mod party;
mod policy;
mod report;
mod resolve;
mod rules;
mod states;

use std::sync::Arc;

pub use arena::{Action, Arena, Plan, Unavailable};
pub use dice::{Dice, Edge, Rolled};
pub use fighter::{Fighter, FighterState, Targets};
pub use odds::{Check, Odds, Source, Verdict, level_bonuses};
pub use party::{Member, Party};
pub use policy::{Policy, Tally};
pub use report::Report;
pub use rules::*;
pub use states::{List, Order, Outcome, Rewards, Show, State};

use crate::Surprise;

/// One battle: a state machine over an [`Arena`].
#[derive(Debug, Clone)]
pub struct Battle {
    rules: Arc<Rules>,
    arena: Arena,
    state: State,
}

impl Battle {
    /// The battle before its first step.
    pub fn new(
        rules: Arc<Rules>,
        encounter: EncounterId,
        party: &Party,
        surprise: Surprise,
        seed: u64,
    ) -> Self {
        let arena = Arena::new(&rules, encounter, party, surprise, seed);
        let mut battle = Self { rules, arena, state: State::opening() };
        battle.enter(Some(State::opening()));
        battle
    }

    /// What it is played with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The fighters, the turn order and the bag.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Where it stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Takes what has happened since the last call.
    pub fn reports(&mut self) -> impl Iterator<Item = Report> {
        self.arena.reports.drain(..)
    }

    /// Runs one step: a sixtieth of a second at normal speed.
    pub fn step(&mut self) {
        let next = self.state.advance(&self.rules, &mut self.arena, false);
        self.enter(next);
    }

    /// Runs on, with no animation, until an order is needed or the battle is over.
    pub fn skip_animations(&mut self) {
        while !self.state.awaits_order() && self.outcome().is_none() {
            let next = self.state.advance(&self.rules, &mut self.arena, true);
            self.enter(next);
        }
    }

    /// Runs this many steps or, with `None`, skips the animations. Takes the reports.
    pub fn play(&mut self, steps: Option<u32>) -> Vec<Report> {
        match steps {
            Some(steps) => (0..steps).for_each(|_| self.step()),
            None => self.skip_animations(),
        }
        self.reports().collect()
    }

    /// Gives an order, and says whether it could be taken. One that cannot changes nothing.
    pub fn order(&mut self, order: Order) -> bool {
        let next = self.state.obey(order, &self.rules, &mut self.arena);
        let taken = next.is_some();
        self.enter(next);
        taken
    }

    /// How it ended, once it has faded out.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    fn enter(&mut self, next: Option<State>) {
        if let Some(next) = next {
            let actor = self.arena.actor().filter(|_| next.is_a_turn());
            self.arena.reports.push(Report::State { name: next.name(), round: self.arena.round(), actor });
            self.state = next;
        }
    }
}
