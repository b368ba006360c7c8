//! Something that hangs, shakes when a hero passes under it, and falls.

use super::{Activity, Behaviour, Contact, Site};
use crate::{GameEvent, PIXEL, Point, Rect, TILE, Terrain, World};

/// Nothing falls further.
pub const MOST_TILES: i64 = 40;
/// How long it stays away once it has shattered.
const REGROW_STEPS: i64 = 120;

/// With how many steps it shakes before it falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Faller(pub u32);

/// How far anything has fallen after this many steps. It gathers speed up to 30 tiles a second.
pub fn fallen(steps: i64) -> i64 {
    let gathering = steps.clamp(0, 24);
    40 * gathering * gathering + 1920 * (steps - 24).max(0)
}

/// How many steps a fall takes.
pub fn steps_to_fall(drop: i64) -> i64 {
    (0..).find(|&steps| fallen(steps) >= drop).unwrap_or(0)
}

impl Faller {
    /// Below zero while it shakes.
    fn steps_falling(&self, site: Site<'_>, world: &World) -> Option<i64> {
        Some(world.timer_of(site.id)? - i64::from(self.0))
    }

    fn wake(&self, contact: &mut Contact<'_>, head_start: u32) {
        let length = i64::from(self.0) + steps_to_fall(contact.site.span) + REGROW_STEPS;
        contact.world.start_timer(contact.site.id, head_start.into(), Some(length));
        contact.tell(GameEvent::Woke);
    }
}

impl Behaviour for Faller {
    fn span(&self, area: Rect, terrain: &Terrain) -> i64 {
        terrain.drop_under(area, MOST_TILES)
    }

    fn range(&self, site: Site<'_>) -> Rect {
        Rect { bottom: site.object.area.bottom + site.span, ..site.object.area }
    }

    fn area(&self, site: Site<'_>, world: &World, ago: u32) -> Rect {
        let steps = self.steps_falling(site, world).unwrap_or(0) - i64::from(ago);
        site.object.area.shifted(Point::new(0, fallen(steps).min(site.span)))
    }

    fn activity(&self, site: Site<'_>, world: &World) -> Activity {
        match self.steps_falling(site, world) {
            None => Activity::Resting,
            Some(..=0) => Activity::Warning,
            Some(steps) if fallen(steps - 1) < site.span => Activity::Acting,
            Some(_) => Activity::Gone,
        }
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        let (site, body) = (contact.site, contact.hero().body());
        let widened = Rect { left: body.left - TILE, right: body.right + TILE, ..body };
        match self.activity(site, contact.world) {
            Activity::Resting if self.range(site).overlaps(widened) => self.wake(contact, 0),
            Activity::Acting => {
                contact.is_deadly |= contact.area().grown(-3 * PIXEL).overlaps(body);
                if contact.area().bottom == self.range(site).bottom {
                    contact.tell(GameEvent::Shattered);
                }
            }
            _ => {}
        }
    }

    fn target(&self, site: Site<'_>, world: &World) -> Option<Rect> {
        (self.activity(site, world) == Activity::Resting).then_some(site.object.area)
    }

    fn take_dagger(&self, contact: &mut Contact<'_>) {
        self.wake(contact, self.0);
    }

    fn phase(&self, site: Site<'_>, world: &World) -> Option<u32> {
        world.timer_of(site.id).map(|steps| steps as u32)
    }
}
