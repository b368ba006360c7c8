//! Gives what it holds, once.

use super::{Behaviour, Contact};
use crate::{GameEvent, TILE};

pub struct Chest;

impl Behaviour for Chest {
    fn reach(&self) -> Option<(u8, i64)> {
        Some((0, TILE / 2))
    }

    fn interact(&self, contact: &mut Contact<'_>) {
        contact.finish(GameEvent::Opened);
    }
}
