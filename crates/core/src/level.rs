//! The part of a level that never changes while it is played.

use crate::{Kind, Point, Rect, TILE, Terrain, Thing, ThingId};

/// The side of the squares by which things are filed.
const DISTRICT: i64 = 8 * TILE;
/// A thing is filed in each square this near to it: the hero's height and more than a step at any tuned speed.
const REACH: i64 = 3 * TILE;
/// A thing that would be filed in more squares than this is always looked at instead, which bounds memory.
const MOST_DISTRICTS: i64 = 16;

/// Things, each with everywhere that it ever is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct District {
    things: Vec<(ThingId, Rect)>,
    /// Whether one of them can stop or carry a hero.
    has_obstacle: bool,
}

/// The things that a hero could touch within a step, and some others.
#[derive(Clone, Copy)]
pub(crate) struct Nearby<'a> {
    level: &'a Level,
    district: &'a District,
}

impl<'a> Nearby<'a> {
    pub fn has_obstacle(self) -> bool {
        self.district.has_obstacle || self.level.everywhere.has_obstacle
    }

    pub fn all(self) -> impl Iterator<Item = (ThingId, &'a Thing)> + Clone {
        self.district
            .things
            .iter()
            .chain(&self.level.everywhere.things)
            .map(move |&(id, _)| (id, self.level.thing(id)))
    }

    /// Whether any of them ever enters the area.
    pub fn may_touch(self, area: Rect) -> bool {
        let enters = |(_, range): &(ThingId, Rect)| range.overlaps(area);
        self.district.things.iter().any(enters) || self.level.everywhere.things.iter().any(enters)
    }
}

/// Terrain, a start and things, filed so that a step costs the same in a level of any size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    terrain: Terrain,
    start: Point,
    things: Vec<Thing>,
    /// Row by row. What lies outside the terrain is filed at its edge.
    districts: Vec<District>,
    /// How many districts there are, across and down.
    grid: (i64, i64),
    everywhere: District,
}

impl Level {
    /// `start` is where the hero's feet are.
    pub fn new(terrain: Terrain, start: Point, things: Vec<Thing>) -> Self {
        let count = |tiles: i64| tiles * TILE / DISTRICT + 1;
        let grid = (count(terrain.width()), count(terrain.height()));
        let (mut districts, mut everywhere) =
            (vec![District::default(); (grid.0 * grid.1) as usize], District::default());
        for (id, thing) in (0..).map(ThingId).zip(&things) {
            let file = |district: &mut District| {
                district.things.push((id, thing.range()));
                district.has_obstacle |=
                    matches!(thing.kind, Kind::Platform(_) | Kind::Crumble | Kind::Door | Kind::LockedDoor);
            };
            let touched = || districts_of(thing.range().grown(REACH), grid);
            if touched().nth(MOST_DISTRICTS as usize).is_some() {
                file(&mut everywhere);
            } else {
                touched().for_each(|rank| file(&mut districts[rank]));
            }
        }
        Self { terrain, start, things, districts, grid, everywhere }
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

    pub(crate) fn near(&self, feet: Point) -> Nearby<'_> {
        let (x, y) = (line_of(feet.x, self.grid.0), line_of(feet.y, self.grid.1));
        Nearby { level: self, district: &self.districts[(y * self.grid.0 + x) as usize] }
    }

    /// The things that may show in `view`, in order.
    pub fn around(&self, view: Rect) -> Vec<ThingId> {
        let filed = districts_of(view, self.grid).map(|rank| &self.districts[rank]).chain([&self.everywhere]);
        let mut ids: Vec<ThingId> = filed.flat_map(|district| &district.things).map(|(id, _)| *id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

fn line_of(at: i64, count: i64) -> i64 {
    ((at.max(0) as u64 / DISTRICT as u64) as i64).min(count - 1)
}

fn districts_of(area: Rect, (across, down): (i64, i64)) -> impl Iterator<Item = usize> {
    let span = |from: i64, to: i64, count| line_of(from, count)..=line_of(to, count);
    span(area.top, area.bottom, down)
        .flat_map(move |y| span(area.left, area.right, across).map(move |x| (y * across + x) as usize))
}
