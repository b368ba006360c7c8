//! Opens a door, by hand or by dagger.

use super::{Behaviour, Contact, Site};
use crate::{GameEvent, Rect, TILE, World};

pub struct Switch;

impl Behaviour for Switch {
    fn reach(&self) -> Option<(u8, i64)> {
        Some((0, TILE / 2))
    }

    fn interact(&self, contact: &mut Contact<'_>) {
        contact.finish(GameEvent::Switched);
    }

    fn target(&self, site: Site<'_>, _: &World) -> Option<Rect> {
        Some(site.object.area)
    }

    fn take_dagger(&self, contact: &mut Contact<'_>) {
        self.interact(contact);
    }
}
