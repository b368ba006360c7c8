//! What play has done to a level's objects.

use crate::ObjectId;
use crate::battle::{Opening, Openings};

/// Counts the steps since something woke.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Timer {
    pub id: ObjectId,
    /// The step at which it read zero.
    pub start: i64,
    /// The step at which it is dropped.
    pub end: i64,
}

/// What has become of the objects, as short lists, so that a world is cheap to copy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Changes {
    /// Opened, taken, thrown or beaten for good. Sorted.
    done: Vec<ObjectId>,
    /// Crumbling, crumbled or spent for a while, each with the step at which it goes or went.
    pub away: Vec<(ObjectId, u32)>,
    pub timers: Vec<Timer>,
    /// What has been done to each monster.
    marks: Vec<(ObjectId, Opening)>,
}

impl Changes {
    /// With room enough that playing a level of any usual size allocates nothing.
    pub fn roomy() -> Self {
        Self {
            done: Vec::with_capacity(256),
            away: Vec::with_capacity(32),
            timers: Vec::with_capacity(32),
            marks: Vec::with_capacity(32),
        }
    }

    /// Forgets all that is not for good.
    pub fn start_afresh(&mut self) {
        self.away.clear();
        self.timers.clear();
        self.marks.clear();
    }

    pub fn finish(&mut self, id: ObjectId) {
        if let Err(index) = self.done.binary_search(&id) {
            self.done.insert(index, id);
        }
    }

    pub fn put_back(&mut self, id: ObjectId) {
        self.done.retain(|done| *done != id);
    }

    /// What a copy allocates.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.done[..])
            + size_of_val(&self.away[..])
            + size_of_val(&self.timers[..])
            + size_of_val(&self.marks[..])
    }

    pub fn leaves_at(&self, id: ObjectId) -> Option<u32> {
        self.away.iter().find(|(object, _)| *object == id).map(|(_, step)| *step)
    }

    pub fn is_spent(&self, id: ObjectId, step: u32) -> bool {
        self.done.binary_search(&id).is_ok() || self.leaves_at(id).is_some_and(|gone| gone <= step)
    }

    pub fn mark(&mut self, id: ObjectId, opening: Opening) {
        if !self.marks.contains(&(id, opening)) {
            self.marks.push((id, opening));
        }
    }

    pub fn marks_of(&self, id: ObjectId) -> Openings {
        self.marks.iter().filter(|(monster, _)| *monster == id).map(|(_, opening)| *opening).collect()
    }
}
