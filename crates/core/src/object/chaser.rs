//! A wall that chases or a flood that rises. It wakes behind the first hero who enters its area.

use super::{Activity, Behaviour, Contact, Site};
use crate::{GameEvent, PIXEL, Point, Pointing, Rect, TILE, World};

/// Its edge is harmless, so that a near miss is a miss.
const RIM: i64 = 6 * PIXEL;

/// It crosses its area, and stops at the far side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chaser {
    heading: Pointing,
    speed: i64,
    lead: i64,
    is_boss: bool,
}

impl Chaser {
    /// With its speed in sub-pixels a step, and how far behind the hero it wakes.
    pub fn new(heading: Pointing, speed: i64, lead: i64) -> Self {
        Self { heading, speed: speed.max(1), lead, is_boss: false }
    }

    /// The same, perhaps with the level's boss at its front. That changes only how it looks.
    pub fn led_by_boss(self, is_boss: bool) -> Self {
        Self { is_boss, ..self }
    }

    /// Whether the level's boss is at its front.
    pub fn is_boss(&self) -> bool {
        self.is_boss
    }

    /// Where it goes.
    pub fn heading(&self) -> Pointing {
        self.heading
    }

    /// How far a point is past the side that it starts from.
    fn depth(&self, area: Rect, point: Point) -> i64 {
        match self.heading {
            Pointing::Right => point.x - area.left,
            Pointing::Left => area.right - point.x,
            Pointing::Down => point.y - area.top,
            Pointing::Up => area.bottom - point.y,
        }
    }

    /// What it covers once its front is at this depth.
    fn covering(&self, area: Rect, front: i64) -> Rect {
        let back = self.lead + 2 * TILE;
        match self.heading {
            Pointing::Right => {
                Rect { left: area.left - back, right: area.right.min(area.left + front), ..area }
            }
            Pointing::Left => {
                Rect { left: area.left.max(area.right - front), right: area.right + back, ..area }
            }
            Pointing::Down => {
                Rect { top: area.top - back, bottom: area.bottom.min(area.top + front), ..area }
            }
            Pointing::Up => {
                Rect { top: area.top.max(area.bottom - front), bottom: area.bottom + back, ..area }
            }
        }
    }
}

impl Behaviour for Chaser {
    fn range(&self, site: Site<'_>) -> Rect {
        site.object.area.union(self.covering(site.object.area, 0))
    }

    fn area(&self, site: Site<'_>, world: &World, ago: u32) -> Rect {
        let steps = (world.timer_of(site.id).unwrap_or(0) - i64::from(ago)).max(0);
        self.covering(site.object.area, self.speed * steps - self.lead)
    }

    fn activity(&self, site: Site<'_>, world: &World) -> Activity {
        if world.timer_of(site.id).is_some() { Activity::Acting } else { Activity::Gone }
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        let (site, body) = (contact.site, contact.hero().body());
        if self.activity(site, contact.world) == Activity::Acting {
            contact.is_deadly |= contact.area().grown(-RIM).overlaps(body);
        } else if site.object.area.contains(body.middle()) {
            let head_start = self.depth(site.object.area, body.middle()) / self.speed;
            contact.world.start_timer(site.id, head_start, None);
            contact.tell(GameEvent::Woke);
        }
    }
}
