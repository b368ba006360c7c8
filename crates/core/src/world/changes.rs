//! What play has done to a level's things.

use crate::space::{Obstacle, Obstacles, Space};
use crate::{Kind, Level, Point, ThingId};

/// What has become of the things, as two short lists, so that a world is cheap to copy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Changes {
    /// Opened, taken, thrown or beaten for good. Sorted.
    done: Vec<ThingId>,
    /// Crumbling, crumbled or spent for a while, each with the step at which it goes or went.
    pub away: Vec<(ThingId, u32)>,
}

impl Changes {
    /// With room enough that playing a level of any usual size allocates nothing.
    pub fn roomy() -> Self {
        Self { done: Vec::with_capacity(256), away: Vec::with_capacity(32) }
    }

    pub fn finish(&mut self, id: ThingId) {
        if let Err(rank) = self.done.binary_search(&id) {
            self.done.insert(rank, id);
        }
    }

    pub fn leaves_at(&self, id: ThingId) -> Option<u32> {
        self.away.iter().find(|(thing, _)| *thing == id).map(|(_, step)| *step)
    }

    pub fn is_spent(&self, id: ThingId, step: u32) -> bool {
        self.done.binary_search(&id).is_ok() || self.leaves_at(id).is_some_and(|gone| gone <= step)
    }

    pub fn space<'a>(&'a self, level: &'a Level, feet: Point, step: u32) -> Space<'a, impl Obstacles> {
        let obstacles = level.near(feet).filter_map(move |(id, thing)| match thing.kind {
            Kind::Platform(_) => Some(Obstacle { area: thing.area_at(step), one_way: true }),
            Kind::Crumble | Kind::Door | Kind::LockedDoor if !self.is_spent(id, step) => {
                Some(Obstacle { area: thing.area, one_way: false })
            }
            _ => None,
        });
        Space { terrain: level.terrain(), obstacles }
    }
}
