//! A special is unleashed between half-closed bands, or an enemy spends its turn winding one up.

use super::performance::{Performance, Schedule};
use super::*;

const SCHEDULE: Schedule = (30, 58);
const WIND_UP: u8 = 40;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[allow(private_interfaces)]
pub enum Special {
    Unleashing(Performance),
    WindingUp(Timer),
}

impl Behaviour for Special {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        match self {
            Self::Unleashing(performance) => performance.cast(SCHEDULE, rules, arena, skipping),
            Self::WindingUp(timer) => {
                let actor = arena.acting();
                arena.fighters[actor].state = FighterState::Attacking(None, 0);
                timer.tick(WIND_UP, skipping).then(State::check)
            }
        }
    }

    fn show(&self, rules: &Rules) -> Show {
        let Self::Unleashing(performance) = self else { return Show::default() };
        let closed =
            performance.timer.progress(0, 10) - performance.timer.progress(SCHEDULE.1 - 10, SCHEDULE.1);
        Show { bands: closed / 2, ..performance.show(SCHEDULE, rules) }
    }
}
