//! A fire that the gliding talent lights.

use super::{Behaviour, Contact};
use crate::{GameEvent, ObjectId, TILE, Talent};

/// The default is cold, and opens nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brazier {
    /// Whether it burns from the start.
    pub is_lit: bool,
    /// What lighting it opens.
    pub door: Option<ObjectId>,
}

impl Behaviour for Brazier {
    fn touch(&self, contact: &mut Contact<'_>) {
        let is_near = contact.area().overlaps(contact.hero().body().grown(TILE));
        if contact.talent == Some(Talent::Glide) && is_near && !self.is_lit {
            contact.finish(GameEvent::Lit);
        }
    }
}
