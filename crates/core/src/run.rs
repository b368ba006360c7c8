//! One go at a level, battles and all. Only cues change it, so the same cues always give the same run.

mod checksum;
mod cue;

use std::sync::Arc;

use crate::battle::{Battle, EncounterId, Order, Outcome, Party, Rules};
use crate::{Assists, Happening, Kind, Level, MOST_PLAYERS, Phase, Surprise, Tuning, World};
use checksum::Checksum;
pub use cue::{Cue, Inputs};

/// All that a run starts from, besides its level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Terms {
    pub tuning: Tuning,
    pub rules: Arc<Rules>,
    pub party: Party,
    /// Of the dice.
    pub seed: u64,
    pub assists: Assists,
    /// Whether each monster that is touched counts as beaten.
    pub skip_battles: bool,
}

/// What the players have done in a run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Score {
    pub deaths: u32,
    pub battles: u32,
    pub coins: u32,
    pub gems: u32,
}

/// The world, the party and the battle in hand. Each method must be given the level that it was made for.
#[derive(Debug, Clone)]
pub struct Run {
    terms: Terms,
    assists: Assists,
    world: World,
    party: Party,
    /// With the seed of its dice.
    battle: Option<(Battle, u64)>,
    score: Score,
    happenings: [Vec<Happening>; MOST_PLAYERS],
    checksum: Checksum,
}

impl Run {
    /// Before its first cue.
    pub fn new(level: &Level, terms: Terms) -> Self {
        let (world, party, assists) = (World::new(level), terms.party.clone(), terms.assists);
        let (battle, score, happenings, checksum) = Default::default();
        Self { terms, assists, world, party, battle, score, happenings, checksum }
    }

    /// What it started from.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Those in force.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// The level as it now is.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// As it was when the battle in hand began, if there is one.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The battle in hand and its seed. It moves only with an order, and then skips every animation.
    pub fn battle(&self) -> Option<(&Battle, u64)> {
        self.battle.as_ref().map(|(battle, seed)| (battle, *seed))
    }

    /// So far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What the last cue brought about, each with its player.
    pub fn happenings(&self) -> impl Iterator<Item = (usize, Happening)> + Clone {
        self.happenings.iter().enumerate().flat_map(|(player, list)| list.iter().map(move |&it| (player, it)))
    }

    /// Of the heroes and the party after every cue so far.
    pub fn checksum(&self) -> u64 {
        self.checksum.value()
    }

    /// Whether the exit is reached.
    pub fn is_finished(&self) -> bool {
        self.world.phase() == Phase::Finished
    }

    /// Takes a cue, and says whether it could. One that cannot be taken changes nothing.
    pub fn take(&mut self, level: &Level, cue: Cue) -> bool {
        self.happenings.iter_mut().for_each(Vec::clear);
        let is_taken = match cue {
            _ if self.is_finished() => false,
            Cue::Order(order) => self.obey(level, order),
            Cue::Retry => {
                self.retry(level);
                true
            }
            _ if self.battle.is_some() => false,
            Cue::Step(inputs) => {
                self.step(level, &inputs);
                true
            }
            Cue::Assist(assists) => std::mem::replace(&mut self.assists, assists) != assists,
            Cue::Use { item, member } => self.party.use_item(&self.terms.rules, item, member),
            Cue::Buy { item, price } => self.party.buy(item, price),
        };
        if is_taken {
            self.checksum.add(&self.world, &self.party);
        }
        is_taken
    }

    fn step(&mut self, level: &Level, inputs: &Inputs) {
        self.party.grow_to(&self.terms.rules, inputs.len());
        let mut happenings = std::mem::take(&mut self.happenings);
        self.world.step_together(level, &self.terms.tuning, self.assists, inputs, &mut happenings);
        happenings.iter().flatten().for_each(|&happening| self.undergo(level, happening));
        self.happenings = happenings;
    }

    /// What a thing of the level does to the party.
    fn undergo(&mut self, level: &Level, happening: Happening) {
        let rules = &self.terms.rules;
        match happening {
            Happening::Died => self.score.deaths += 1,
            Happening::Checkpoint(_) | Happening::Rested(_) => self.party.rest(rules),
            Happening::TookCoin(_) => {
                self.score.coins += 1;
                self.party.earn(1);
            }
            Happening::TookGem(_) => {
                self.score.gems += 1;
                self.party.earn(rules.balance.gem_worth);
            }
            Happening::Opened(id) if let Kind::Chest { item, count } = &level.thing(id).kind => {
                rules.item(item).into_iter().for_each(|item| self.party.receive(item, *count));
            }
            Happening::Met(id, surprise) if let Kind::Monster { encounter, .. } = &level.thing(id).kind => {
                match rules.encounter(encounter).filter(|_| !self.terms.skip_battles) {
                    Some(encounter) => self.begin_battle(encounter, surprise),
                    None => self.world.leave_battle(self.terms.skip_battles, &self.terms.tuning),
                }
            }
            _ => {}
        }
    }

    fn begin_battle(&mut self, encounter: EncounterId, surprise: Surprise) {
        self.score.battles += 1;
        let seed = self.terms.seed ^ (u64::from(self.score.battles) << 32 | u64::from(self.world.steps()));
        self.battle =
            Some((Battle::new(self.terms.rules.clone(), encounter, &self.party, surprise, seed), seed));
    }

    fn obey(&mut self, level: &Level, order: Order) -> bool {
        let Some((battle, _)) = &mut self.battle else { return false };
        battle.hurry();
        let is_taken = battle.order(order);
        battle.hurry();
        battle.reports().for_each(drop);
        let (encounter, surprise) = (battle.arena().encounter(), battle.arena().surprise());
        match battle.outcome() {
            Some(outcome @ (Outcome::Won | Outcome::Fled)) => {
                (self.party, self.battle) = (battle.arena().party().clone(), None);
                self.world.leave_battle(outcome == Outcome::Won, &self.terms.tuning);
            }
            Some(Outcome::Retrying) => {
                self.party.rest(&self.terms.rules);
                self.begin_battle(encounter, surprise);
            }
            Some(Outcome::GaveUp) => self.retry(level),
            None => {}
        }
        is_taken
    }

    fn retry(&mut self, level: &Level) {
        self.battle = None;
        self.party.rest(&self.terms.rules);
        self.world.return_to_checkpoint(level);
    }
}
