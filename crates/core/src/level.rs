//! The part of a level that never changes while it is played.

mod alerts;

use crate::{Hero, Object, ObjectId, ObjectKind, Point, Rect, TILE, Terrain, Tile};
pub(crate) use alerts::Alert;
use alerts::Alerts;

/// The side of the squares by which objects are indexed. It decides the order in which some are met, so replays rest on it.
const DISTRICT: i64 = 8 * TILE;
/// An object is indexed in each square this near to it: the hero's height and more than a step at any tuned speed.
const REACH: i64 = 3 * TILE;
/// An object that would be indexed in more squares than this is always looked at instead, which bounds memory.
const MOST_DISTRICTS: i64 = 16;

/// Objects, each with everywhere that it ever is.
type District = Vec<(ObjectId, Rect)>;

/// Terrain, a start and objects, indexed so that a step costs the same in a level of any size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    terrain: Terrain,
    start: Point,
    objects: Vec<Object>,
    /// Row by row. What lies outside the terrain is indexed at its edge.
    districts: Vec<District>,
    /// How many districts there are, across and down.
    grid: (i64, i64),
    everywhere: District,
    alerts: Alerts,
}

impl Level {
    /// `start` is where the hero's feet are.
    pub fn new(terrain: Terrain, start: Point, objects: Vec<Object>) -> Self {
        let count = |tiles: i64| tiles * TILE / DISTRICT + 1;
        let grid = (count(terrain.width()), count(terrain.height()));
        let (mut districts, mut everywhere) =
            (vec![District::default(); (grid.0 * grid.1) as usize], District::default());
        let mut alerts = Alerts::new(terrain.width(), terrain.height());
        for (id, object) in (0..).map(ObjectId).zip(&objects) {
            let (range, warnings) = (object.range(), warnings_of(object));
            let touched = || districts_of(range.grown(REACH), grid);
            if touched().nth(MOST_DISTRICTS as usize).is_some() {
                everywhere.push((id, range));
                warnings.for_each(|(alert, _)| alerts.raise_everywhere(alert));
            } else {
                touched().for_each(|index| districts[index].push((id, range)));
                warnings.for_each(|(alert, area)| alerts.raise(alert, area));
            }
        }
        for (column, row) in terrain.cells_of(Tile::Spikes) {
            alerts.raise(Alert::HAZARD, feet_touching(Rect::of_cell(column, row)));
        }
        Self { terrain, start, objects, districts, grid, everywhere, alerts }
    }

    /// The tiles that collide.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Where the hero's feet start.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Every object, in the order of their ids.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// One of this level's objects.
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }

    /// What a hero whose feet are here must look out for. It may warn of more than there is, but never of less.
    #[inline(always)]
    pub(crate) fn alert_at(&self, feet: Point) -> Alert {
        self.alerts.at(feet)
    }

    /// The objects that a hero could touch within a step, and some others.
    pub(crate) fn near(&self, feet: Point) -> impl Iterator<Item = (ObjectId, &Object)> + Clone {
        self.district_at(feet).iter().chain(&self.everywhere).map(|&(id, _)| (id, self.object(id)))
    }

    /// Visits those of them that ever enter the area.
    #[inline(always)]
    pub(crate) fn for_each_entering(&self, area: Rect, mut visit: impl FnMut(ObjectId)) {
        for filed in [self.district_at(area.feet()), &self.everywhere] {
            filed.iter().filter(|(_, range)| range.overlaps(area)).for_each(|&(id, _)| visit(id));
        }
    }

    #[inline(always)]
    fn district_at(&self, feet: Point) -> &District {
        let (x, y) = (line_of(feet.x, self.grid.0), line_of(feet.y, self.grid.1));
        &self.districts[(y * self.grid.0 + x) as usize]
    }

    /// The objects that may show in `view`, in order.
    pub fn around(&self, view: Rect) -> Vec<ObjectId> {
        let filed =
            districts_of(view, self.grid).map(|index| &self.districts[index]).chain([&self.everywhere]);
        let mut ids: Vec<ObjectId> = filed.flatten().map(|(id, _)| *id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

/// The alerts that an object raises, each with where a hero's feet must be to need it.
fn warnings_of(object: &Object) -> impl Iterator<Item = (Alert, Rect)> {
    let stops = matches!(
        object.kind,
        ObjectKind::Platform(_) | ObjectKind::Crumble | ObjectKind::Door | ObjectKind::LockedDoor
    );
    let is_inert = matches!(
        object.kind,
        ObjectKind::Sign(_) | ObjectKind::Switch(_) | ObjectKind::Chest { .. } | ObjectKind::Shop
    );
    let obstacle = stops.then(|| (Alert::OBSTACLE, object.range().grown(REACH)));
    obstacle.into_iter().chain((!is_inert).then(|| (Alert::CONTACT, feet_touching(object.range()))))
}

/// Where the feet are of a hero who is in `area` or right against it.
fn feet_touching(area: Rect) -> Rect {
    let half = Hero::WIDTH / 2;
    Rect {
        left: area.left - half,
        right: area.right + half,
        top: area.top,
        bottom: area.bottom + Hero::HEIGHT,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PIXEL;

    #[test]
    fn no_hero_meets_spikes_or_an_object_unwarned_and_one_far_from_both_has_no_alert() {
        let mut tiles = vec![Tile::Empty; 400];
        tiles[2 * 20 + 3] = Tile::Spikes;
        let area = Rect::of_cell(14, 9).shifted(Point::new(Hero::WIDTH / 2, -6 * PIXEL));
        let level = Level::new(
            Terrain::new(20, tiles),
            Point::default(),
            vec![Object { area, kind: ObjectKind::Door }],
        );
        let places = || (-40..360).step_by(2).flat_map(|pixel| [pixel * PIXEL - 1, pixel * PIXEL]);
        for feet in places().flat_map(|x| places().map(move |y| Point::new(x, y))) {
            let (body, alert) = (Hero::at(feet).body(), level.alert_at(feet));
            assert!(alert.has(Alert::HAZARD) || !level.terrain().hurts(body), "{feet:?}");
            assert!(alert.has(Alert::CONTACT) || !area.overlaps(body.grown(1)), "{feet:?}");
            assert!(alert.has(Alert::OBSTACLE) || !area.overlaps(body.grown(TILE)), "{feet:?}");
        }
        assert_eq!(level.alert_at(Point::new(3 * TILE, 17 * TILE)), Alert::default());
    }
}
