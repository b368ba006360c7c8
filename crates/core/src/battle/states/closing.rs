//! The battle fades out.

use super::*;

const LENGTH: u8 = 20;

/// How a battle ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The party goes on as the arena has it.
    Won,
    /// So it does here too.
    Fled,
    /// It was lost, and is to be fought again.
    Retrying,
    /// It was lost for good.
    GaveUp,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Closing {
    outcome: Outcome,
    timer: Timer,
}

impl Closing {
    pub(super) fn with(outcome: Outcome) -> State {
        State::Closing(Self { outcome, timer: Timer::default() })
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        (self.timer.0 == LENGTH).then_some(self.outcome)
    }
}

impl Behaviour for Closing {
    fn advance(&mut self, _: &Rules, _: &mut Arena, skipping: bool) -> Option<State> {
        self.timer.tick(LENGTH, skipping);
        None
    }

    fn show(&self, _: &Rules) -> Show {
        Show { fade: self.timer.progress(0, LENGTH), ..Show::default() }
    }
}
