//! Fires at a steady beat. Where its shots are depends on the time alone, so it needs no state.

use super::{Activity, Behaviour, Contact, Site};
use crate::{GameEvent, Level, ObjectId, PIXEL, Point, Rect, TILE, Terrain, Tile, World};

/// How long it swells before each shot, the first of a try included.
const WARNING_STEPS: i64 = 24;
/// How long it is seen to spit.
const ACTING_STEPS: i64 = 6;
const MOST_TILES: i64 = 40;
const SHOT_RADIUS: i64 = 3 * PIXEL;

/// Its shots fly straight, as far as the first solid tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shooter {
    velocity: Point,
    period: i64,
    delay: i64,
}

impl Shooter {
    /// It fires every `period` steps, once `delay` steps of a try have passed.
    pub fn new(velocity: Point, period: u32, delay: u32) -> Self {
        Self { velocity, period: period.max(1).into(), delay: delay.into() }
    }

    /// Of its shots, in sub-pixels a step.
    pub fn velocity(&self) -> Point {
        self.velocity
    }

    /// Where each of its shots is. It must be the object `id`.
    pub fn shots(&self, level: &Level, id: ObjectId, world: &World) -> impl Iterator<Item = Point> + use<> {
        let (site, time, velocity) = (level.site(id), self.time(world), self.velocity);
        let muzzle = site.object.area.middle();
        let ages = (time.rem_euclid(self.period)..=time.min(site.span)).step_by(self.period as usize);
        ages.map(move |age| muzzle + velocity * age)
    }

    /// Since the first shot of this try.
    fn time(&self, world: &World) -> i64 {
        i64::from(world.steps_of_this_try()) - self.delay - WARNING_STEPS
    }
}

impl Behaviour for Shooter {
    /// In steps of flight. It may be set into a wall.
    fn span(&self, area: Rect, terrain: &Terrain) -> i64 {
        let speed = self.velocity.x.abs().max(self.velocity.y.abs()).max(1);
        let is_stopped = |steps: &i64| {
            let at = area.middle() + self.velocity * *steps;
            !area.contains(at) && terrain.tile(at.cell().0, at.cell().1) == Tile::Solid
        };
        let most = MOST_TILES * TILE / speed;
        (0..most).step_by((TILE / 4 / speed).max(1) as usize).find(is_stopped).map_or(most, |steps| steps - 1)
    }

    fn range(&self, site: Site<'_>) -> Rect {
        site.object.area.union(site.object.area.shifted(self.velocity * site.span))
    }

    fn activity(&self, _: Site<'_>, world: &World) -> Activity {
        let (time, since) = (self.time(world), self.time(world).rem_euclid(self.period));
        if time >= 0 && since < ACTING_STEPS {
            Activity::Acting
        } else if time >= -WARNING_STEPS && self.period - since <= WARNING_STEPS {
            Activity::Warning
        } else {
            Activity::Resting
        }
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        let (time, body) = (self.time(contact.world), contact.hero().body().grown(SHOT_RADIUS));
        if time >= 0 && time % self.period == 0 {
            contact.tell(GameEvent::Shot);
        }
        contact.is_deadly |=
            self.shots(contact.level, contact.site.id, contact.world).any(|shot| body.contains(shot));
    }

    fn phase(&self, _: Site<'_>, world: &World) -> Option<u32> {
        let time = self.time(world);
        Some(if time < 0 { self.period - time } else { time % self.period } as u32)
    }
}
