//! Solid until it is opened.

use super::{Behaviour, Contact, Site, Solidity};
use crate::{GameEvent, ObjectKind, World};

pub struct Door;

impl Behaviour for Door {
    fn solidity(&self, site: Site<'_>, world: &World) -> Solidity {
        Solidity::block_unless_spent(site, world)
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.site.object.kind == ObjectKind::LockedDoor && contact.world.keys > 0 && contact.touches() {
            contact.world.keys -= 1;
            contact.finish(GameEvent::Unlocked);
        }
    }
}
