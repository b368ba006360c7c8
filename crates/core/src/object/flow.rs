//! Wind, currents and water: areas that change how the hero moves. Speeds are in sub-pixels a step.

use super::{Behaviour, Contact};
use crate::hero::Medium;
use crate::{Perk, Perks, Point};

/// It pushes everybody sideways, and only a glider up or down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wind(pub Point);

/// It carries everybody, in any direction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Current(pub Point);

/// In it, each jump is a stroke and the dash comes back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Water {
    sink: i64,
    swim: i64,
}

impl Water {
    /// With how fast the hero sinks, and swims.
    pub fn new(sink: i64, swim: i64) -> Self {
        Self { sink, swim }
    }
}

impl Behaviour for Wind {
    fn surround(&self, medium: &mut Medium, perks: &Perks) {
        medium.drift.x += perks.less(Perk::Anchor, self.0.x);
        medium.draught += self.0.y;
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(0);
    }
}

impl Behaviour for Current {
    fn surround(&self, medium: &mut Medium, perks: &Perks) {
        medium.drift = medium.drift + Point::new(perks.less(Perk::Anchor, self.0.x), self.0.y);
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(0);
    }
}

impl Behaviour for Water {
    fn surround(&self, medium: &mut Medium, perks: &Perks) {
        medium.water = Some((self.sink, perks.more(Perk::Swim, self.swim)));
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(0);
    }
}
