//! What is taken by touching it.

use super::{Behaviour, Contact};
use crate::{GameEvent, Perk, TILE};

/// Objects further away than this are not looked at.
const MOST_MAGNET_TILES: u8 = 2;

pub struct Coin;
pub struct Gem;
pub struct Key;

impl Behaviour for Coin {
    fn touch(&self, contact: &mut Contact<'_>) {
        let pull = i64::from(contact.world.team().perks()[Perk::Magnet].min(MOST_MAGNET_TILES)) * TILE;
        if contact.site.object.area.overlaps(contact.hero().body().grown(1 + pull)) {
            contact.finish(GameEvent::TookCoin);
        }
    }
}

impl Behaviour for Gem {
    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.touches() {
            contact.finish(GameEvent::TookGem);
        }
    }
}

impl Behaviour for Key {
    fn touch(&self, contact: &mut Contact<'_>) {
        if contact.touches() {
            contact.world.keys += 1;
            contact.finish(GameEvent::TookKey);
        }
    }
}
