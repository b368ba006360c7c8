//! The way out.

use super::{Behaviour, Contact};
use crate::{GameEvent, Phase};

pub struct Exit;

impl Behaviour for Exit {
    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.is_inside() {
            contact.world.phase = Phase::Finished;
            contact.events.push(GameEvent::Exited);
        }
    }
}
