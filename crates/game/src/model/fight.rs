//! A battle as it is watched: its clock and its log. In a level, the battle itself is the run's.

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use gambade_core::battle::{Battle, BattleOptions, Order, Report};
use gambade_core::{FixedTimestep, RunCommand};

use super::{Play, Shared};

/// How many reports the log keeps.
const LOG: usize = 28;
/// How many steps a report floats over the fighters.
pub const FLOAT_STEPS: u32 = 45;

enum Owner {
    Level(Shared<Play>),
    /// From the command line, with its seed.
    Nobody(Box<RefCell<Battle>>, u64),
}

pub struct Fight {
    owner: Owner,
    /// In steps.
    pub time: u32,
    /// For how many steps it has awaited an order.
    pub waited: u32,
    /// Oldest first, each with its time.
    pub log: VecDeque<(Report, u32)>,
    clock: FixedTimestep,
}

impl Fight {
    fn new(owner: Owner) -> Self {
        Self { owner, time: 0, waited: 0, log: VecDeque::new(), clock: FixedTimestep::default() }
    }

    /// The level's run must be in a battle for as long as this is used.
    pub fn in_level(play: Shared<Play>) -> Self {
        Self::new(Owner::Level(play))
    }

    pub fn alone(battle: Battle, seed: u64) -> Self {
        Self::new(Owner::Nobody(Box::new(RefCell::new(battle)), seed))
    }

    pub fn play(&self) -> Option<&Shared<Play>> {
        match &self.owner {
            Owner::Level(play) => Some(play),
            Owner::Nobody(..) => None,
        }
    }

    pub fn battle(&self) -> Ref<'_, Battle> {
        match &self.owner {
            Owner::Level(play) => Ref::map(play.borrow(), |play| play.run.battle().expect("it is in one").0),
            Owner::Nobody(battle, _) => battle.borrow(),
        }
    }

    /// Its level's, or else its encounter's.
    pub fn theme(&self) -> String {
        let battle = self.battle();
        let own = || battle.rules()[battle.arena().encounter()].theme.clone();
        self.play().map_or_else(own, |play| play.borrow().theme().to_owned())
    }

    pub fn seed(&self) -> u64 {
        match &self.owner {
            Owner::Level(play) => play.borrow().run.battle().map_or(0, |(_, seed)| seed),
            Owner::Nobody(_, seed) => *seed,
        }
    }

    /// Says whether the battle took it. A replay takes none.
    pub fn order(&mut self, order: Order) -> bool {
        match &mut self.owner {
            Owner::Level(play) => play.borrow_mut().take(RunCommand::Order(order)),
            Owner::Nobody(battle, _) => battle.get_mut().order(order),
        }
    }

    /// As [`Self::order`], for the press that a blow waits for.
    pub fn judge_press(&mut self, is_timed: bool) -> bool {
        match &mut self.owner {
            Owner::Level(play) => play.borrow_mut().take(RunCommand::Timed(is_timed)),
            Owner::Nobody(battle, _) => battle.get_mut().judge_press(is_timed),
        }
    }

    /// Says whether they are new to it. It takes them only while it awaits an order.
    pub fn follow_options(&mut self, options: BattleOptions) -> bool {
        if !self.battle().state().awaits_order() || self.battle().arena().setup().options == options {
            return false;
        }
        match &mut self.owner {
            Owner::Level(play) => play.borrow_mut().take(RunCommand::BattleOptions(options)),
            Owner::Nobody(battle, _) => {
                battle.get_mut().set_options(options);
                true
            }
        }
    }

    /// Lets time pass, and says how many steps are due.
    pub fn steps_due(&mut self, elapsed: Duration) -> u32 {
        let steps = self.clock.advance(elapsed, 100);
        let is_waiting = self.battle().state().awaits_order();
        self.time += steps;
        self.waited = if is_waiting { self.waited + steps } else { 0 };
        steps
    }

    /// Runs this many steps of the animations or, with `None`, skips them. Logs what has happened, and returns it.
    pub fn animate(&mut self, steps: Option<u32>) -> Vec<Report> {
        let reports = match &mut self.owner {
            Owner::Level(play) => play.borrow_mut().run.step_battle(steps),
            Owner::Nobody(battle, _) => battle.get_mut().play(steps),
        };
        let worth_a_line = reports.iter().filter(|report| !matches!(report, Report::State { .. }));
        self.log.extend(worth_a_line.map(|&report| (report, self.time)));
        self.log.drain(..self.log.len().saturating_sub(LOG));
        reports
    }

    /// What has just happened, each with its age in steps.
    pub fn recent(&self) -> impl Iterator<Item = (Report, u32)> {
        self.log.iter().map(|&(report, at)| (report, self.time - at)).filter(|(_, age)| *age < FLOAT_STEPS)
    }

    /// The face of the die that has just landed. Of a volley, it is the first.
    pub fn die(&self) -> Option<u8> {
        let battle = self.battle();
        if battle.state().show(battle.rules()).rolling {
            return None;
        }
        let face = |(report, age)| match report {
            Report::Rolled { check, faces, .. } => Some((check.edge.keep(faces), age)),
            _ => None,
        };
        self.recent().filter_map(face).min_by_key(|(_, age)| *age).map(|(face, _)| face)
    }
}
