//! What can be asked about a world's objects.

use super::World;
use super::changes::Timer;
use crate::battle::Openings;
use crate::hero::Medium;
use crate::object::{Site, Solidity};
use crate::space::{Obstacle, Obstacles, Space};
use crate::{Activity, Hero, Level, ObjectId, Point, Rect, Side, TILE};

/// However many winds and currents meet, they are no faster than a dash.
const MOST_DRIFT: i64 = TILE / 2;

impl World {
    /// Whether the object is open, taken, thrown, beaten, broken, lit, cut, found out or away.
    pub fn is_spent(&self, id: ObjectId) -> bool {
        self.objects.is_spent(id, self.step)
    }

    /// Whether the block is about to give way.
    pub fn is_crumbling(&self, id: ObjectId) -> bool {
        self.objects.leaves_at(id).is_some_and(|gone| gone > self.step)
    }

    /// Where an object is, `blend` 256ths of the way from the last step to this one.
    pub fn area_of(&self, level: &Level, id: ObjectId, blend: u8) -> Rect {
        let site = level.site(id);
        let [was, is] = [1, 0].map(|ago| site.behaviour().area(site, self, ago));
        let between = |from: i64, to: i64| from + (to - from) * i64::from(blend) / 256;
        Rect {
            left: between(was.left, is.left),
            top: between(was.top, is.top),
            right: between(was.right, is.right),
            bottom: between(was.bottom, is.bottom),
        }
    }

    /// What a danger is doing.
    pub fn activity_of(&self, level: &Level, id: ObjectId) -> Activity {
        level.site(id).behaviour().activity(level.site(id), self)
    }

    /// Where a monster looks.
    pub fn facing_of(&self, level: &Level, id: ObjectId) -> Side {
        level.object(id).trip().map_or(Side::Left, |trip| trip.facing(trip.time(self)))
    }

    /// What has been done to a monster in this try, and will open its fight.
    pub fn marks_of(&self, id: ObjectId) -> Openings {
        self.objects.marks_of(id)
    }

    /// The sign, switch, chest, pedlar or checkpoint that this hero's Interact would use.
    pub fn within_reach_of(&self, hero: &Hero, level: &Level) -> Option<ObjectId> {
        let usable = |site: Site<'_>| {
            let ((rank, reach), area) = (site.behaviour().reach()?, site.object.area);
            let is_usable = area.overlaps(hero.body().grown(reach)) && !self.is_spent(site.id);
            is_usable.then_some((rank, (area.feet().x - hero.feet.x).abs(), site.id))
        };
        level.near(hero.feet).filter_map(usable).min().map(|(.., id)| id)
    }

    /// The steps since the object woke.
    pub(crate) fn timer_of(&self, id: ObjectId) -> Option<i64> {
        let timer = self.objects.timers.iter().find(|timer| timer.id == id)?;
        Some(i64::from(self.step) - timer.start)
    }

    /// Counts from `reading` up to `length`, or with none until the try ends.
    pub(crate) fn start_timer(&mut self, id: ObjectId, reading: i64, length: Option<i64>) {
        let start = i64::from(self.step) - reading;
        self.objects.timers.push(Timer { id, start, end: length.map_or(i64::MAX, |length| start + length) });
    }

    /// All that can stop a hero whose feet are here.
    pub(super) fn space<'a>(&'a self, level: &'a Level, feet: Point) -> Space<'a, impl Obstacles> {
        let objects = level.near(feet).filter_map(|site| match site.behaviour().solidity(site, self) {
            Solidity::None => None,
            solidity => Some(Obstacle { area: site.area(self), one_way: solidity == Solidity::Ledge }),
        });
        let leaves = self.leaves().map(|leaf| Obstacle { area: leaf.area(), one_way: true });
        Space { terrain: level.terrain(), obstacles: objects.chain(leaves) }
    }

    pub(super) fn medium_around(&self, hero: &Hero, level: &Level) -> Medium {
        let mut medium = Medium::default();
        for site in level.near(hero.feet).filter(|site| site.object.area.contains(hero.body().middle())) {
            site.behaviour().surround(&mut medium, self.team.perks());
        }
        let bounded = |speed: i64| speed.clamp(-MOST_DRIFT, MOST_DRIFT);
        let drift = Point::new(bounded(medium.drift.x), bounded(medium.drift.y));
        Medium { drift, draught: bounded(medium.draught), ..medium }
    }
}
