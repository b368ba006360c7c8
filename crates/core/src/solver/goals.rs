//! What a search wants, and how far that is once this or that has been opened.

use std::collections::{BTreeMap, BTreeSet};

use super::distances::{Cell, Distances};
use crate::{GameEvent, Level, ObjectId, ObjectKind, Rect, World};

/// The tables of distances that are kept take no more than this.
const MOST_BYTES: usize = 24 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Goal {
    Exit,
    /// To take, open or light it.
    Object(ObjectId),
    /// To stand there.
    Ground(Cell),
}

impl Goal {
    /// Those that a stroke has met.
    pub fn met(events: &[GameEvent], world: &World) -> impl Iterator<Item = Self> {
        let of_event = |event: &GameEvent| match *event {
            GameEvent::Exited => Some(Self::Exit),
            GameEvent::TookCoin(id)
            | GameEvent::TookGem(id)
            | GameEvent::Opened(id)
            | GameEvent::Checkpoint(id) => Some(Self::Object(id)),
            other => opened_by(other).map(Self::Object),
        };
        let ground =
            world.hero_of(0).filter(|hero| hero.is_grounded()).map(|hero| hero.feet().standing_cell());
        events.iter().filter_map(of_event).chain(ground.map(Self::Ground))
    }
}

/// What an event has changed for good, if that changes where a hero can go.
pub(crate) fn opened_by(event: GameEvent) -> Option<ObjectId> {
    match event {
        GameEvent::TookKey(id)
        | GameEvent::Switched(id)
        | GameEvent::Unlocked(id)
        | GameEvent::Broke(id)
        | GameEvent::Lit(id)
        | GameEvent::Cut(id) => Some(id),
        _ => None,
    }
}

/// The keys, switches, locks, cracked blocks, braziers and ropes that are spent: a fingerprint, and their number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Opened {
    pub count: u32,
    pub print: u32,
}

impl Opened {
    pub fn after(self, events: &[GameEvent]) -> Self {
        events.iter().copied().filter_map(opened_by).fold(self, |Self { count, print }, id| Self {
            count: count + 1,
            print: print.wrapping_add((super::mix(super::mix(1, id.0.into()), 0) >> 32) as u32),
        })
    }
}

#[derive(Debug)]
pub(super) struct Goals {
    wanted: BTreeSet<Goal>,
    /// Whether the search goes on past something that it has opened.
    pub may_open: bool,
    distances: BTreeMap<Opened, Distances>,
}

impl Goals {
    pub fn new(wanted: BTreeSet<Goal>) -> Self {
        Self { wanted, may_open: true, distances: BTreeMap::new() }
    }

    pub fn are_met(&self) -> bool {
        self.wanted.is_empty()
    }

    pub fn wants(&self, goal: Goal) -> bool {
        self.wanted.contains(&goal)
    }

    pub fn strike_off(&mut self, goal: Goal) {
        self.wanted.remove(&goal);
    }

    /// Has the distances leave out the goals that are struck off.
    pub fn refresh(&mut self) {
        self.distances.clear();
    }

    /// From the hero to the nearest. `None` if walls shut them all off.
    pub fn distance(&mut self, level: &Level, world: &World, opened: Opened) -> Option<u16> {
        if self.distances.values().next().is_some_and(|it| it.bytes() * self.distances.len() > MOST_BYTES)
            && !self.distances.contains_key(&opened)
        {
            self.distances.pop_first();
        }
        let areas = self.wanted.iter().flat_map(|&goal| areas_of(goal, level));
        let distances =
            self.distances.entry(opened).or_insert_with(|| Distances::to(areas, level, world, self.may_open));
        Some(distances.at(world.hero().feet().standing_cell()))
            .filter(|&distance| distance != Distances::NONE)
    }
}

fn areas_of(goal: Goal, level: &Level) -> Vec<Rect> {
    match goal {
        Goal::Exit => {
            level.objects().iter().filter(|it| it.kind == ObjectKind::Exit).map(|it| it.area).collect()
        }
        Goal::Object(id) => vec![level.object(id).area],
        Goal::Ground((column, row)) => vec![Rect::of_cell(column, row)],
    }
}
