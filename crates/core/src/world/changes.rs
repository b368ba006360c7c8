//! What play has done to a level's objects.

use crate::space::{Obstacle, Obstacles, Space};
use crate::{Level, ObjectId, ObjectKind, Point};

/// What has become of the objects, as two short lists, so that a world is cheap to copy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Changes {
    /// Opened, taken, thrown or beaten for good. Sorted.
    done: Vec<ObjectId>,
    /// Crumbling, crumbled or spent for a while, each with the step at which it goes or went.
    pub away: Vec<(ObjectId, u32)>,
}

impl Changes {
    /// With room enough that playing a level of any usual size allocates nothing.
    pub fn roomy() -> Self {
        Self { done: Vec::with_capacity(256), away: Vec::with_capacity(32) }
    }

    pub fn finish(&mut self, id: ObjectId) {
        if let Err(index) = self.done.binary_search(&id) {
            self.done.insert(index, id);
        }
    }

    pub fn leaves_at(&self, id: ObjectId) -> Option<u32> {
        self.away.iter().find(|(object, _)| *object == id).map(|(_, step)| *step)
    }

    pub fn is_spent(&self, id: ObjectId, step: u32) -> bool {
        self.done.binary_search(&id).is_ok() || self.leaves_at(id).is_some_and(|gone| gone <= step)
    }

    pub fn space<'a>(&'a self, level: &'a Level, feet: Point, step: u32) -> Space<'a, impl Obstacles> {
        let obstacles = level.near(feet).filter_map(move |(id, object)| match object.kind {
            ObjectKind::Platform(_) => Some(Obstacle { area: object.area_at(step), one_way: true }),
            ObjectKind::Crumble | ObjectKind::Door | ObjectKind::LockedDoor if !self.is_spent(id, step) => {
                Some(Obstacle { area: object.area, one_way: false })
            }
            _ => None,
        });
        Space { terrain: level.terrain(), obstacles }
    }
}
