//! A block that only a pound breaks.

use super::{Behaviour, Contact, Site, Solidity};
use crate::{GameEvent, World};

pub struct Cracked;

impl Behaviour for Cracked {
    fn solidity(&self, site: Site<'_>, world: &World) -> Solidity {
        Solidity::block_unless_spent(site, world)
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.hero().is_pounding() && contact.stands_on() {
            contact.finish(GameEvent::Broke);
        }
    }
}
