//! The part of a level that never changes while it is played.

use crate::exit_distances::ExitDistances;
use crate::object::Site;
use crate::{Moves, Object, ObjectId, Point, Rect, TILE, Terrain};

/// The side of the squares by which objects are indexed. It decides the order in which some are met, so replays rest on it.
const DISTRICT: i64 = 8 * TILE;
/// An object is indexed in each square this near to it: the hero's height and more than a step at any tuned speed.
const REACH: i64 = 3 * TILE;
/// An object that would be indexed in more squares than this is always looked at instead, which bounds memory.
const MOST_DISTRICTS: i64 = 16;

/// Objects, each with where it is within reach.
type District = Vec<(ObjectId, Rect)>;

/// Terrain, a start and objects, indexed so that a step costs the same in a level of any size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    terrain: Terrain,
    start: Point,
    objects: Vec<Object>,
    /// For each object, how far the terrain lets it go.
    spans: Vec<i64>,
    /// Row by row. What lies outside the terrain is indexed at its edge.
    districts: Vec<District>,
    /// How many districts there are, across and down.
    grid: (i64, i64),
    everywhere: District,
    moves: Option<Moves>,
    has_talents: bool,
    exit_distances: ExitDistances,
}

impl Level {
    /// `start` is where the hero's feet are. It has no momentum and no talents.
    pub fn new(terrain: Terrain, start: Point, objects: Vec<Object>) -> Self {
        let count = |tiles: i64| tiles * TILE / DISTRICT + 1;
        let grid = (count(terrain.width()), count(terrain.height()));
        let (mut districts, mut everywhere) =
            (vec![District::default(); (grid.0 * grid.1) as usize], District::default());
        let spans: Vec<i64> = objects.iter().map(|it| it.kind.behaviour().span(it.area, &terrain)).collect();
        for ((id, object), &span) in (0..).map(ObjectId).zip(&objects).zip(&spans) {
            let reach = object.kind.behaviour().range(Site { id, object, span }).grown(REACH);
            if districts_of(reach, grid).nth(MOST_DISTRICTS as usize).is_some() {
                everywhere.push((id, reach));
            } else {
                districts_of(reach, grid).for_each(|index| districts[index].push((id, reach)));
            }
        }
        Self {
            terrain,
            start,
            objects,
            spans,
            districts,
            grid,
            everywhere,
            moves: None,
            has_talents: false,
            exit_distances: ExitDistances::default(),
        }
    }

    /// The same level with momentum, and perhaps with the talents.
    pub fn with_moves(self, moves: Moves, has_talents: bool) -> Self {
        Self { moves: Some(moves), has_talents, ..self }
    }

    /// `None` if it plays as in the first release.
    pub fn moves(&self) -> Option<Moves> {
        self.moves
    }

    /// Whether the heroes may use their talents, and swap.
    pub fn has_talents(&self) -> bool {
        self.has_talents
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

    pub(crate) fn objects_with_ids(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        (0..).map(ObjectId).zip(&self.objects)
    }

    /// One of this level's objects.
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }

    /// Whether the way to an exit is shorter from the feet at `one` than from those at `other`.
    pub(crate) fn is_nearer_an_exit(&self, one: Point, other: Point) -> bool {
        self.exit_distances.at(self, one) < self.exit_distances.at(self, other)
    }

    pub(crate) fn site(&self, id: ObjectId) -> Site<'_> {
        Site { id, object: self.object(id), span: self.spans[id.0 as usize] }
    }

    /// The objects that a hero could touch within a step, and some others.
    pub(crate) fn near(&self, feet: Point) -> impl Iterator<Item = Site<'_>> + Clone {
        let (x, y) = (line_of(feet.x, self.grid.0), line_of(feet.y, self.grid.1));
        let filed = self.districts[(y * self.grid.0 + x) as usize].iter().chain(&self.everywhere);
        filed.filter(move |(_, reach)| reach.contains(feet)).map(|&(id, _)| self.site(id))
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

fn line_of(at: i64, count: i64) -> i64 {
    (at / DISTRICT).clamp(0, count - 1)
}

fn districts_of(area: Rect, (across, down): (i64, i64)) -> impl Iterator<Item = usize> {
    let span = |from: i64, to: i64, count| line_of(from, count)..=line_of(to, count);
    span(area.top, area.bottom, down)
        .flat_map(move |y| span(area.left, area.right, across).map(move |x| (y * across + x) as usize))
}
