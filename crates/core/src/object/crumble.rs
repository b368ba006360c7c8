//! A block that gives way under the hero, and grows back.

use super::{Behaviour, Contact, Site, Solidity};
use crate::{GameEvent, World};

pub struct Crumble;

impl Behaviour for Crumble {
    fn solidity(&self, site: Site<'_>, world: &World) -> Solidity {
        Solidity::block_unless_spent(site, world)
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.stands_on() && !contact.world.is_crumbling(contact.site.id) {
            let gone = contact.world.steps() + u32::from(contact.tuning.crumble_steps);
            contact.world.objects.away.push((contact.site.id, gone));
            contact.tell(GameEvent::Crumbled);
        }
    }
}
