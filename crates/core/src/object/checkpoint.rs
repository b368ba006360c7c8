//! Where the heroes come back, and rest.

use super::{Behaviour, Contact};
use crate::{GameEvent, Hero};

pub struct Checkpoint;

impl Behaviour for Checkpoint {
    fn touch(&self, contact: &mut Contact<'_>) {
        let lit = contact.world.checkpoint();
        // Two heroes who stand in two checkpoints must not light them by turns.
        let is_arriving = lit.is_none() || !contact.area().overlaps(Hero::at(contact.before).body());
        if contact.is_inside() && lit != Some(contact.site.id) && is_arriving {
            contact.world.light_checkpoint(contact.site.id);
            contact.tell(GameEvent::Checkpoint);
        }
    }

    fn reach(&self) -> Option<(u8, i64)> {
        Some((1, 0))
    }

    fn interact(&self, contact: &mut Contact<'_>) {
        contact.tell(GameEvent::Rested);
    }
}
