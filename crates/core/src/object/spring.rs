//! Throws the hero up.

use super::{Behaviour, Contact};
use crate::{GameEvent, PIXEL};

pub struct Spring;

impl Behaviour for Spring {
    fn touch(&self, contact: &mut Contact<'_>) {
        let (hero, tuning) = (contact.hero(), contact.tuning);
        if contact.is_inside() && hero.feet.y >= contact.area().bottom - 8 * PIXEL && hero.velocity.y >= 0 {
            contact.hero_mut().throw(tuning.spring_speed, tuning);
            contact.tell(GameEvent::Sprang);
        }
    }
}
