//! Gives the dash back in mid-air, and grows back.

use super::{Behaviour, Contact};
use crate::GameEvent;

pub struct Refill;

impl Behaviour for Refill {
    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.hero().dashes_spent() > 0 && contact.touches() {
            contact.hero_mut().refill();
            contact.world.objects.away.push((contact.site.id, contact.world.steps()));
            contact.tell(GameEvent::Refilled);
        }
    }
}
