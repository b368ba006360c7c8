//! One go at a level, battles and all. Only commands change it, so the same commands always give the same run.

mod checksum;
mod command;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::battle::{
    Battle, BattleOptions, CharmId, EncounterId, Order, Outcome, Outfit, Party, Report, Rules, Setup, Tactics,
};
use crate::{Assists, GameEvent, Level, MOST_PLAYERS, ObjectKind, Phase, Surprise, Team, Tuning, World};
use checksum::Checksum;
pub use command::{Inputs, RunCommand};

/// All that a run starts from, besides its level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct RunConfig {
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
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
    config: RunConfig,
    assists: Assists,
    world: World,
    party: Party,
    /// What the next battle starts from.
    setup: Setup,
    /// With the seed of its dice.
    battle: Option<(Battle, u64)>,
    /// Whether the last order is still being played out, and so is not yet in the checksum.
    is_order_under_way: bool,
    score: Score,
    events: [Vec<GameEvent>; MOST_PLAYERS],
    checksum: Checksum,
}

impl Run {
    /// Before its first command, with no [`Tactics`].
    pub fn new(level: &Level, config: RunConfig) -> Self {
        let (world, party, assists) = (World::new(level), config.party.clone(), config.assists);
        let (setup, battle, score, events, checksum) = Default::default();
        Self {
            config,
            assists,
            world,
            party,
            setup,
            battle,
            is_order_under_way: false,
            score,
            events,
            checksum,
        }
    }

    /// The same, with the tactics that go with its rules, and what the party starts with. Call it before any command.
    pub fn with_tactics(mut self, tactics: Arc<Tactics>, outfit: Outfit) -> Self {
        (self.setup.tactics, self.setup.outfit) = (tactics, outfit.into());
        self.muster();
        self
    }

    /// Tells the world of a change to the party or its outfit.
    fn muster(&mut self) {
        let Setup { tactics, outfit, .. } = &self.setup;
        self.world.set_team(Team::of(&self.party, tactics, outfit.perks(tactics)));
    }

    /// What its battles are played with, besides the rules.
    pub fn tactics(&self) -> &Arc<Tactics> {
        &self.setup.tactics
    }

    /// As it now is.
    pub fn outfit(&self) -> &Outfit {
        &self.setup.outfit
    }

    /// Those in force.
    pub fn battle_options(&self) -> BattleOptions {
        self.setup.options
    }

    /// What it started from.
    pub fn config(&self) -> &RunConfig {
        &self.config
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

    /// The battle in hand and its seed.
    pub fn battle(&self) -> Option<(&Battle, u64)> {
        self.battle.as_ref().map(|(battle, seed)| (battle, *seed))
    }

    /// So far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What the last command brought about, each with its player.
    pub fn events(&self) -> impl Iterator<Item = (usize, GameEvent)> + Clone {
        self.events.iter().enumerate().flat_map(|(player, list)| list.iter().map(move |&it| (player, it)))
    }

    /// Of the heroes and the party after every command so far. Saves hold it, so it never changes.
    pub fn checksum(&self) -> u64 {
        self.checksum.finish()
    }

    /// Of the whole state as it is now: doors, platforms, timers, the battle and its dice too.
    ///
    /// It finds where two copies of a run part, as in rollback. It grows with the state, so store it in no file.
    pub fn state_checksum(&self) -> u64 {
        let Self {
            config,
            assists,
            world,
            party,
            setup,
            battle,
            is_order_under_way: _,
            score,
            events: _,
            checksum: _,
        } = self;
        let battle = battle.as_ref().map(|(battle, seed)| (battle.arena(), battle.state(), seed));
        let mut checksum = Checksum::default();
        (config.seed, assists, world, party, &setup.outfit, setup.options, battle, score).hash(&mut checksum);
        checksum.finish()
    }

    /// Whether the exit is reached.
    pub fn is_finished(&self) -> bool {
        self.world.phase() == Phase::Finished
    }

    /// Takes a command, and says whether it could. One that cannot be taken changes nothing.
    ///
    /// An order is played out at once, with no animation and no reports.
    pub fn take(&mut self, level: &Level, command: RunCommand) -> bool {
        self.finish_order(level);
        self.events.iter_mut().for_each(Vec::clear);
        let is_taken = match command {
            _ if self.is_finished() => false,
            RunCommand::Order(_) | RunCommand::Timed(_) => return self.obey(level, command),
            RunCommand::BattleOptions(options) => return self.set_options(options),
            RunCommand::Retry => {
                self.retry(level);
                true
            }
            _ if self.battle.is_some() => false,
            RunCommand::Step(inputs) => {
                self.step(level, &inputs);
                true
            }
            RunCommand::Assist(assists) => std::mem::replace(&mut self.assists, assists) != assists,
            RunCommand::Use { item, member } => self.party.use_item(&self.config.rules, item, member),
            RunCommand::Buy { item, price } => self.party.buy(item, price),
            RunCommand::Outfit(change) => {
                let (outfit, tactics) = (Arc::make_mut(&mut self.setup.outfit), &self.setup.tactics);
                let is_made = outfit.change(change, &mut self.party, &self.config.rules, tactics);
                self.muster();
                is_made
            }
        };
        if is_taken {
            self.checksum.add(&self.world, &self.party);
        }
        is_taken
    }

    fn step(&mut self, level: &Level, inputs: &Inputs) {
        self.party.grow_to(&self.config.rules, inputs.len());
        if self.party.members.len() != self.world.team().size() {
            self.muster();
        }
        let mut events = std::mem::take(&mut self.events);
        self.world.advance(level, &self.config.tuning, self.assists, inputs, &mut events);
        events.iter().flatten().for_each(|&event| self.undergo(level, event));
        self.events = events;
    }

    /// What an object of the level does to the party.
    fn undergo(&mut self, level: &Level, event: GameEvent) {
        let rules = &self.config.rules;
        match event {
            GameEvent::Died => self.score.deaths += 1,
            GameEvent::Checkpoint(_) | GameEvent::Rested(_) => self.party.rest(rules),
            GameEvent::TookCoin(_) => {
                self.score.coins += 1;
                self.party.earn(1);
            }
            GameEvent::TookGem(_) => {
                self.score.gems += 1;
                self.party.earn(rules.balance.gem_worth);
            }
            GameEvent::Opened(id) if let ObjectKind::Chest { item, count } = &level.object(id).kind => {
                match rules.item(item) {
                    Some(item) => self.party.receive(item, *count),
                    None => self.receive(self.setup.tactics.charm(item)),
                }
            }
            GameEvent::Met(id, surprise) if let Some(encounter) = level.object(id).kind.encounter() => {
                (self.setup.lead, self.setup.openings) = self.world.meeting();
                match rules.encounter(encounter).filter(|_| !self.config.skip_battles) {
                    Some(encounter) => self.begin_battle(encounter, surprise),
                    None => self.world.leave_battle(self.config.skip_battles, &self.config.tuning),
                }
            }
            _ => {}
        }
    }

    fn begin_battle(&mut self, encounter: EncounterId, surprise: Surprise) {
        self.score.battles += 1;
        let seed = self.config.seed ^ (u64::from(self.score.battles) << 32 | u64::from(self.world.steps()));
        let (rules, setup) = (self.config.rules.clone(), self.setup.clone());
        self.battle = Some((Battle::with_setup(rules, encounter, &self.party, surprise, seed, setup), seed));
    }

    fn receive(&mut self, charm: Option<CharmId>) {
        if let Some(CharmId(index)) = charm {
            let Setup { tactics, outfit, .. } = &mut self.setup;
            Arc::make_mut(outfit).receive(&tactics.charms[usize::from(index)], tactics);
            self.muster();
        }
    }

    /// In a battle they hold from where it next waits, however much of the way there was watched.
    fn set_options(&mut self, options: BattleOptions) -> bool {
        if std::mem::replace(&mut self.setup.options, options) == options {
            return false;
        }
        self.step_battle(None);
        self.battle.iter_mut().for_each(|(battle, _)| battle.set_options(options));
        true
    }

    fn obey(&mut self, level: &Level, command: RunCommand) -> bool {
        self.step_battle(None);
        let is_taken = self.start(level, command);
        self.finish_order(level);
        is_taken
    }

    /// Gives an order that is to be watched: [`Self::step_battle`] plays it out, and [`Self::finish_order`] ends it.
    ///
    /// The run comes to the same state and checksum as with [`Self::take`].
    pub fn start_order(&mut self, level: &Level, order: Order) -> bool {
        if !self.battle().is_some_and(|(battle, _)| battle.state().awaits_order()) {
            return false;
        }
        self.finish_order(level);
        self.is_order_under_way = self.battle.as_mut().is_some_and(|(battle, _)| battle.order(order));
        self.is_order_under_way
    }

    /// As [`Self::start_order`], for an order or a timed press. Any other command is taken whole.
    pub fn start(&mut self, level: &Level, command: RunCommand) -> bool {
        match command {
            RunCommand::Order(order) => self.start_order(level, order),
            RunCommand::Timed(_) if !self.battle().is_some_and(|(battle, _)| battle.awaits_press()) => false,
            RunCommand::Timed(is_timed) => {
                self.finish_order(level);
                self.is_order_under_way =
                    self.battle.as_mut().is_some_and(|(it, _)| it.judge_press(is_timed));
                self.is_order_under_way
            }
            _ => self.take(level, command),
        }
    }

    /// Runs this many steps of the battle's animations or, with `None`, skips them. Gives what has happened in it.
    pub fn step_battle(&mut self, steps: Option<u32>) -> Vec<Report> {
        let Some((battle, _)) = &mut self.battle else { return Vec::new() };
        battle.play(steps)
    }

    /// Skips what is left of the order under way, if there is one. A battle that is over is then left.
    pub fn finish_order(&mut self, level: &Level) {
        if std::mem::take(&mut self.is_order_under_way) {
            self.settle_battle(level);
            self.checksum.add(&self.world, &self.party);
        }
    }

    fn settle_battle(&mut self, level: &Level) {
        let Some((battle, _)) = &mut self.battle else { return };
        battle.play(None);
        let (encounter, surprise) = (battle.arena().encounter(), battle.arena().surprise());
        match battle.outcome() {
            Some(outcome @ (Outcome::Won | Outcome::Fled)) => {
                let prize = battle.arena().prize().filter(|_| outcome == Outcome::Won);
                (self.party, self.battle) = (battle.arena().party().clone(), None);
                self.receive(prize);
                self.world.leave_battle(outcome == Outcome::Won, &self.config.tuning);
            }
            Some(Outcome::Retrying) => {
                self.party.rest(&self.config.rules);
                self.begin_battle(encounter, surprise);
            }
            Some(Outcome::GaveUp) => self.retry(level),
            None => {}
        }
    }

    fn retry(&mut self, level: &Level) {
        self.battle = None;
        self.party.rest(&self.config.rules);
        self.world.return_to_checkpoint(level);
    }
}
