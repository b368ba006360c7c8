//! From all that pushes on the axes during a step to their values.

use super::routes::Entry;
use crate::change::Travel;
use crate::step::MOST_AXES;
use crate::{Action, Direction, Opposites};

/// One control's push on one binding.
#[derive(Debug, Clone, Copy)]
pub struct Push {
    pub entry: usize,
    pub part: Direction,
    pub travel: Travel,
    /// That of its press.
    pub serial: u64,
}

#[derive(Debug, Clone)]
pub struct Axes {
    /// The strongest on each part of each binding.
    pushes: Vec<Push>,
    /// From the mouse and its wheel.
    motion: [f32; MOST_AXES],
}

/// How hard an axis is pushed toward each end, and by how late a press.
#[derive(Clone, Copy, Default)]
struct Tug {
    amounts: [f32; 2],
    serials: [u64; 2],
    opposites: Opposites,
}

impl Tug {
    fn add(&mut self, value: f32, serial: u64, opposites: Opposites) {
        if value != 0.0 {
            let end = usize::from(value > 0.0);
            self.amounts[end] = self.amounts[end].max(value.abs());
            self.serials[end] = self.serials[end].max(serial);
            self.opposites = opposites;
        }
    }

    fn value(&self) -> f32 {
        let [less, more] = self.amounts;
        match self.opposites {
            Opposites::Neutral => more - less,
            Opposites::Newest if self.serials[0] > self.serials[1] => -less,
            Opposites::Newest => more,
        }
    }
}

impl Axes {
    pub fn new() -> Self {
        Self { pushes: Vec::with_capacity(32), motion: [0.0; MOST_AXES] }
    }

    pub fn push(&mut self, push: Push) {
        match self.pushes.iter_mut().find(|other| (other.entry, other.part) == (push.entry, push.part)) {
            Some(other) if other.travel.strength <= push.travel.strength => *other = push,
            Some(_) => {}
            None => self.pushes.push(push),
        }
    }

    pub fn add_motion<A: Action>(&mut self, entry: &Entry<A>, distance: [f32; 2]) {
        let distance = entry.binding.processors.scale(distance);
        for (axis, distance) in distance.into_iter().enumerate().take(entry.action.kind().axes()) {
            self.motion[entry.first_axis + axis] += distance;
        }
    }

    pub fn clear(&mut self) {
        self.pushes.clear();
        self.motion = [0.0; MOST_AXES];
    }

    /// The values for this step. The next starts from nothing.
    pub fn take<A: Action>(&mut self, entries: &[Entry<A>]) -> [f32; MOST_AXES] {
        let mut values = std::mem::take(&mut self.motion);
        if self.pushes.is_empty() {
            return values;
        }
        let mut tugs = [Tug::default(); MOST_AXES];
        self.pushes.sort_unstable_by_key(|push| push.entry);
        for pushes in self.pushes.chunk_by(|first, second| first.entry == second.entry) {
            let entry = &entries[pushes[0].entry];
            let (processors, opposites) = (&entry.binding.processors, entry.rules.opposites);
            let mut own = [Tug::default(); 2];
            for Push { part, travel, serial, .. } in pushes {
                let amount = if processors.deadzone.is_some() { travel.raw } else { travel.strength };
                let is_less = matches!(part, Direction::Left | Direction::Up);
                own[*part as usize / 2].add(if is_less { -amount } else { amount }, *serial, opposites);
            }
            let value = processors.apply([own[0].value(), own[1].value()]);
            for axis in 0..entry.action.kind().axes() {
                let [less, more] = own[axis].serials;
                tugs[entry.first_axis + axis].add(value[axis], less.max(more), opposites);
            }
        }
        self.pushes.clear();
        values.iter_mut().zip(tugs).for_each(|(value, tug)| *value += tug.value());
        values
    }
}
