//! The part of a level that never changes while it is played.

use std::collections::BTreeMap;

use crate::{Point, Rect, TILE, Terrain, Thing, ThingId};

/// The side of the squares by which things are filed.
const DISTRICT: i64 = 8 * TILE;
/// A thing is filed in each square this near to it: the hero's height and more than a step at any tuned speed.
const REACH: i64 = 3 * TILE;
/// A thing that would be filed in more squares than this is always looked at instead, which bounds memory.
const MOST_DISTRICTS: i64 = 16;

/// Terrain, a start and things, filed so that a step costs the same in a level of any size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    terrain: Terrain,
    start: Point,
    things: Vec<Thing>,
    districts: BTreeMap<(i64, i64), Vec<ThingId>>,
    everywhere: Vec<ThingId>,
}

impl Level {
    /// `start` is where the hero's feet are.
    pub fn new(terrain: Terrain, start: Point, things: Vec<Thing>) -> Self {
        let mut districts = BTreeMap::<_, Vec<_>>::new();
        let mut everywhere = Vec::new();
        for (id, thing) in (0..).map(ThingId).zip(&things) {
            let touched = || districts_of(thing.range().grown(REACH));
            if touched().nth(MOST_DISTRICTS as usize).is_some() {
                everywhere.push(id);
            } else {
                touched().for_each(|district| districts.entry(district).or_default().push(id));
            }
        }
        Self { terrain, start, things, districts, everywhere }
    }

    /// The tiles that collide.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Where the hero's feet start.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Every thing, in the order of their ids.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// One of this level's things.
    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id.0 as usize]
    }

    /// The things that a hero at `feet` could touch within a step, and some others.
    pub(crate) fn near(&self, feet: Point) -> impl Iterator<Item = (ThingId, &Thing)> + Clone {
        let filed = self.districts.get(&(feet.x.div_euclid(DISTRICT), feet.y.div_euclid(DISTRICT)));
        filed.into_iter().flatten().chain(&self.everywhere).map(|&id| (id, self.thing(id)))
    }

    /// The things that may show in `view`, in order.
    pub fn around(&self, view: Rect) -> Vec<ThingId> {
        let filed = districts_of(view).filter_map(|district| self.districts.get(&district));
        let mut ids: Vec<ThingId> = filed.flatten().chain(&self.everywhere).copied().collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

fn districts_of(area: Rect) -> impl Iterator<Item = (i64, i64)> {
    let span = |from: i64, to: i64| from.div_euclid(DISTRICT)..=to.div_euclid(DISTRICT);
    span(area.top, area.bottom).flat_map(move |y| span(area.left, area.right).map(move |x| (x, y)))
}
