//! A ledge that hangs from the ceiling until a dagger cuts it down.

use super::faller::{MOST_TILES, fallen, steps_to_fall};
use super::{Behaviour, Contact, Site, Solidity};
use crate::{GameEvent, Point, Rect, TILE, Terrain, World};

/// A dagger cuts the rope up to this far over the ledge.
const CUTTABLE: i64 = 3 * TILE;

pub struct Rope;

impl Behaviour for Rope {
    fn span(&self, area: Rect, terrain: &Terrain) -> i64 {
        terrain.drop_under(area, MOST_TILES)
    }

    fn range(&self, Site { object, span, .. }: Site<'_>) -> Rect {
        Rect { top: object.area.top - CUTTABLE, bottom: object.area.bottom + span, ..object.area }
    }

    fn area(&self, site: Site<'_>, world: &World, ago: u32) -> Rect {
        let drop = match world.timer_of(site.id) {
            Some(steps) => fallen(steps - i64::from(ago)).min(site.span),
            None if world.is_spent(site.id) => site.span,
            None => 0,
        };
        site.object.area.shifted(Point::new(0, drop))
    }

    fn solidity(&self, _: Site<'_>, _: &World) -> Solidity {
        Solidity::Ledge
    }

    fn target(&self, site: Site<'_>, _: &World) -> Option<Rect> {
        Some(Rect { top: site.object.area.top - CUTTABLE, ..site.object.area })
    }

    fn take_dagger(&self, contact: &mut Contact<'_>) {
        contact.world.start_timer(contact.site.id, 0, Some(steps_to_fall(contact.site.span) + 2));
        contact.finish(GameEvent::Cut);
    }

    fn phase(&self, site: Site<'_>, world: &World) -> Option<u32> {
        world.timer_of(site.id).map(|steps| steps as u32)
    }
}
