//! Spikes that follow a path.

use super::{Behaviour, Contact, Site};
use crate::{PIXEL, TILE, World};

/// Its rim is harmless, so that a near miss is a miss.
const RIM: i64 = 3 * PIXEL;

pub struct Saw;

impl Behaviour for Saw {
    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(2 * TILE);
        if contact.area().grown(-RIM).overlaps(contact.hero().body()) && !contact.bounce() {
            contact.is_deadly = true;
        }
    }

    fn phase(&self, site: Site<'_>, world: &World) -> Option<u32> {
        site.phase_of_trip(world)
    }
}
