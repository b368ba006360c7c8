//! Turn-based d20 battles. The same rules, party, seed and orders give the same battle, at any speed.

mod arena;
mod blow;
mod dice;
mod fighter;
mod intent;
mod odds;
mod outfit;
mod party;
mod policy;
mod report;
mod resolve;
mod rules;
mod setup;
mod states;
mod tactics;
mod tally;
mod traits;
mod turns;

use std::sync::Arc;

pub use arena::{Action, Arena, Plan, Unavailable};
pub use blow::Blow;
pub use dice::{Dice, Edge, Rolled};
pub use fighter::{Fighter, FighterState, Targets};
pub use intent::Intent;
pub use odds::{Check, Odds, Source, Verdict, level_bonuses};
pub use outfit::{Charm, CharmId, Gift, GiftId, Outfit, OutfitChange};
pub use party::{Member, Party};
pub use policy::Policy;
pub use report::Report;
pub use rules::*;
pub use setup::{Opening, Openings, Setup};
pub use states::{List, Order, Outcome, Rewards, Show, State};
pub use tactics::{BattleOptions, Difficulty, Gesture, Tactics, Timing, Traits};
pub use tally::Tally;
pub use traits::Scales;

use crate::Surprise;

/// One battle: a state machine over an [`Arena`].
#[derive(Debug, Clone)]
pub struct Battle {
    rules: Arc<Rules>,
    arena: Arena,
    state: State,
}

impl Battle {
    /// The battle before its first step, with no [`Tactics`].
    pub fn new(
        rules: Arc<Rules>,
        encounter: EncounterId,
        party: &Party,
        surprise: Surprise,
        seed: u64,
    ) -> Self {
        Self::with_setup(rules, encounter, party, surprise, seed, Setup::default())
    }

    /// The battle before its first step.
    pub fn with_setup(
        rules: Arc<Rules>,
        encounter: EncounterId,
        party: &Party,
        surprise: Surprise,
        seed: u64,
        setup: Setup,
    ) -> Self {
        let arena = Arena::new(&rules, encounter, party, surprise, seed, setup);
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

    /// Runs on, with no animation, until an order or a press is needed, or the battle is over.
    pub fn skip_animations(&mut self) {
        while !self.state.awaits_order() && !self.awaits_press() && self.outcome().is_none() {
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

    /// The blow that is on its way, if it is to be timed. There is one only with [`Timing::Pressed`].
    pub fn blow(&self) -> Option<Blow> {
        self.arena.blow
    }

    /// Whether nothing happens until [`Self::judge_press`].
    pub fn awaits_press(&self) -> bool {
        self.arena.is_held_up
    }

    /// Says whether the press came in time, and is told whether one was awaited.
    pub fn judge_press(&mut self, is_timed: bool) -> bool {
        let is_awaited = self.awaits_press();
        if is_awaited {
            self.arena.judge_blow(is_timed);
        }
        is_awaited
    }

    /// They hold from the next blow on, and for one that waits for its press.
    pub fn set_options(&mut self, options: BattleOptions) {
        self.arena.setup.options = options;
        self.arena.settle_blow();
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
