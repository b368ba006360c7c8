//! What is seen or read, and changes nothing in how the hero moves.

use super::{Behaviour, Contact, Site};
use crate::{GameEvent, Rect, TILE};

pub struct Sign;
pub struct Shop;
pub struct Darkness;
pub struct FalseWall;

/// With how far it shines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Light(pub i64);

impl Behaviour for Sign {
    /// Eyes reach further than arms.
    fn reach(&self) -> Option<(u8, i64)> {
        Some((1, 3 * TILE / 2))
    }

    fn interact(&self, contact: &mut Contact<'_>) {
        contact.tell(GameEvent::Read);
    }
}

impl Behaviour for Shop {
    fn reach(&self) -> Option<(u8, i64)> {
        Some((0, TILE))
    }

    fn interact(&self, contact: &mut Contact<'_>) {
        contact.tell(GameEvent::Hailed);
    }
}

impl Behaviour for Darkness {
    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(0);
    }
}

impl Behaviour for Light {
    fn range(&self, site: Site<'_>) -> Rect {
        site.object.area.grown(self.0)
    }

    fn touch(&self, contact: &mut Contact<'_>) {
        contact.greet(TILE);
    }
}

impl Behaviour for FalseWall {
    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.is_inside() {
            contact.finish(GameEvent::Revealed);
        }
    }
}
