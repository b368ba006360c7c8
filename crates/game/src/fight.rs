//! A battle on screen: its clock, its log, and the numbers that float over it.

use std::collections::VecDeque;

use std::time::Duration;

use gambade_content::Theme;
use gambade_core::FixedTimestep;
use gambade_core::battle::{Battle, Report};

/// How many reports the log keeps.
const LOG: usize = 28;
/// How many steps a report floats over the fighters.
pub const FLOAT_STEPS: u32 = 45;

pub struct Fight {
    /// In a level this is a copy of the run's, which gets the same orders and takes the time to show them.
    pub battle: Battle,
    pub seed: u64,
    pub theme: Theme,
    /// In steps.
    pub time: u32,
    /// For how many steps it has awaited an order.
    pub waited: u32,
    /// Oldest first, each with its time.
    pub log: VecDeque<(Report, u32)>,
    /// The controls that led to the open list or selection, to which going back returns.
    pub trail: Vec<String>,
    clock: FixedTimestep,
}

impl Fight {
    pub fn new(battle: Battle, seed: u64, theme: Theme) -> Self {
        let (time, waited, log, trail, clock) = Default::default();
        Self { battle, seed, theme, time, waited, log, trail, clock }
    }

    /// Runs the steps that are due, and says how many. `speed` is the option: 0 normal, 1 double, 2 instant.
    pub fn advance(&mut self, elapsed: Duration, speed: u32) -> u32 {
        let steps = self.clock.advance(elapsed, 100);
        self.time += steps;
        self.waited = if self.battle.state().awaits_order() { self.waited + steps } else { 0 };
        match speed {
            0 | 1 => (0..steps << speed).for_each(|_| self.battle.step()),
            _ => self.battle.hurry(),
        }
        steps
    }

    /// Moves the battle's new reports into the log, and returns them.
    pub fn collect_reports(&mut self) -> Vec<Report> {
        let reports: Vec<Report> = self.battle.reports().collect();
        let worth_a_line = reports.iter().filter(|report| !matches!(report, Report::State { .. }));
        self.log.extend(worth_a_line.map(|&report| (report, self.time)));
        self.log.drain(..self.log.len().saturating_sub(LOG));
        reports
    }

    /// What has just happened, each with its age in steps.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = (Report, u32)> {
        self.log.iter().map(|&(report, at)| (report, self.time - at)).filter(|(_, age)| *age < FLOAT_STEPS)
    }

    /// The face of the die that has just landed. Of a volley, it is the first.
    pub fn die(&self) -> Option<u8> {
        let face = |(report, age)| {
            if let Report::Rolled { check, faces, .. } = report {
                Some((check.edge.keep(faces), age))
            } else {
                None
            }
        };
        let in_the_air = self.battle.state().show(self.battle.rules()).rolling;
        self.recent()
            .filter_map(face)
            .min_by_key(|(_, age)| *age)
            .map(|(face, _)| face)
            .filter(|_| !in_the_air)
    }
}
